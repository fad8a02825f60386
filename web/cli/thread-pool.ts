// The machine's other cores, for a search. Each thread runs this command's own file.
import { availableParallelism, freemem } from "node:os";
import { type MessagePort, Worker } from "node:worker_threads";
import { requestHandler, type ShardRequest, type ThreadPool } from "../judge/thread-pool.ts";

/** The `workerData` of such a thread. */
export const searcher = "searcher";

/** What a thread does. An error ends it, and the search hears of that. */
export function serveRequests(port: MessagePort): void {
  const run = requestHandler();
  port.on("message", async (request: ShardRequest) => port.postMessage(await run(request)));
}

export function machinePool(): ThreadPool {
  return {
    cores: availableParallelism(),
    spareBytes: Math.min(freemem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 4,
    spawn: (hear, fail) =>
      new Worker(new URL(import.meta.url), { workerData: searcher }).on("message", hear).on("error", fail),
  };
}
