// One core's share of the slips benchmark. The sources need Vite's plugins, as they do in the tests.
import { createServer } from "vite";
import { solverPlugins } from "../../scripts/solver-plugins.js";
import { rightPrograms, slippedProgram } from "../slips/trial.js";
import { score } from "../support/scoring.js";

const { folders, seeds, core, cores } = JSON.parse(process.argv[2]);
const vite = await createServer({
  configFile: false,
  plugins: [solverPlugins()],
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { reportOn } = await vite.ssrLoadModule("/tests/slips/reports.js");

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
