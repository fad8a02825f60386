// What the views of a class can ask for.
import type { ProblemId } from "../../../../engine/ids.ts";
import type { Teaching } from "../../../../judge/finding-wording.ts";
import type { Class, Correction } from "../../../../marking/class.ts";
import type { Work } from "../../../../marking/sorting.ts";
import type { Language } from "../../../../text/language.ts";

export interface Controls {
  readonly language: Language;
  /** The entry that was opened last, and the pupil whose row is being put right. */
  readonly opened: number;
  readonly editing: string | undefined;
  open(work: Work): void;
  edit(pupil: string | undefined): void;
  teach(problem: ProblemId, lesson: Teaching, input: string): void;
  amend(change: (group: Class) => Class): void;
  correct(...corrections: Correction[]): void;
}
