// Other threads, which each run a shard of a search. The page and the command start them in their own ways.
import { loadEngine } from "../engine/load.ts";
import { Sandbox } from "../toolchain/sandbox.ts";
import { type Shard, type Slice, slicesOf } from "./shard.ts";

/** The first gives a thread its work. Each is answered with the next slice. */
export type ShardRequest = (Shard & { readonly module: WebAssembly.Module }) | "more";

export interface Thread {
  postMessage(request: ShardRequest): void;
  terminate(): unknown;
}

export interface ThreadPool {
  readonly cores: number;
  /** How much memory the threads may take between them. */
  readonly spareBytes: number;
  /** A new thread, which answers its messages with `requestHandler`. */
  spawn(hear: (slice: Slice) => void, fail: (error: unknown) => void): Thread;
}

/** With more, the thread that reads their slices is the one that they wait for. */
const mostThreads = 7;
/** Its own heap and the engine. */
const threadBytes = 48 << 20;

/** Beside the caller's own. Each has a sandbox, which holds `programBytes`. */
export function threadsFor({ cores, spareBytes }: ThreadPool, programBytes: number): number {
  return Math.min(mostThreads, cores - 1, Math.floor(spareBytes / (threadBytes + programBytes)));
}

/** A thread's own end. Its answers come in the order of the requests. */
export function requestHandler(): (request: ShardRequest) => Promise<Slice> {
  let slices: Promise<() => Slice> | undefined;
  return async (request) => {
    if (request !== "more")
      slices = loadEngine().then((engine) => {
        const sandbox = new Sandbox(request.module);
        return slicesOf(engine, sandbox.run.bind(sandbox), request);
      });
    if (!slices) throw new Error("The thread was given no shard.");
    return (await slices)();
  };
}

export interface RunningShard {
  next(): Promise<Slice>;
  stop(): void;
}

/** It works a few slices ahead of the caller, and no further: a search that is left half done costs nothing. */
export function startShard(pool: ThreadPool, module: WebAssembly.Module, shard: Shard): RunningShard {
  const ahead = 3;
  const arrived: Slice[] = [];
  let failure: { readonly error: unknown } | undefined;
  let wake = (): void => {};
  const hear = (slice: Slice): void => {
    arrived.push(slice);
    wake();
  };
  const fail = (error: unknown): void => {
    failure = { error };
    wake();
  };
  let thread: Thread | undefined;
  try {
    thread = pool.spawn(hear, fail);
    thread.postMessage({ ...shard, module });
    for (let asked = 1; asked < ahead; asked++) thread.postMessage("more");
  } catch (error) {
    fail(error);
  }
  return {
    async next() {
      if (arrived.length === 0 && !failure) await new Promise<void>((resume) => (wake = resume));
      const slice = arrived.shift();
      if (!slice) throw failure?.error;
      thread?.postMessage("more");
      return slice;
    },
    stop: () => void thread?.terminate(),
  };
}
