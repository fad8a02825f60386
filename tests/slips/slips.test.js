// A seeded part of the slips benchmark: one slipped program for each right one. `npm run bench -- slips` runs all.
import "../support/short-second.js";
import { expect, test } from "vitest";
import { findingsText, isMended, scoreLines } from "../support/scoring.js";
import { reportOn } from "./reports.js";
import { folders, rightPrograms, slippedProgram } from "./trial.js";

test.each(folders.flatMap(rightPrograms))("$problem $name is right, and gets nothing", async (program) => {
  expect(await reportOn(program)).toMatchObject({ verdict: "accepted", findings: [] });
});

// The native judge needs GCC and its sanitizers.
const onLinux = test.runIf(process.platform === "linux");

onLinux("one report mends a slipped program, and names the slipped lines", { timeout: 900_000 }, async () => {
  const scores = [];
  for (const right of rightPrograms("pawn")) {
    const program = slippedProgram(right, 1);
    const report = await reportOn(program);
    const score = { isMended: isMended(program, report), ...scoreLines(report, program.label) };
    if (!score.isMended || !score.isFirst || score.hasInnocentFinding)
      console.log(program.name, program.slips, findingsText(report.findings), score);
    scores.push(score);
  }
  const share = (key) => scores.filter((score) => score[key]).length / scores.length;
  expect.soft(share("isMended"), "mended").toBeGreaterThanOrEqual(0.9);
  expect.soft(share("isFirst"), "a slipped line is first").toBeGreaterThanOrEqual(0.9);
  expect.soft(share("hasInnocentFinding"), "a finding has only innocent lines").toBeLessThanOrEqual(0.1);
});
