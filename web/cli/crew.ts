// The machine's other cores, for a search. Each thread runs this command's own file.
import { availableParallelism, freemem } from "node:os";
import { type MessagePort, Worker } from "node:worker_threads";
import { type Crew, type Errand, errandRunner } from "../judge/crew.ts";

/** The `workerData` of such a thread. */
export const searcher = "searcher";

/** What a thread does. An error ends it, and the search hears of that. */
export function serveErrands(port: MessagePort): void {
  const run = errandRunner();
  port.on("message", async (errand: Errand) => port.postMessage(await run(errand)));
}

export function machineCrew(): Crew {
  return {
    cores: availableParallelism(),
    spareBytes: Math.min(freemem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 4,
    hire: (hear, fail) =>
      new Worker(new URL(import.meta.url), { workerData: searcher }).on("message", hear).on("error", fail),
  };
}
