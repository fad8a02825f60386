// Marks one program: first its score, and later what is wrong with it.
import type { ProblemId } from "../engine/ids.ts";
import type { Examiner } from "../judge/examiner.ts";
import type { Judged, Refused } from "../judge/judgement.ts";
import type { CompileError } from "../toolchain/compile-error.ts";
import type { Io } from "../toolchain/files.ts";
import { dialectOf } from "../toolchain/source.ts";
import { taskOf } from "./contest.ts";
import { type Evidence, type KnownFits, problemOf } from "./guess.ts";
import { mostOperationsInMarking } from "./limits.ts";

export interface Mark {
  /** Nothing for a refusal that holds for every problem. */
  readonly problem: ProblemId | undefined;
  readonly io: Io["kind"];
  /** From 0 to 100. */
  readonly score: number;
  /**
   * Nothing until its faults have been looked for. The ten tests are not kept. One that an earlier release stored
   * may be at the stage "scored", and is judged again for its findings.
   */
  readonly judgement?: Refused | Judged;
  /** Why its faults could not be looked for. */
  readonly mishap?: CompileError;
}

export interface Job {
  readonly file: string;
  readonly text: string;
  readonly io: Io;
  /** Without one, it is told from how the program runs, and from `evidence`. */
  readonly problem?: ProblemId | undefined;
  readonly evidence?: Evidence;
  /** Whether it has its score, and now wants its findings. */
  readonly isScored?: boolean;
}

export interface Outcome {
  /** If the job had no problem. */
  readonly fits?: KnownFits | undefined;
  /** Nothing for a program that fits no problem. */
  readonly mark?: Mark;
}

export const isExplained = ({ judgement, mishap }: Mark): boolean =>
  mishap !== undefined || (judgement !== undefined && judgement.stage !== "scored");

function refusal(error: CompileError, problem: ProblemId | undefined, io: Io): Mark {
  return { problem, io: io.kind, score: 0, judgement: { stage: "refused", verdict: "compile-error", error } };
}

/** For a program that hung or killed the compiler. */
export function failedJob({ problem, io, isScored }: Job, error: CompileError): Outcome {
  return isScored
    ? { mark: { ...refusal(error, problem, io), mishap: error } }
    : { fits: {}, mark: refusal(error, undefined, io) };
}

async function outcomeOf(examiner: Examiner, job: Job, onCompiled: () => void): Promise<Outcome> {
  const { file, text, io } = job;
  const options = { dialect: dialectOf(file), io, name: taskOf(file), budget: mostOperationsInMarking };
  const program = examiner.compile(text, options);
  onCompiled();
  if ("kind" in program) return { fits: {}, mark: refusal(program, undefined, io) };
  const fits = job.problem ? undefined : examiner.fits(program);
  const problem = job.problem ?? problemOf(fits, job.evidence);
  if (!problem) return { fits };
  if (!job.isScored) {
    const score = examiner.score(program, { problem, io });
    return {
      fits,
      mark: typeof score === "number" ? { problem, io: io.kind, score } : refusal(score, problem, io),
    };
  }
  for await (const judgement of examiner.judge(text, { ...options, problem })) {
    if (judgement.stage === "refused") return { mark: refusal(judgement.error, problem, io) };
    if (judgement.stage === "done")
      return {
        mark: { problem, io: io.kind, score: judgement.score ?? 0, judgement: { ...judgement, tests: [] } },
      };
  }
  throw new Error("The judge ended without a verdict.");
}

/** Never throws: whatever goes wrong is this program's result, and the next one starts afresh. */
export function doJob(examiner: Examiner, job: Job, onCompiled = (): void => {}): Promise<Outcome> {
  return outcomeOf(examiner, job, onCompiled).catch((error: unknown) =>
    failedJob(job, { kind: "compiler-failed", message: `${error}` }),
  );
}
