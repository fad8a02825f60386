// Which mistakes a class makes in one problem, so that its coach knows what to teach next.
import type { Fault } from "../engine/engine.ts";
import { describe } from "../judge/describe.ts";
import { mistakeWords } from "../judge/mistake-words.ts";
import type { Language } from "../text/language.ts";
import { faultsOf, ideasIn, isConfirmed, rowOf } from "./row.ts";
import type { Work } from "./sorting.ts";

export interface Tallied {
  readonly name: string;
  /** A mistake of the catalogue, in the form that its first program has. */
  readonly fault: Fault | undefined;
  /** It counts the programs of which only the verdict is known. */
  readonly isVerdict: boolean;
  readonly pupils: string[];
  /** For how many of them it is only the most likely cause. */
  likely: number;
}

/** Mistakes and ideas, commonest first, and then the verdicts of the programs that show none. */
export function tally(works: readonly (Work | undefined)[], language: Language): Tallied[] {
  const byName = new Map<string, Tallied>();
  for (const { entry, mark } of works.flatMap((work) => work ?? [])) {
    if (!mark || rowOf(mark, language).isClean) continue;
    const count = (name: string, fault?: Fault, isVerdict = false): void => {
      const tallied = byName.get(name) ?? { name, fault, isVerdict, pupils: [], likely: 0 };
      tallied.pupils.push(entry.pupil);
      if (fault && !isConfirmed(mark)) tallied.likely++;
      byName.set(name, tallied);
    };
    const [faults, ideas] = [faultsOf(mark), ideasIn(mark, language)];
    for (const fault of faults) count(mistakeWords[language][fault.id].name, fault);
    for (const idea of ideas) count(idea);
    if (faults.length + ideas.length === 0) count(describe(mark.judgement, language).title, undefined, true);
  }
  return [...byName.values()].sort(
    (a, b) => Number(a.isVerdict) - Number(b.isVerdict) || b.pupils.length - a.pupils.length,
  );
}
