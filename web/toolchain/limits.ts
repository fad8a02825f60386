// What the sandbox allows any program. A problem's own time and memory are in its header, in wasm/problems.
import { problemIds, problemRules } from "../engine/ids.ts";

export const mostSourceBytes = 256 << 10;
/** The most that any problem allows. */
export const mostMemoryBytes = Math.max(...problemIds.map((id) => problemRules[id].megabytes)) << 20;
/** For globals of which a run writes to only a part. */
export const mostDeclaredBytes = 1 << 30;
/** The part of it that a run uses counts toward the problem's memory. */
export const stackBytes = 128 << 20;
/** Unfinished calls. A judge allows more, but each run of an endless recursion pays for them all. */
export const deepestRecursion = 100_000;
export const mostOutputBytes = 64 << 10;
/** What a second of a judge's time is worth, in an optimised program. `npm run bench -- clock` checks it. */
export const operationsPerSecond = 3e10;
/** A run that takes more than this unoptimised is made again, optimised. Compiling that takes about as long. */
export const mostUnoptimisedOperations = 3e9;
/** For a few runs that only ask which problem a program is for. */
export const mostGlancingOperations = 2e8;
/** In all runs together, when a program is searched for an input that fails. */
export const mostOperationsInAll = 6e10;
/** The one limit in wall time, since the compiler counts no operations. Whoever hosts it keeps the watch. */
export const longestCompileSeconds = 60;
