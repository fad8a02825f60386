import { execFileSync } from "node:child_process";
import { loadSolver } from "../../dist/package/index.js";

/** Small enough for a search, with every edge of the rules. */
const inputs = [
  "6 6 3 3",
  "8 6 0 4",
  "10 10 4 4",
  "4 5 1 4",
  "5 4 4 1",
  "4 4 1 2",
  "4 4 0 0",
  "4 4 3 2",
  "4 4 4 4",
  "3 3 4 0",
  "3 3 20 20",
  "0 5 9 9",
  "0 0 5 5",
  "20 1 9 3",
  "2 20 0 9",
];

/** What a program prints for each, beside what the solver counts. */
export async function againstSolver([program, ...args], more = []) {
  const solver = await loadSolver();
  const all = [...inputs, ...more];
  return {
    printed: all.map((input) =>
      execFileSync(program, args, { input: `${input}\n`, encoding: "utf8" }).trim(),
    ),
    counted: all.map((input) => solver.count(solver.parse(input)[0])),
  };
}
