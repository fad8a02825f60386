// Other threads, which each run a stripe of a search. The page and the command start them in their own ways.
import { loadEngine } from "../engine/load.ts";
import { Sandbox } from "../toolchain/sandbox.ts";
import { type Slice, type Stripe, slicesOf } from "./stripe.ts";

/** The first gives a thread its work. Each is answered with the next slice. */
export type Errand = (Stripe & { readonly module: WebAssembly.Module }) | "more";

export interface Thread {
  postMessage(errand: Errand): void;
  terminate(): unknown;
}

export interface Crew {
  readonly cores: number;
  /** How much memory the threads may take between them. */
  readonly spareBytes: number;
  /** A new thread, which answers its messages with `errandRunner`. */
  hire(hear: (slice: Slice) => void, fail: (error: unknown) => void): Thread;
}

/** With more, the thread that reads their slices is the one that they wait for. */
const mostThreads = 7;
/** Its own heap and the engine. */
const threadBytes = 48 << 20;

/** Beside the caller's own. Each has a sandbox, which holds `programBytes`. */
export function threadsFor({ cores, spareBytes }: Crew, programBytes: number): number {
  return Math.min(mostThreads, cores - 1, Math.floor(spareBytes / (threadBytes + programBytes)));
}

/** A thread's own end. Its answers come in the order of the errands. */
export function errandRunner(): (errand: Errand) => Promise<Slice> {
  let slices: Promise<() => Slice> | undefined;
  return async (errand) => {
    if (errand !== "more")
      slices = loadEngine().then((engine) => {
        const sandbox = new Sandbox(errand.module);
        return slicesOf(engine, sandbox.run.bind(sandbox), errand);
      });
    if (!slices) throw new Error("The thread was given no stripe.");
    return (await slices)();
  };
}

export interface Hired {
  next(): Promise<Slice>;
  dismiss(): void;
}

/** It works a few slices ahead of the caller, and no further: a search that is left half done costs nothing. */
export function hire(crew: Crew, module: WebAssembly.Module, stripe: Stripe): Hired {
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
    thread = crew.hire(hear, fail);
    thread.postMessage({ ...stripe, module });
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
    dismiss: () => void thread?.terminate(),
  };
}
