// Runs a program as its problem's judge does, and under each stroke of luck that could change its answer.
import { type ProblemId, problemRules } from "../engine/ids.ts";
import type { Io } from "../toolchain/files.ts";
import { mostGlancingOperations, operationsPerSecond } from "../toolchain/limits.ts";
import { fills, hasUnsetArray, rubbishBytes } from "../toolchain/memory.ts";
import type { Program, Run } from "../toolchain/program.ts";
import type { Conditions, Execution } from "../toolchain/sandbox.ts";
import { verdictOf } from "./verdict.ts";

/** What a judge is like. */
export interface Terms {
  readonly problem: ProblemId;
  readonly io: Io;
}

export function conditionsOf({ problem, io }: Terms): Conditions {
  return { memoryBytes: problemRules[problem].megabytes << 20, io };
}

/** A run of up to this many operations takes a few milliseconds. */
const mostLightOperations = 2e7;
const otherFills = [...fills.keys()].slice(1);

export class Runner {
  readonly program: Program;
  readonly terms: Terms;
  readonly #runs = new Map<string, Execution>();
  #optimised: Run | undefined;
  /** Whether a heavy run is worth making again with other values in the unset variables. */
  #mayUseUnset: boolean;

  constructor(program: Program, terms: Terms) {
    this.program = program;
    this.terms = terms;
    this.#mayUseUnset = hasUnsetArray(program.ir);
  }

  /** Its largest array, if its arrays as declared pass the memory limit. A run may use only a part of them. */
  get oversize(): { readonly line: number; readonly name: string; readonly megabytes: string } | undefined {
    const { declaredBytes, largest } = this.program;
    const isOver = largest && declaredBytes > problemRules[this.terms.problem].megabytes << 20;
    return isOver ? { ...largest, megabytes: `${Math.round(largest.bytes / 2 ** 20)}` } : undefined;
  }

  /** Unoptimised, and for no more than `operations`. */
  briefly(input: string, conditions: Conditions): Execution {
    return this.program.run(input, { ...conditionsOf(this.terms), ...conditions });
  }

  /** With one of `fills` in the unset variables. The first of them is never run twice on an input. */
  once(input: string, fill = 0): Execution {
    if (fill !== 0) return this.#inTime(input, { fill });
    const run = this.#runs.get(input) ?? this.#inTime(input, {});
    this.#runs.set(input, run);
    return run;
  }

  /** A run that fails, if any value of the unset variables gives one. */
  worst(input: string, expected: string): Execution {
    const first = this.once(input);
    const isWorthIt = this.#mayUseUnset || first.operations <= mostLightOperations;
    for (const fill of !verdictOf(first, expected) && isWorthIt ? otherFills : []) {
      const other = this.once(input, fill);
      if (!verdictOf(other, expected)) continue;
      this.#mayUseUnset = true;
      return { ...other, luck: "unset" };
    }
    return first;
  }

  /** A run that fails, if it strays and something other than zeros outside its arrays gives one. */
  surrounded(input: string, expected: string): Execution {
    const first = this.once(input);
    for (const surrounding of first.outside ? rubbishBytes : []) {
      const other = this.#inTime(input, { surrounding });
      if (verdictOf(other, expected)) return { ...other, outside: first.outside, luck: "outside" };
    }
    return first;
  }

  /** The first input on which it has indexed outside an array. */
  get strayInput(): string | undefined {
    return [...this.#runs].find(([, { outside }]) => outside)?.[0];
  }

  /**
   * Only the unoptimised run checks its indexes. Once one has been too slow, the rest are cut shorter: inputs come
   * from small to large.
   */
  #inTime(input: string, conditions: Conditions): Execution {
    const patience = this.#optimised ? { operations: mostGlancingOperations } : {};
    const plain = this.briefly(input, { ...conditions, ...patience });
    if (plain.cause !== "out-of-time") return plain;
    this.#optimised ??= this.program.optimised();
    const operations = problemRules[this.terms.problem].seconds * operationsPerSecond;
    const run = this.#optimised(input, { ...conditionsOf(this.terms), ...conditions, operations });
    // Optimised, a recursion has only the host's stack, which is no limit of a judge's.
    return run.cause === "deep-recursion"
      ? this.briefly(input, conditions)
      : { ...run, outside: plain.outside, isHeavy: true };
  }
}
