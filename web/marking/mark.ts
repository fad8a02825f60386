// Marks one program.
import type { ProblemId } from "../engine/ids.ts";
import type { Examiner } from "../judge/examiner.ts";
import type { Judged, Refused } from "../judge/judgement.ts";
import type { CompileError } from "../toolchain/compile-error.ts";
import type { Io } from "../toolchain/files.ts";
import { dialectOf } from "../toolchain/source.ts";
import { taskOf } from "./contest.ts";
import { type KnownFits, problemOf } from "./guess.ts";
import { mostOperationsInMarking } from "./limits.ts";

export interface Mark {
  /** From 0 to 100. */
  readonly score: number;
  /**
   * A refusal holds for every problem. The ten tests are not kept. One that an earlier release stored may be at the
   * stage "scored": its score stands, and it is marked again for its findings.
   */
  readonly judgement: Refused | Judged;
}

export interface Job {
  readonly file: string;
  readonly text: string;
  readonly io: Io;
  /** Without one, it is told from how the program runs, and from `likely`. */
  readonly problem?: ProblemId | undefined;
  readonly likely?: ProblemId | undefined;
}

export interface Outcome {
  /** If the job had no problem. */
  readonly fits?: KnownFits | undefined;
  /** Nothing for a program that fits no problem. */
  readonly mark?: Mark;
}

/** For a program that was never run. */
export function failedJob(error: CompileError): Outcome {
  return { fits: {}, mark: { score: 0, judgement: { stage: "refused", verdict: "compile-error", error } } };
}

/** Never throws: whatever goes wrong is this program's result, and the next one starts afresh. */
export async function doJob(examiner: Examiner, job: Job, onCompiled?: () => void): Promise<Outcome> {
  const [{ text }, dialect] = [job, dialectOf(job.file)];
  let message: string | undefined;
  try {
    const fits = job.problem ? undefined : examiner.fits(text, dialect);
    const problem = job.problem ?? problemOf(fits, job.likely);
    if (fits && !problem) return { fits };
    for await (const judgement of examiner.judge(text, {
      problem,
      dialect,
      io: job.io,
      name: taskOf(job.file),
      budget: mostOperationsInMarking,
    })) {
      if (judgement.stage === "compiled") onCompiled?.();
      if (judgement.stage === "refused") return { ...failedJob(judgement.error), fits: fits ?? {} };
      if (judgement.stage === "done")
        return { fits, mark: { score: judgement.score ?? 0, judgement: { ...judgement, tests: [] } } };
    }
  } catch (error) {
    message = `${error}`;
  }
  return failedJob({ kind: "compiler-failed", message });
}
