// The mistakes that a program has had, to be gone over when it has none.
import type { ProblemId } from "../../../engine/ids.ts";
import { type NamedKind, nameOfKind, namesIn } from "../../../judge/finding-words.ts";
import type { Judged } from "../../../judge/judgement.ts";
import type { Language } from "../../../text/language.ts";
import { slice } from "../../state/slice.ts";
import type { Action, State } from "../../state/state.ts";

/** A session of an earlier release has a slice "faults" of another shape, which nothing reads. */
const met = slice<Partial<Record<ProblemId, readonly NamedKind[]>>>("recap", {});

/** Those that are still there go last, so that the list ends up in the order in which they were mended. */
export function meetFaults({ problem, findings }: Judged): Action {
  const kinds = findings.flatMap((finding) => namesIn(finding, "en").map(({ kind }) => kind));
  return met.set(({ [problem]: before = [] }) => ({
    [problem]: [...new Set([...before.filter((kind) => !kinds.includes(kind)), ...kinds])],
  }));
}

/** For when another program takes this one's place. */
export const forgetFaults = (problem: ProblemId): Action => met.set({ [problem]: [] });

export function recapOf(state: State, problem: ProblemId, language: Language): string[] {
  return (met.read(state)[problem] ?? []).map((kind) => nameOfKind(kind, language));
}
