// What an examiner says about a source. It is plain data, so it can be posted from a worker.
import type { ProblemId, Search } from "../engine/ids.ts";
import type { CompileError } from "../toolchain/compile-error.ts";
import type { Io } from "../toolchain/files.ts";
import type { Note } from "../toolchain/note.ts";
import type { Execution } from "../toolchain/sandbox.ts";
import type { Explanation } from "./finding.ts";
import type { Test } from "./score.ts";
import type { Report } from "./trial.ts";
import type { Verdict } from "./verdict.ts";

/** The source was not run. */
export interface Refused {
  readonly stage: "refused";
  readonly verdict: "compile-error";
  readonly error: CompileError;
}

/** It has an observation from the stage "observed", and patches or a method in its place from "patched". */
export interface Judged extends Explanation {
  readonly problem: ProblemId;
  /** A mark that was stored without one was judged with "either". */
  readonly io?: Io;
  /**
   * A problem that the program fits, as it does not fit this one. Another question is known at once, and leaves no
   * findings. This one with smaller limits comes with the score, and the findings say what the larger limits need.
   */
  readonly meantFor: ProblemId | undefined;
  /** In this order. "scoring" and "searching" repeat. There is no search when a quick input has failed. */
  readonly stage: "quick" | "observed" | "scoring" | "scored" | "patched" | "searching" | "done";
  /** With "out-of-bounds", `report.failure.verdict` says how that run failed. */
  readonly verdict: Verdict | "accepted";
  readonly report: Report<Execution>;
  /** Those that need runs come with the score. */
  readonly notes: readonly Note[];
  /** The ten that are scored. Each "scoring" adds one. */
  readonly tests: readonly Test[];
  /** From 0 to 100, once all ten have run. */
  readonly score: number | undefined;
  /** The inputs that the search runs, if its budget lasts. */
  readonly plan: Search;
  /** How many of those it has run. */
  readonly searched: number;
  /** Whether they were all the inputs that there are. */
  readonly exhaustive: boolean;
}

/** Each one is whole, and replaces the one before. "refused" and "done" are last. */
export type Judgement = Refused | { readonly stage: "compiled" } | Judged;
