// The quick trial of a compiled program, which also watches for indexes outside arrays.
import type { Engine } from "../engine/engine.ts";
import { type Execution, neverStarted } from "../toolchain/sandbox.ts";
import type { Runner } from "./runner.ts";
import type { TestCase } from "./test-case.ts";
import { type Execute, judge, type Report } from "./trial.ts";
import type { Verdict } from "./verdict.ts";

/** The run that a learner is shown. */
export interface Shown {
  readonly input: string;
  readonly run: Execution;
}

export interface Quick {
  /** With "out-of-bounds", `report.failure.verdict` says how that run failed. */
  readonly verdict: Verdict | "accepted";
  readonly report: Report<Execution>;
  /** The failure or, where every answer is right, the first run that indexed outside an array. */
  readonly shown: Shown | undefined;
}

/** Each costs seconds, so the hunt for a failure that is not luck passes over only this many. */
const mostExcusedTimeouts = 2;

/** Runs the program so that the runs that index outside an array count as right, as do the large inputs. */
function excusingStrays(runner: Runner): Execute<Execution> {
  let timeouts = 0;
  return (input, { expected, isLarge }) => {
    const excused = { ...neverStarted, fault: undefined, printed: expected };
    if (isLarge) return excused;
    const run = runner.worst(input, expected);
    return !run.outside || (run.fault === "timeout" && ++timeouts > mostExcusedTimeouts) ? run : excused;
  };
}

/** `more` are inputs to try beside the usual ones. */
export async function judgeQuickly(
  engine: Engine,
  runner: Runner,
  more: readonly TestCase[] = [],
): Promise<Quick> {
  const judgeBy = (execute: Execute<Execution>): Promise<Report<Execution>> =>
    judge(engine, execute, runner.terms.problem, more);
  let report = await judgeBy((input, { expected }) => runner.worst(input, expected));
  if (report.failure?.run.outside) {
    const { failure } = await judgeBy(excusingStrays(runner));
    if (failure && !failure.run.outside) report = { ...report, failure };
  } else if (!report.failure && runner.strayInput) {
    const { failure } = await judgeBy((input, { expected }) => runner.surrounded(input, expected));
    report = { ...report, failure };
  }
  const { failure } = report;
  // A program that reads on for ever has only rubbish to index by, so that comes first.
  const readsOn = failure?.run.wantedMore && failure.verdict === "output-limit";
  if (failure?.run.outside && !readsOn) return { verdict: "out-of-bounds", report, shown: failure };
  const input = runner.strayInput;
  const stray = input === undefined ? undefined : { input, run: runner.once(input) };
  return { verdict: failure?.verdict ?? "accepted", report, shown: failure ?? stray };
}
