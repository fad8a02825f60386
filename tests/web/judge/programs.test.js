// The programs of tests/programs. expected.json has each one's faulty lines, its verdict under g++, and
// the kinds and lines of its findings.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dialectOf } from "../../../web/toolchain/source.ts";
import expected from "../../programs/expected.json";
import { judged, summary } from "../../support/judging.js";

test("every program has its record", () => {
  expect(readdirSync("tests/programs").filter(dialectOf).sort()).toEqual(Object.keys(expected).sort());
});

test.each(Object.entries(expected))("%s", async (name, { gcc, lines, findings: recorded }) => {
  const text = readFileSync(`tests/programs/${name}`, "utf8");
  const { verdict, report, findings, unexplained } = await judged(text, { dialect: dialectOf(name) });
  if (gcc === "undefined") expect(verdict !== "accepted" || findings.length > 0).toBe(true);
  else expect(verdict).toBe(gcc);
  expect(findings.map(summary)).toEqual(recorded);
  expect(unexplained).toBeUndefined();
  if (report.failure) expect(findings[0].input).toBe(report.failure.input);
  // A fault that shows only on ruled-out inputs is a warning, and has no finding.
  if (gcc !== "accepted") expect(findings.filter(({ line }) => lines.includes(line))).not.toEqual([]);
});
