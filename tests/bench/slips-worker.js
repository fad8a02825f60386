// One core's share of the slips benchmark. The sources need Vite's plugins, as they do in the tests.
import { rightPrograms, slippedProgram } from "../slips/trial.js";
import { score } from "../support/scoring.js";
import { withSources } from "./sources.js";

const { folders, seeds, core, cores } = JSON.parse(process.argv[2]);
const { reportOn } = await withSources((load) => load("tests/slips/reports.js"));

const scores = [];
for (const right of folders.flatMap(rightPrograms).filter((_, place) => place % cores === core)) {
  for (let seed = 0; seed < seeds; seed++) {
    const program = slippedProgram(right, seed);
    const { name, problem, slips, label } = program;
    const lines = right.text.split("\n");
    scores.push({
      name: `${problem}/${name}, seed ${seed}`,
      slips: slips.map((slip) => ({ ...slip, was: lines[slip.line - 1] })),
      ...score(program, await reportOn(program), label),
    });
  }
}
process.send(scores, () => process.exit());
