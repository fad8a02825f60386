// The machine's other cores, for a search. Each thread runs this worker's own script, and loads no compiler.
import { requestHandler, type ShardRequest, type ThreadPool } from "../../judge/thread-pool.ts";
import { type WorkerScript, workerOf } from "../fetched/worker-script.ts";
import { machineGigabytes } from "./machine.ts";

const searcher = "searcher";
export const isSearcher = self.name === searcher;

/** What a thread does. An error goes to the worker that started it. */
export function serveRequests(): void {
  const run = requestHandler();
  addEventListener("message", ({ data }: MessageEvent<ShardRequest>) =>
    run(data).then(postMessage, reportError),
  );
  addEventListener("messageerror", () => reportError(new Error("The program did not reach its thread.")));
}

export function poolOf(script: WorkerScript): ThreadPool {
  return {
    cores: navigator.hardwareConcurrency,
    spareBytes: (machineGigabytes * 2 ** 30) / 8,
    spawn(hear, fail) {
      const worker = workerOf(script, searcher);
      worker.onmessage = ({ data }) => hear(data);
      worker.onerror = (event) => {
        // Left alone, it would rise to the page as this worker's own failure.
        event.preventDefault();
        fail(new Error(event.message));
      };
      return worker;
    },
  };
}
