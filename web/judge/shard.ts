// One core's share of a search: every so many of its inputs, run a slice of time at once.
import type { Engine } from "../engine/engine.ts";
import { fills } from "../toolchain/memory.ts";
import type { Run } from "../toolchain/program.ts";
import { conditionsOf, type Terms } from "./runner.ts";
import { verdictOf } from "./verdict.ts";

/** The inputs at `first`, `first + step` and so on. */
export interface Shard {
  readonly terms: Terms;
  readonly first: number;
  readonly step: number;
}

/** What came of some runs in a row. The arrays cross between threads in one copy each. */
export interface Slice {
  /** In operations. */
  readonly costs: Float64Array;
  /** The sum of each run's `signs`. */
  readonly signs: Uint8Array;
}

export const signs = { ruledOut: 1, wrong: 2, outside: 4, timeout: 8 } as const;

const sliceMilliseconds = 40;

function* outcomes(engine: Engine, run: Run, { terms, first, step }: Shard): Generator<[number, number]> {
  // As the search itself does, after the same run or an earlier one.
  let skipsRuledOut = false;
  const conditions = conditionsOf(terms);
  for (let place = first; ; ) {
    const { inputs, outputs, ruledOut } = engine.searched(terms.problem, place, step);
    if (inputs.length === 0) return;
    for (const [index, text] of inputs.entries()) {
      // The inputs take turns at what the unset variables hold.
      const fill = place % fills.length;
      place += step;
      const kind = ruledOut[index] ? signs.ruledOut : 0;
      if (kind && skipsRuledOut) {
        yield [0, kind];
        continue;
      }
      const input = text.trimEnd();
      const ran = run(input, { ...conditions, fill });
      const wrong = verdictOf(ran, outputs[index] ?? "") ? signs.wrong : 0;
      const timeout = ran.fault === "timeout" ? signs.timeout : 0;
      if (kind && timeout) skipsRuledOut = true;
      yield [ran.operations + ran.upkeep, kind + wrong + timeout + (ran.outside ? signs.outside : 0)];
    }
  }
}

/** Each call gives the next slice, which is empty after the last input. */
export function slicesOf(engine: Engine, run: Run, shard: Shard): () => Slice {
  const all = outcomes(engine, run, shard);
  return () => {
    const pause = performance.now() + sliceMilliseconds;
    const [costs, found]: [number[], number[]] = [[], []];
    do {
      const { done, value } = all.next();
      if (done) break;
      costs.push(value[0]);
      found.push(value[1]);
    } while (performance.now() < pause);
    return { costs: Float64Array.from(costs), signs: Uint8Array.from(found) };
  };
}
