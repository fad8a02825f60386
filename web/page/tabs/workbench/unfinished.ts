// Half a program is not a wrong one: it is shown what it has done, and what comes next.
import type { ObservationKind, PatchKind } from "../../../engine/ids.ts";
import { kindsOf } from "../../../judge/finding.ts";
import type { Judged } from "../../../judge/judgement.ts";
import type { Progress } from "../../../judge/progress.ts";
import type { Attempt } from "../../compiler/messages.ts";

/** What is found in a program for no other reason than that the rest is still to be written. */
const ofWhatIsMissing: readonly (ObservationKind | PatchKind)[] = [
  "skipped",
  "wrong-count",
  "no-output",
  "wrong-output",
  "extra-output",
  "misprinted",
];

export function lacksTransition(progress: Progress | undefined): boolean {
  return progress?.some(({ stage, isDone }) => stage === "transition" && !isDone) ?? false;
}

const wordsIn = (output: string): number => output.match(/\S+/g)?.length ?? 0;

/** One that prints something in the shape of an answer has been finished, and so has one that patches make right. */
export function isUnfinished(
  progress: Progress | undefined,
  { report, findings, isComplete, meantFor }: Judged,
): boolean {
  const { failure } = report;
  if (!failure || failure.run.fault || meantFor || isComplete || !lacksTransition(progress)) return false;
  const hasAnswer = wordsIn(failure.printed) === wordsIn(failure.expected);
  return (
    !hasAnswer && findings.flatMap(kindsOf).every((kind) => ofWhatIsMissing.some((each) => each === kind))
  );
}

/** The same, from one run. */
export function isUnfinishedRun(progress: Progress | undefined, attempt: Attempt | undefined): boolean {
  if (!attempt?.replay || attempt.run.fault) return false;
  return lacksTransition(progress) && wordsIn(attempt.run.printed) !== wordsIn(attempt.expected);
}
