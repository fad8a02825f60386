// The messages between the page and the compiler's worker.
import type { ProblemId } from "../../engine/ids.ts";
import type { Judgement } from "../../judge/judgement.ts";
import type { Progress } from "../../judge/progress.ts";
import type { Replay } from "../../judge/replay.ts";
import type { Job, Outcome } from "../../marking/mark.ts";
import type { Execution } from "../../toolchain/sandbox.ts";
import type { Cause } from "../fetched/setback.ts";
import type { WorkerScript } from "../fetched/worker-script.ts";

/** The compiler's files, by the names that it asks for. */
export type Files = Record<string, Blob>;

/** One run of the learner's program, on the board in view. */
export interface Attempt {
  readonly input: string;
  readonly run: Execution;
  readonly expected: string;
  readonly replay: Replay | undefined;
}

/** A program for the editor, which is judged or only made ready to run. */
export interface Draft {
  readonly text: string;
  readonly problem: ProblemId;
  readonly isScored: boolean;
  /** The input on the board, on which the learner may have seen it go wrong. */
  readonly input?: string | undefined;
}

export type Task = Draft | { readonly job: Job };

/** A run of the latest draft. The reply is an `attempt`. */
export interface Question {
  readonly problem: ProblemId;
  readonly input: string;
}

export interface Heard {
  readonly judgement: Judgement;
  readonly progress?: Progress | undefined;
  /** The run that an observation is about. If the page had to ask for it, the search for patches would come first. */
  readonly shown?: Attempt | undefined;
}

export type Result = Heard | { readonly outcome: Outcome } | { readonly attempt: Attempt | undefined };

/** `turn` counts the tasks, so that a reply about an older one is known. */
export type Order =
  { readonly files: Files; readonly script: WorkerScript } | ({ readonly turn: number } & (Task | Question));

export type Reply =
  { readonly isReady: true } | { readonly cause: Cause } | ({ readonly turn: number } & Result);
