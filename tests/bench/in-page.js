// The half of the solver's benchmark that runs in the browser.
import { loadSolver } from "../../dist/package/index.js";
import { firstHitCount, rollingCount } from "../support/oracles.js";
import { count as baseline, freePaths, primesUpTo } from "./baseline/bigint.mjs";

let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
  return instance;
};
const solver = await loadSolver();

/** The time of one call, from a batch long enough for the browser's coarse clock. */
function timed(work, least = 20) {
  const start = performance.now();
  let [calls, result] = [0, undefined];
  do {
    result = work();
    calls++;
  } while (performance.now() - start < least);
  return { time: (performance.now() - start) / calls, result };
}

const peers = {
  baseline: ({ target, horses }) => baseline(...target, ...horses[0]),
  rolling: rollingCount,
  firstHits(board) {
    const primes = primesUpTo(board.target[0] + board.target[1]);
    return firstHitCount(board, (x, y) => freePaths(x, y, primes));
  },
};

/** Takes turns with the peer, so both meet the same noise, and keeps the best of each. */
export async function race({ board, modulus, peer, rounds }) {
  const [ours, theirs] = [[], []];
  for (let round = 0; round < rounds; round++) {
    ours.push(timed(() => solver.count(board, { modulus })));
    if (peer) theirs.push(timed(() => peers[peer](board)));
    if (peer && theirs[0].result !== ours[0].result) throw new Error(`${peer} disagrees`);
    await new Promise((resume) => setTimeout(resume));
  }
  const best = (runs) => Math.min(...runs.map((run) => run.time));
  return {
    ours: best(ours),
    theirs: best(theirs),
    first: ours[0].time,
    count: ours[0].result.slice(0, 20),
    bytes: memory.buffer.byteLength,
  };
}

export function slowestFrame(lessons) {
  const board = { target: [20, 20], horses: [[4, 0]] };
  for (const lesson of lessons) solver.frame(board, lesson, 0n);
  const before = memory.buffer.byteLength;
  const frames = lessons.flatMap((lesson) => {
    const last = solver.steps(board, lesson) - 1n;
    return Array.from({ length: 21 }, (_, i) => ({
      lesson,
      time: Math.min(
        ...[1, 2, 3].map(() => timed(() => solver.frame(board, lesson, (last * BigInt(i)) / 20n), 4).time),
      ),
    }));
  });
  return { ...frames.sort((a, b) => b.time - a.time)[0], growth: memory.buffer.byteLength - before };
}

export function slowestExplanation() {
  const board = { target: [20, 20], horses: [[4, 0]] };
  return Math.max(
    ...["1215956162", "12345", "0", "5.64774e+10"].map(
      (printed) => timed(() => solver.explain(board, printed)).time,
    ),
  );
}

export function refusalTime(board) {
  const start = performance.now();
  try {
    solver.count(board);
  } catch (error) {
    if (error.code === "too-large") return performance.now() - start;
  }
  throw new Error("not refused");
}
