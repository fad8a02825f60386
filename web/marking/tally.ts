// Which mistakes a class makes in one problem, so that its coach knows what to teach next.
import { describe } from "../judge/describe.ts";
import type { Language } from "../text/language.ts";
import { mistakesIn, rowOf, type Shown } from "./row.ts";
import type { Work } from "./sorting.ts";

export interface Tallied {
  readonly name: string;
  /** As its first program has it. Nothing where only the verdict is known. */
  readonly mistake: Shown | undefined;
  readonly pupils: string[];
}

/** Mistakes and methods, commonest first, and then the verdicts of the programs that have neither. */
export function tally(works: readonly (Work | undefined)[], language: Language): Tallied[] {
  const byName = new Map<string, Tallied>();
  for (const { entry, mark } of works.flatMap((work) => work ?? [])) {
    if (!mark || rowOf(mark, language).isClean) continue;
    const mistakes = mistakesIn(mark, language);
    for (const mistake of mistakes.length > 0 ? mistakes : [undefined]) {
      const name = mistake?.name ?? describe(mark.judgement, language).title;
      const tallied = byName.get(name) ?? { name, mistake, pupils: [] };
      tallied.pupils.push(entry.pupil);
      byName.set(name, tallied);
    }
  }
  return [...byName.values()].sort(
    (a, b) => Number(!a.mistake) - Number(!b.mistake) || b.pupils.length - a.pupils.length,
  );
}
