// Marks a class on several threads, each of which runs this command's own file and has a compiler.
import { once } from "node:events";
import { availableParallelism, totalmem } from "node:os";
import { type MessagePort, Worker } from "node:worker_threads";
import { loadEngine } from "../engine/load.ts";
import { Examiner } from "../judge/examiner.ts";
import { mostMarkers } from "../marking/limits.ts";
import { doJob, failedJob, type Job, type Outcome } from "../marking/mark.ts";
import { isSameProgram, type Roll, recorded } from "../marking/roll.ts";
import { jobsOf, type Sorted, sorted } from "../marking/sorting.ts";
import { requireCompiler } from "./check-source.ts";

/** The `workerData` of such a thread. */
export const marker = "marker";

/** What a thread does. */
export async function serveJobs(port: MessagePort): Promise<void> {
  // The compiler's glue looks up a variable for every few bytes that it writes, which is slow in the real environment.
  process.env = { ...process.env };
  const examiner = new Examiner(await loadEngine(), await requireCompiler());
  port.on("message", async (job: Job) => port.postMessage(await doJob(examiner, job)));
}

class Marker {
  #thread: Worker | undefined;

  /** A program that kills its thread costs a new one, and no more. */
  async do(job: Job): Promise<Outcome> {
    this.#thread ??= new Worker(new URL(import.meta.url), { workerData: marker });
    this.#thread.postMessage(job);
    try {
      return (await once(this.#thread, "message"))[0];
    } catch (error) {
      this.#thread = undefined;
      return failedJob({ kind: "compiler-failed", message: `${error}` });
    }
  }

  async end(): Promise<void> {
    await this.#thread?.terminate();
  }
}

/** `hear` is told of the class as it stands, first and after each program. */
export async function markAll(unmarked: Roll, hear: (sorted: Sorted) => void): Promise<Roll> {
  let roll = unmarked;
  const begun = new Set<Job>();
  const next = (): Job | undefined => {
    const now = sorted(roll);
    hear(now);
    return jobsOf(now).find((job) => ![...begun].some((other) => isSameProgram(job, other)));
  };
  const work = async (own: Marker): Promise<void> => {
    for (let job = next(); job; job = next()) {
      begun.add(job);
      const outcome = await own.do(job);
      roll = recorded(roll, job, outcome);
      begun.delete(job);
    }
    await own.end();
  };
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const markers = Array.from(
    { length: mostMarkers(availableParallelism(), bytes / 2 ** 30) },
    () => new Marker(),
  );
  await Promise.all(markers.map(work)).finally(() => Promise.all(markers.map((own) => own.end())));
  return roll;
}
