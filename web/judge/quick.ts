// The quick trial of a compiled program, which also watches for indexes outside arrays.
import type { Engine } from "../engine/engine.ts";
import type { ProblemId } from "../engine/ids.ts";
import { type Program, runnerFor } from "../toolchain/program.ts";
import { type Execution, neverStarted } from "../toolchain/sandbox.ts";
import type { Given } from "./given.ts";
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

/** Each costs a second, so the hunt for a failure that is not luck passes over only this many. */
const mostExcusedTimeouts = 2;

export class QuickTrial {
  readonly #engine: Engine;
  readonly #problem: ProblemId;
  readonly #run: (input: string) => Execution;
  readonly #runs = new Map<string, Execution>();

  constructor(engine: Engine, problem: ProblemId, program: Program) {
    this.#engine = engine;
    this.#problem = problem;
    this.#run = runnerFor(program, problem);
  }

  /** `more` are inputs to try beside the usual ones. No input is run twice. */
  async judge(more: readonly Given[] = []): Promise<Quick> {
    let report = await judge(this.#engine, this.run, this.#problem, more);
    if (report.failure?.run.outside) {
      const { failure } = await judge(this.#engine, this.#excusingStrays(), this.#problem, more);
      if (failure && !failure.run.outside) report = { ...report, failure };
    }
    const { failure } = report;
    // A program that reads on for ever has only rubbish to index by, so that comes first.
    const readsOn = failure?.run.wantedMore && failure.verdict === "output-limit";
    if (failure?.run.outside && !readsOn) return { verdict: "out-of-bounds", report, shown: failure };
    const [input, run] = [...this.#runs].find(([, { outside }]) => outside) ?? [];
    const stray = input && run ? { input, run } : undefined;
    return { verdict: failure?.verdict ?? "accepted", report, shown: failure ?? stray };
  }

  readonly run = (input: string): Execution => {
    const run = this.#runs.get(input) ?? this.#run(input);
    this.#runs.set(input, run);
    return run;
  };

  /** Runs the program so that the runs that index outside an array count as right, as do the large inputs. */
  #excusingStrays(): Execute<Execution> {
    let timeouts = 0;
    return (input, given) => {
      const excused = { ...neverStarted, fault: undefined, printed: given.expected };
      if (given.isLarge) return excused;
      const run = this.run(input);
      return !run.outside || (run.fault === "timeout" && ++timeouts > mostExcusedTimeouts) ? run : excused;
    };
  }
}
