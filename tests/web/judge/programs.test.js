// The programs of tests/programs. Its expected.json has each one's verdict under g++, its findings, and the lines
// that are faulty or where a missing statement belongs. That of by-problem has only the findings.
import "../../support/short-second.js";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { linesOf } from "../../../web/judge/finding.ts";
import { dialectOf } from "../../../web/toolchain/source.ts";
import explained from "../../programs/by-problem/expected.json";
import expected from "../../programs/expected.json";
import { judged, summary } from "../../support/judging.js";

const source = (name) => readFileSync(`tests/programs/${name}`, "utf8");

test("every program has its record", () => {
  const recorded = [...Object.keys(expected), ...Object.keys(explained).map((name) => `by-problem/${name}`)];
  expect(
    readdirSync("tests/programs", { recursive: true })
      .filter((name) => dialectOf(name) && !name.startsWith("limits"))
      .sort(),
  ).toEqual(recorded.sort());
});

test.each(Object.entries(expected))("%s", async (name, { gcc, lines, findings: recorded }) => {
  const { verdict, findings } = await judged(source(name), { dialect: dialectOf(name) });
  if (gcc === "undefined") expect(verdict !== "accepted" || findings.length > 0).toBe(true);
  else expect(verdict).toBe(gcc);
  expect(findings.map(summary)).toEqual(recorded);
  const isInnocent = (patch) => !linesOf(patch).some((line) => lines.includes(line));
  expect(findings.filter(({ type }) => type === "patch").filter(isInnocent)).toEqual([]);
});

test.each(Object.entries(explained))("%s", async (name, recorded) => {
  const [problem] = name.split("/");
  const { findings, isComplete } = await judged(source(`by-problem/${name}`), { problem });
  expect(findings.map(summary)).toEqual(recorded);
  if (findings[0].type === "patch") expect(isComplete).toBe(true);
});
