// The words of one mistake or one method.
import type { Flaw } from "../engine/ids.ts";
import type { Part } from "../problems/words.ts";
import type { Language } from "../text/language.ts";

/** One of the four questions, as it should be or gone wrong in one way; or a lesson of its own. */
export type Teaching = Part | Extract<Flaw, "edge-ones" | "no-start"> | "memo" | "range" | "best-path";

/** Some mistakes are about C++ or the judge, and have no lesson. */
export interface Row
  extends Readonly<Record<Language, readonly [name: string, why: (subject: string) => string]>> {
  readonly lesson?: Teaching;
}
