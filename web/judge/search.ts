// Runs a program on input after input, until one fails or the budget is spent. Other threads may run some of
// them, but the outcomes are read in order, so the result is the same on any number of cores.
import type { Engine } from "../engine/engine.ts";
import type { Runner } from "./runner.ts";
import { type Shard, type Slice, signs, slicesOf } from "./shard.ts";
import { readTestCase, type TestCase } from "./test-case.ts";
import { type RunningShard, startShard, type ThreadPool, threadsFor } from "./thread-pool.ts";

export interface Search {
  readonly searched: number;
  /** How many of those no statement rules out. */
  readonly tests: number;
  /** The first input to fail, the first ruled-out one to fail, and the first to index outside an array. */
  readonly telling: readonly TestCase[];
}

export interface SearchOptions {
  /** In operations. */
  readonly budget: number;
  readonly pool: ThreadPool | undefined;
}

const noSlice: Slice = { costs: new Float64Array(), signs: new Uint8Array() };

/** A shard's outcomes, from its own thread or else from this one. */
class Lane {
  slice = noSlice;
  /** How much of the slice has been read. */
  read = 0;
  #running: RunningShard | undefined;
  #own: (() => Slice) | undefined;
  readonly #runFrom: (first: number) => () => Slice;

  constructor(runFrom: (first: number) => () => Slice, running?: RunningShard) {
    this.#runFrom = runFrom;
    this.#running = running;
  }

  /** `place` is that of its next input. A thread that fails, for want of memory perhaps, only costs time. */
  async refill(place: number): Promise<void> {
    const slice = await this.#running?.next().catch((error: unknown) => {
      console.error(error);
      this.close();
    });
    if (!slice) this.#own ??= this.#runFrom(place);
    [this.slice, this.read] = [slice ?? this.#own?.() ?? noSlice, 0];
  }

  close(): void {
    this.#running?.stop();
    this.#running = undefined;
  }
}

/** Starting a thread takes about as long as this many operations, or as many runs. */
const worthThreads = { operations: 4e8, runs: 4000 };

/** Yields what it has so far, often enough for its host to stay responsive, and once more at the end. */
export async function* search(
  engine: Engine,
  { program: { run, module, bytes }, terms }: Runner,
  { budget, pool }: SearchOptions,
): AsyncGenerator<Search> {
  const { problem } = terms;
  const lanesFrom = (place: number, threads: number): Lane[] =>
    Array.from({ length: threads + 1 }, (_, lane) => {
      const shard: Shard = { terms, first: place + lane, step: threads + 1 };
      const running = lane > 0 && pool && module ? startShard(pool, module, shard) : undefined;
      return new Lane((first) => slicesOf(engine, run, { ...shard, first }), running);
    });
  const { inOrder, seeded } = engine.search(problem);
  const telling = new Map<"failure" | "warning" | "outside", TestCase>();
  const tell = (kind: "failure" | "warning" | "outside", place: number): void => {
    if (telling.has(kind)) return;
    telling.set(
      kind,
      readTestCase(engine, problem, engine.searched(problem, place, inOrder + seeded).inputs[0] ?? ""),
    );
  };
  let [searched, tests, spent] = [0, 0, 0];
  let skipsRuledOut = false;
  let [lanes, start, spare] = [lanesFrom(0, 0), 0, pool ? threadsFor(pool, bytes) : 0];
  try {
    for (let place = 0; place < inOrder + seeded && spent < budget && !telling.has("failure"); place++) {
      let lane = lanes[(place - start) % lanes.length] as Lane;
      if (lane.read === lane.slice.costs.length) {
        if (place > 0) yield { searched, tests, telling: [...telling.values()] };
        if (spare > 0 && (spent > worthThreads.operations || place > worthThreads.runs)) {
          [lanes, start, spare] = [lanesFrom(place, spare), place, 0];
          lane = lanes[0] as Lane;
        }
        await lane.refill(place);
      }
      const [cost = 0, found = 0] = [lane.slice.costs[lane.read], lane.slice.signs[lane.read++]];
      const isRuledOut = (found & signs.ruledOut) !== 0;
      if (isRuledOut && skipsRuledOut) continue;
      searched++;
      if (!isRuledOut) tests++;
      spent += cost;
      // A program owes nothing there, so those inputs must not use up the budget.
      if (isRuledOut && found & signs.timeout) skipsRuledOut = true;
      if (found & signs.wrong) tell(isRuledOut ? "warning" : "failure", place);
      if (found & signs.outside) tell("outside", place);
    }
  } finally {
    for (const lane of lanes) lane.close();
  }
  yield { searched, tests, telling: [...telling.values()] };
}
