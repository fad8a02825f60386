// The page's end of the compiler: one download, and a worker for each name that is given a task.
import { longestCompileSeconds } from "../../toolchain/limits.ts";
import { workerScript } from "../fetched/files.ts";
import { type Cause, causeOf, Setback } from "../fetched/setback.ts";
import { workerOf } from "../fetched/worker-script.ts";
import type { Action } from "../state/state.ts";
import { Download } from "./download.ts";
import type { Order, Question, Reply, Result, Task } from "./messages.ts";
import { compilerStatus, reportWorker, type WorkerStatus } from "./state.ts";

/** With `failure`, the task has hung or killed its worker, which is gone. */
export type News = Result | { readonly failure: "compiler-timeout" | "compiler-failed" };

interface Hired {
  readonly ending: AbortController;
  /** Nothing until it is ready. */
  send?(order: Order): void;
  turn: number;
  task: Task;
  hear(news: News): void;
  watch?: ReturnType<typeof setTimeout>;
}

/** About what clang takes. Asking first spares a small machine the download. */
function requireMemory(): void {
  try {
    new WebAssembly.Memory({ initial: (512 << 20) / 65_536 });
  } catch {
    throw new Setback("memory");
  }
}

export class CompilerClient {
  readonly #dispatch: (...actions: Action[]) => void;
  readonly #download: Download;
  readonly #hired = new Map<string, Hired>();
  #measuring: Promise<void> | undefined;

  constructor(dispatch: (...actions: Action[]) => void) {
    this.#dispatch = dispatch;
    this.#download = new Download((news) => dispatch(compilerStatus.set(news)));
  }

  /** Has the status say how much is still to be fetched, from now on. */
  measure(): Promise<void> {
    this.#measuring ??= this.#download.measure();
    return this.#measuring;
  }

  /** Takes the place of that worker's last task, and starts it if need be. `hear` dispatches each reply. */
  begin(name: string, task: Task, hear: Hired["hear"]): void {
    const before = this.#hired.get(name);
    const hired = Object.assign(before ?? { ending: new AbortController(), turn: 0 }, { task, hear });
    this.#hired.set(name, hired);
    if (before) this.#sendTask(name, hired);
    else void this.#start(name, hired);
  }

  /** About the task's program. The task's `hear` gets the reply. */
  ask(name: string, question: Question): void {
    const hired = this.#hired.get(name);
    hired?.send?.({ turn: hired.turn, ...question });
  }

  /** Ending a worker is the one way to stop a compiler that is busy, and gives its memory back. */
  end(name: string): void {
    this.#end(name, {});
  }

  #end(name: string, status: WorkerStatus): void {
    const hired = this.#hired.get(name);
    clearTimeout(hired?.watch);
    hired?.ending.abort();
    this.#hired.delete(name);
    this.#dispatch(reportWorker(name, status));
  }

  async #start(name: string, hired: Hired): Promise<void> {
    const { signal } = hired.ending;
    const report = (phase: "fetching" | "starting"): void => {
      signal.throwIfAborted();
      this.#dispatch(reportWorker(name, { phase }));
    };
    try {
      report("starting");
      requireMemory();
      const files = await this.#download.files(signal, report);
      const script = await workerScript("compiler");
      const worker = workerOf(script);
      if (signal.aborted) return worker.terminate();
      signal.addEventListener("abort", () => worker.terminate());
      worker.onerror = () => signal.aborted || this.#fail(name, hired, "stopped");
      worker.onmessage = ({ data }) => signal.aborted || this.#hear(name, hired, worker, data);
      worker.postMessage({ files, script });
    } catch (error) {
      if (!signal.aborted) this.#fail(name, hired, causeOf(error));
    }
  }

  /**
   * A worker that is not ready takes up the newest task when it is. The watch ends at the first reply, when the
   * program has compiled, so the search for patches may take as long as it needs.
   */
  #sendTask(name: string, hired: Hired): void {
    if (!hired.send) return;
    const giveUp = (): void => {
      this.end(name);
      hired.hear({ failure: "compiler-timeout" });
    };
    clearTimeout(hired.watch);
    hired.watch = setTimeout(giveUp, longestCompileSeconds * 1000);
    hired.send({ turn: ++hired.turn, ...hired.task });
  }

  #hear(name: string, hired: Hired, worker: Worker, reply: Reply): void {
    if ("cause" in reply) this.#fail(name, hired, reply.cause);
    else if ("isReady" in reply) {
      hired.send = (order) => worker.postMessage(order);
      this.#sendTask(name, hired);
      this.#dispatch(reportWorker(name, { phase: "ready" }));
    } else if (reply.turn === hired.turn) {
      clearTimeout(hired.watch);
      hired.hear(reply);
    }
  }

  #fail(name: string, hired: Hired, setback: Cause): void {
    this.#end(name, { setback });
    if (hired.send) hired.hear({ failure: "compiler-failed" });
    // A module that does not compile may have been damaged on the disk.
    if (setback === "damaged" || (setback === "browser" && !hired.send)) void this.#download.forget();
  }
}
