// Marks a class on several threads, each of which runs this command's own file and has a compiler.
import { once } from "node:events";
import { availableParallelism, totalmem } from "node:os";
import { type MessagePort, Worker } from "node:worker_threads";
import { loadEngine } from "../engine/load.ts";
import { Examiner } from "../judge/examiner.ts";
import { type Class, recorded } from "../marking/class.ts";
import { mostMarkers } from "../marking/limits.ts";
import { doJob, failedJob, type Job, type Outcome } from "../marking/mark.ts";
import { jobsOf, nextJob } from "../marking/sorting.ts";
import { type Table, tableOf } from "../marking/table.ts";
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
  /** The texts that it has been given. */
  readonly compiled = new Set<string>();
  #thread: Worker | undefined;

  /** A program that kills its thread costs a new one, and no more. */
  async do(job: Job): Promise<Outcome> {
    this.#thread ??= new Worker(new URL(import.meta.url), { workerData: marker });
    this.compiled.add(job.text);
    this.#thread.postMessage(job);
    try {
      return (await once(this.#thread, "message"))[0];
    } catch (error) {
      this.#thread = undefined;
      return failedJob(job, { kind: "compiler-failed", message: `${error}` });
    }
  }

  async end(): Promise<void> {
    await this.#thread?.terminate();
  }
}

/** `hear` is told of the class as it stands, first and after each program. */
export async function markAll(unmarked: Class, hear: (table: Table) => void): Promise<Table> {
  let group = unmarked;
  const begun = new Map<Job, Promise<Outcome>>();
  const next = (own: Marker): Job | undefined => {
    const table = tableOf(group);
    hear(table);
    return nextJob(jobsOf(table), [...begun.keys()], own.compiled);
  };
  const work = async (own: Marker): Promise<void> => {
    for (let job = next(own); job || begun.size > 0; job = next(own)) {
      // What another is doing may yet give work.
      if (!job) await Promise.race(begun.values()).then(() => new Promise(setImmediate));
      if (!job) continue;
      const doing = own.do(job);
      begun.set(job, doing);
      const outcome = await doing;
      group = recorded(group, job, outcome);
      begun.delete(job);
    }
  };
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const markers = Array.from(
    { length: mostMarkers(availableParallelism(), bytes / 2 ** 30) },
    () => new Marker(),
  );
  await Promise.all(markers.map(work)).finally(() => Promise.all(markers.map((own) => own.end())));
  return tableOf(group);
}
