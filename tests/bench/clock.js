// Whether the judge's second is like a real one: how long g++ -O2 takes for the work that just uses it up.
import { execFileSync } from "node:child_process";
import { inScratch } from "../support/programs.js";
import { percentile, report } from "./report.js";
import { withSources } from "./sources.js";
import { workloads } from "./workloads.js";

/** A program that takes under half the limit must pass, and one that takes over three times the limit must fail. */
const [least, most] = [0.5, 3];

function secondsOf(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Rounds that take about this many operations, and what they really take. */
function sized(run, input, wanted) {
  for (let rounds = 1; ; rounds *= 4) {
    const [fewer, more] = [rounds, 2 * rounds].map(
      (each) => run(input(each), { operations: 1e12 }).operations,
    );
    if (more - fewer > wanted / 200) return Math.max(1, Math.round((wanted * rounds) / (more - fewer)));
  }
}

export const benchClock = () =>
  withSources(async (load) => {
    const { compiler } = await load("tests/support/judging.js");
    const { prepare } = await load("web/toolchain/program.ts");
    const { operationsPerSecond } = await load("web/toolchain/limits.ts");
    const [natives, waits] = [[], []];
    for (const [name, { text, input }] of Object.entries(workloads)) {
      const run = prepare(compiler, text).optimised();
      // A quarter of the work is timed.
      const given = input(sized(run, input, operationsPerSecond / 4));
      let ours;
      const wait = secondsOf(() => (ours = run(given, { operations: 1e12 })));
      await inScratch({ "main.cpp": text, input: given }, (cwd) => {
        execFileSync("g++", ["-O2", "-w", "main.cpp", "-o", "main"], { cwd });
        const native = () => `${execFileSync("sh", ["-c", "./main < input"], { cwd })}`;
        if (native() !== ours.printed)
          throw new Error(`${name}: g++ prints ${native()}, and not ${ours.printed}.`);
        const scale = operationsPerSecond / ours.operations;
        const seconds = scale * Math.min(secondsOf(native), secondsOf(native));
        natives.push(seconds);
        waits.push(scale * wait);
        const figure = `${seconds.toFixed(2)} s; the judge takes ${(scale * wait).toFixed(1)} s`;
        report(
          `A second's worth of ${name}`,
          figure,
          `${least} to ${most} s`,
          seconds >= least && seconds <= most,
        );
      });
    }
    const medians = [natives, waits].map((all) => percentile(all, 0.5).toFixed(2));
    report(`The median of those ${natives.length}`, `${medians[0]} s; the judge takes ${medians[1]} s`);
  });
