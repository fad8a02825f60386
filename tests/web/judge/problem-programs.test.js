// Real programs for the problems after 过河卒.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describe } from "../../../web/judge/describe.ts";
import { readingFit } from "../../../web/judge/fit.ts";
import { examiner, judged, program, scored } from "../../support/judging.js";

const listing = (problem) =>
  readFileSync(`web/listings/${problem}/pull${problem === "stairs" ? "-big" : ""}.cpp`, "utf8");
const done = (text, problem) => judged(text, { problem, stage: "done" });

test.each(["peanuts", "triangle", "stairs", "grid"])("the listing for %s scores 100", async (problem) => {
  const judgement = await scored(listing(problem), undefined, problem);
  expect(judgement).toMatchObject({ problem, verdict: "accepted", score: 100, findings: [], notes: [] });
});

test("where inputs are too many, it says which were run", async () => {
  const judgement = await done(listing("toll"), "toll");
  expect(judgement).toMatchObject({ verdict: "accepted", exhaustive: false, searched: 530 + 231 });
  // Every board of 1, 4 or 9 cells with two numbers.
  expect(judgement.plan.inOrder).toBe(2 + 2 ** 4 + 2 ** 9);
  expect(describe(judgement, "en").summary).toMatch(/530 of the smallest .* 231 random .* up to the limits/);
});

test("a fault that the ten tests miss is found by the search", async () => {
  const text = listing("stairs").replace("cin >> n;", "cin >> n; if (n == 37) n++;");
  expect(await done(text, "stairs")).toMatchObject({ score: 100, report: { failure: { input: "37" } } });
});

test("arrays for r up to 100 get that part of the score, and are told how far they reach", async () => {
  const judgement = await done(listing("triangle").replaceAll("1005", "105"), "triangle");
  expect(judgement.tests.slice(0, 6).map(({ verdict }) => verdict)).toEqual(Array(6).fill("accepted"));
  expect(judgement).toMatchObject({ verdict: "out-of-bounds" });
  expect(judgement.report.rightUpTo).toBeLessThanOrEqual(105);
  expect(describe(judgement, "zh").input).toMatch(/共 1\d\d 行/);
  expect(describe(judgement, "zh").summary).toMatch(/行数不超过 1\d\d 的都对；这道题最大到 1000/);
});

test("a program for another problem is told so, and none of its lines is blamed", async () => {
  const judgement = await judged(listing("triangle"));
  expect(judgement).toMatchObject({ meantFor: "triangle", findings: [] });
  expect(judgement.report.suspects).toEqual([]);
  expect(describe(judgement, "zh").summary).toContain("“数字三角形”");
});

test("an int fits only the smaller limits, and is still told what the larger need", async () => {
  const text = program({ globals: "int f[30][30];", print: 'printf("%d", f[n][m]);' });
  expect(await done(text, "pawn")).toMatchObject({ meantFor: "pawn15", findings: [{ repair: { line: 2 } }] });
  const older = await done(text, "pawn15");
  expect(older).toMatchObject({
    verdict: "accepted",
    meantFor: undefined,
    exhaustive: true,
    searched: 57_600,
  });
});

test("a wrong program still fits best the problem whose input it reads", async () => {
  const fitsOf = (text) => examiner.fits(examiner.compile(text, {}));
  expect(fitsOf(listing("peanuts"))).toMatchObject({ peanuts: 1 });
  // It prints the 0 that many a board of 过河卒 has for its answer.
  expect(fitsOf('#include <cstdio>\nint main() { int n; scanf("%d", &n); puts("0"); }')).toMatchObject({
    pawn: 0,
    stairs: 0.5,
  });
  const { triangle, ...others } = fitsOf(listing("triangle").replace("max(rt, lf)", "rt + lf + 1"));
  expect(triangle).toBeGreaterThanOrEqual(readingFit);
  expect(triangle).toBeLessThan(1);
  expect(Math.max(...Object.values(others))).toBeLessThan(readingFit);
});

const vastToll = (before) =>
  `#include <cstring>\n${listing("toll")}`.replace(
    "int main() {",
    `int vast[10000][10000];\nint main() { ${before}`,
  );

test("only the pages of a vast array that are written count, as on Luogu, with a note", async () => {
  const judgement = await scored(
    vastToll("for (int i = 0; i < 10000; i++) vast[i][i] = 1;"),
    undefined,
    "toll",
  );
  expect(judgement).toMatchObject({ score: 100, notes: [{ kind: "unused-memory", subject: "381" }] });
});

test.each([
  "memset(vast, 0, sizeof vast);",
  "for (int i = 0; i < 10000; i++) for (int j = 0; j < 10000; j += 500) vast[i][j] = 1;",
  "memset(vast, 1, 100 << 20); memset(new char[50 << 20], 1, 50 << 20);",
])("a vast array is over the limit after %s", async (before) => {
  expect(await judged(vastToll(before), { problem: "toll", stage: "observed" })).toMatchObject({
    verdict: "crash",
    findings: [{ kind: "huge-array", element: "vast" }],
    report: { failure: { run: { cause: "memory-limit" } } },
  });
});

test("a vast array starts each run as zeros, however it was written", async () => {
  const text = `#include <cstdio>
#include <cstring>
char a[80 << 20]; double d[1 << 20]; float f[1 << 20];
int main() {
  int sum = d[9] + f[9];
  for (int i = 0; i < 1 << 20; i++) sum += a[i];
  fread(a + 20000, 1, 1 << 20, stdin);
  memset(a + 100000, 1, 9000); memcpy(a + 200000, a + 100000, 9000);
  *(long long *)(a + 4093) = -1; *(short *)(a + 300000) = 1; a[400000] = 2; d[9] = 1.5; f[9] = 2.5;
  printf("%d %c %d %g %s", sum, a[20000], a[208999] + a[4100] + a[400000], d[9] + f[9], "@a");
}`;
  await judged(text, { problem: "stairs", stage: "compiled" });
  const runs = ["7".repeat(30_000), "8"].map((input) => examiner.run(input, "").printed);
  expect(runs).toEqual(["0 7 2 4 @a", "0 8 2 4 @a"]);
});
