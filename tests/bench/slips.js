// How well one report mends programs with one to three seeded slips. The work is shared among the cores.
// `npm run bench -- slips [FOLDER...] [--seeds N]` takes folders of tests/slips/right.
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { faultText, figures, findingsText, tally } from "../support/scoring.js";
import { report } from "./report.js";

const targets = { isMended: { least: 0.95 }, isFirst: { least: 0.95 }, hasInnocentFinding: { most: 0.05 } };

/** `seeds` is how many faulty programs are made of each right one. */
const groups = [
  { name: "过河卒", folders: ["pawn", "pawn-later"], seeds: 5 },
  { name: "Grid problems", folders: ["peanuts", "toll", "triangle", "grid"], seeds: 3 },
  { name: "数楼梯", folders: ["stairs"], seeds: 3 },
];

async function scoresOf(folders, seeds) {
  const cores = availableParallelism();
  const shares = Array.from({ length: cores }, async (_, core) => {
    const child = fork("tests/bench/slips-worker.js", [JSON.stringify({ folders, seeds, core, cores })]);
    const [scores] = await Promise.race([once(child, "message"), once(child, "exit")]);
    if (!Array.isArray(scores)) throw new Error(`The slips benchmark ended with status ${scores}.`);
    return scores;
  });
  return (await Promise.all(shares)).flat();
}

function reportFigures({ name }, scores) {
  for (const figure of figures) {
    const { share, text } = tally(scores, figure);
    const target = targets[figure.key];
    const { least = 0, most = 1 } = target ?? {};
    const goal = target ? [`${100 * (least || most)}%`, least <= share && share <= most] : [];
    report(`${name}: ${figure.name}`, text, ...goal);
  }
}

function printUnmended({ name, slips, findings, left }) {
  console.log(`\nNot mended: ${name} | ${findingsText(findings)} | ${faultText(left)}`);
  for (const { line, kind, was, text } of slips)
    console.log(`  line ${line}, ${kind}\n    - ${was.trim()}\n    + ${text.trim()}`);
}

export async function benchSlips(only = [], seeds = undefined) {
  const unknown = only.find((folder) => !groups.some(({ folders }) => folders.includes(folder)));
  if (unknown) throw new Error(`tests/slips/right has no folder ${unknown}.`);
  const unmended = [];
  for (const group of groups) {
    const folders = group.folders.filter((folder) => only.length === 0 || only.includes(folder));
    if (folders.length === 0) continue;
    const scores = await scoresOf(folders, seeds ?? group.seeds);
    reportFigures(group, scores);
    unmended.push(...scores.filter(({ isMended }) => !isMended));
  }
  unmended.forEach(printUnmended);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { values, positionals } = parseArgs({
    options: { seeds: { type: "string" } },
    allowPositionals: true,
  });
  await benchSlips(positionals, values.seeds && Number(values.seeds));
}
