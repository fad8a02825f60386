// What a judge allows a program. Only TypeScript uses these.
import { type ProblemId, problemRules } from "../engine/ids.ts";

export const mostSourceBytes = 256 << 10;
/** For globals and the heap together. Luogu allows 125 MB. */
export const memoryBytes = 128 << 20;
/** For globals of which a run writes to no more than that. */
export const mostDeclaredBytes = 1 << 30;
export const stackBytes = 64 << 20;
/** Unfinished calls. A judge allows more, but each run of an endless recursion pays for them all. */
export const deepestRecursion = 100_000;
export const mostOutputBytes = 64 << 10;
/** WebAssembly instructions in one run, unoptimised: 100 million turns of a short loop, or about a second. */
export const mostOperations = 4e9;
/** For a few runs that only ask which problem a program is for. */
export const mostGlancingOperations = 2e8;
/** In all runs together, when a program is searched for an input that fails. */
export const mostOperationsInAll = 6e10;
/** The one limit in wall time, since the compiler counts no operations. Whoever hosts it keeps the watch. */
export const longestCompileSeconds = 60;

/**
 * In one run. Reading is paid for besides, and so are the additions of long numbers along a row, whose digits grow
 * with its length: a judge's optimiser makes both far cheaper than they are here.
 */
export function operationsFor(problem: ProblemId, input: string): number {
  const { shape, sides } = problemRules[problem];
  const length = shape === "row" ? Math.min(Number(input) || 0, sides[1]) : 0;
  return mostOperations + 8000 * input.length + 400 * length ** 2;
}

/** Whether arrays count whole, as in the contest that set 过河卒, and not only the pages written to, as on Luogu. */
export function countsWholeArrays(problem: ProblemId): boolean {
  return problemRules[problem].shape === "piece";
}
