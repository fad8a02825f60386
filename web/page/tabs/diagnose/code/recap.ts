// The faults that a program has had, to be gone over when it has none.
import type { Mistake, ProblemId } from "../../../../engine/ids.ts";
import type { Finding } from "../../../../judge/finding.ts";
import { headingOf } from "../../../../judge/idea-words.ts";
import { type Idea, ideaOf, knownAs } from "../../../../judge/ideas.ts";
import type { Judged } from "../../../../judge/judgement.ts";
import { mistakeWords } from "../../../../judge/mistake-words.ts";
import type { Language } from "../../../../text/language.ts";
import { slice } from "../../../state/slice.ts";
import type { Action, State } from "../../../state/state.ts";

interface Named {
  readonly idea: Idea;
  /** Only where it is confirmed. */
  readonly mistake: Mistake | undefined;
}

const met = slice<Partial<Record<ProblemId, readonly Named[]>>>("faults", {});

export function nameOf(finding: Finding, judged: Judged): Named {
  const known = knownAs(finding, judged);
  return { idea: ideaOf(finding, judged.problem), mistake: known?.isConfirmed ? known.fault.id : undefined };
}

export function titleOf({ idea, mistake }: Named, language: Language): string {
  return headingOf(idea, language, mistake && mistakeWords[language][mistake].name);
}

export function meetFaults(judged: Judged): Action {
  const { problem, findings } = judged;
  return met.set(({ [problem]: before = [] }) => {
    const all = [...before, ...findings.map((finding) => nameOf(finding, judged))];
    return { [problem]: [...new Map(all.map((named) => [JSON.stringify(named), named])).values()] };
  });
}

/** For when another program takes this one's place. */
export const forgetFaults = (problem: ProblemId): Action => met.set({ [problem]: [] });

/** One that has since been given its name is not listed twice. */
export function recapOf(state: State, problem: ProblemId, language: Language): string[] {
  const all = met.read(state)[problem] ?? [];
  const isBest = ({ idea, mistake }: Named): boolean =>
    mistake !== undefined || !all.some((other) => other.idea === idea && other.mistake);
  return [...new Set(all.filter(isBest).map((named) => titleOf(named, language)))];
}
