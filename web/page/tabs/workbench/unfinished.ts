// Half a program is not a wrong one: it is shown what it has done, and what comes next.
import type { ObservationKind, PatchKind } from "../../../engine/ids.ts";
import { kindsOf } from "../../../judge/finding.ts";
import type { Judged } from "../../../judge/judgement.ts";
import type { Progress } from "../../../judge/progress.ts";
import type { Replay } from "../../../judge/replay.ts";

/** What is found in a program for no other reason than that the rest is still to be written. */
const ofWhatIsMissing: readonly (ObservationKind | PatchKind)[] = [
  "skipped",
  "wrong-count",
  "no-output",
  "wrong-output",
  "extra-output",
  "misprinted",
];

function lacksTransition(progress: Progress | undefined): boolean {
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

/** The same, from one run: no cell is worked out from another. */
export function hasNoSums(progress: Progress | undefined, replay: Replay | undefined): boolean {
  const hasSums = replay?.table?.writes.some(({ reads }) => reads.length > 0);
  return lacksTransition(progress) && replay !== undefined && !replay.isCut && !hasSums;
}
