// A seeded part of the slips benchmark: one slipped program for each right one. `npm run bench -- slips` runs all.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { dialectOf } from "../../web/toolchain/source.ts";
import * as judging from "../support/judging.js";
import { rightPrograms, SlipTrial } from "./trial.js";

const programs = rightPrograms("pawn");

const folders = readdirSync("tests/slips/right").filter((name) => !name.startsWith("."));

test.each(folders.flatMap(rightPrograms))(
  "$problem $name is right, and gets nothing",
  async ({ name, problem, text }) => {
    const judgement = await judging.judged(text, { problem, dialect: dialectOf(name) });
    expect(judgement).toMatchObject({ verdict: "accepted", findings: [], unexplained: undefined });
  },
);

test("slipped lines are named, and what is said is true", { timeout: 900_000 }, async () => {
  const scores = [];
  for (const program of programs) {
    const trial = new SlipTrial(judging, program);
    scores.push(await trial.score(await trial.draw(1), { repairs: true }));
  }
  const share = (key) => scores.filter((score) => score[key]).length / scores.length;
  expect(share("hasFalseFact")).toBe(0);
  expect(share("failedEdits")).toBe(0);
  // So small a sample is held a little below the benchmark's figures.
  expect(share("isFirst")).toBeGreaterThanOrEqual(0.85);
  expect(share("blamesInnocent")).toBeLessThanOrEqual(0.1);
  expect(share("reachesFullMarks")).toBeGreaterThanOrEqual(0.8);
  expect(share("hasRepair")).toBeGreaterThanOrEqual(0.4);
});
