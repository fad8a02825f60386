// Which mistakes a class makes in one problem, so that its coach knows what to teach next.
import { describe } from "../judge/describe.ts";
import type { Language } from "../text/language.ts";
import { mistakesIn, rowOf, type Shown } from "./row.ts";
import type { Cell } from "./table.ts";

export interface Tallied {
  readonly name: string;
  /** As its first program has it. Nothing where only the verdict is known. */
  readonly mistake: Shown | undefined;
  readonly pupils: string[];
}

/** Mistakes and methods, commonest first, and then the verdicts of the programs that have neither. */
export function tally(cells: readonly Cell[], language: Language): Tallied[] {
  const byName = new Map<string, Tallied>();
  for (const { owner, mark } of cells.flatMap(({ work, gap }) => (work && !gap ? work : []))) {
    if (!mark?.judgement || rowOf(mark, language).isClean) continue;
    const mistakes = mistakesIn(mark, language);
    for (const mistake of mistakes.length > 0 ? mistakes : [undefined]) {
      const name = mistake?.name ?? describe(mark.judgement, language).title;
      const tallied = byName.get(name) ?? { name, mistake, pupils: [] };
      tallied.pupils.push(owner.pupil);
      byName.set(name, tallied);
    }
  }
  return [...byName.values()].sort(
    (a, b) => Number(!a.mistake) - Number(!b.mistake) || b.pupils.length - a.pupils.length,
  );
}
