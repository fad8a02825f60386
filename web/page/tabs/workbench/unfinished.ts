// Half a program is not a wrong one: it is shown what it has done, and what comes next.
import type { ObservationKind, PatchKind } from "../../../engine/ids.ts";
import { kindsOf } from "../../../judge/finding.ts";
import type { Judged } from "../../../judge/judgement.ts";
import { isFromSkeleton, type Progress, type Stage } from "../../../judge/progress.ts";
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

interface Written {
  readonly text: string | undefined;
  readonly progress: Progress | undefined;
}

const wordsIn = (output: string): number => output.match(/\S+/g)?.length ?? 0;

/**
 * A program of the learner's own that prints anything may be finished, with a table that was not recognised. The
 * skeleton's table is known, so it is finished only if it has its marks and prints something in the shape of an answer.
 */
function lacksAnswer({ text = "", progress = [] }: Written, printed: string, expected: string): boolean {
  const lacks = (wanted: Stage): boolean => progress.some(({ stage, isDone }) => stage === wanted && !isDone);
  if (!lacks("transition")) return false;
  return isFromSkeleton(text)
    ? lacks("marks") || wordsIn(printed) !== wordsIn(expected)
    : wordsIn(printed) === 0;
}

/** One that patches make right has been finished too. */
export function isUnfinished(written: Written, { report, findings, isComplete, meantFor }: Judged): boolean {
  const { failure } = report;
  if (!failure || failure.run.fault || meantFor || isComplete) return false;
  return (
    lacksAnswer(written, failure.printed, failure.expected) &&
    findings.flatMap(kindsOf).every((kind) => ofWhatIsMissing.some((each) => each === kind))
  );
}

/** The same, from one run. */
export function isUnfinishedRun(written: Written, attempt: Attempt | undefined): boolean {
  if (!attempt?.replay || attempt.run.fault) return false;
  return lacksAnswer(written, attempt.run.printed, attempt.expected);
}
