import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describe, reasonOf } from "../../../web/judge/describe.ts";
import { prepare } from "../../../web/toolchain/program.ts";
import { dialectOf } from "../../../web/toolchain/source.ts";
import { judgeCases } from "../../support/judge-cases.js";
import { compiler, judged, program, scored, summary } from "../../support/judging.js";

const asPair = ({ kind, line }) => [kind, line];
const scoredFile = (name) => scored(readFileSync(`tests/programs/${name}`, "utf8"), dialectOf(name));

test.each(judgeCases)("as under g++: $name", async ({ text, dialect, verdict, error, finding, notes }) => {
  const judgement = await judged(text, { dialect });
  expect(judgement.error && asPair(judgement.error), judgement.error?.message).toEqual(error);
  if (error) return;
  expect(judgement.verdict).toBe(verdict);
  expect(judgement.findings.map(summary)).toEqual(finding ? [finding.join(" ")] : []);
  expect(judgement.notes.map(asPair)).toEqual(notes);
});

test.each([
  ["stray-read.cpp", 15, "out-of-bounds"],
  ["stray-write.cpp", 13, "accepted"],
])("%s is scored with its arrays padded, and is not called right", async (name, line, verdict) => {
  const judgement = await scoredFile(name);
  expect(judgement).toMatchObject({ verdict, score: 100, findings: [{ line }] });
  expect(describe(judgement, "en").title).toMatch(/out of bounds/i);
});

test("an index just outside any kind of array meets zeros, and spoils no neighbour", async () => {
  const names = ["g", "h", "s", "a", "v"];
  const text = program({
    globals: "int g[3][3] = {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}, h[30][3] = {{1}};",
    before: "static int s[3][3]; int a[3][3] = {}, v[n][3]; s[0][0] = a[0][0] = v[0][0] = 1; int found = 0;",
    fill: names.map((name) => `found += ${name}[-2][0]++ + ${name}[sizeof ${name} / 12 + 1][2]++;`).join(" "),
    print: `printf("%d %d", found, ${names.map((name) => `${name}[0][0]`).join(" + ")});`,
  });
  expect(prepare(compiler, text).run("3 3 3 3").printed).toBe("0 5");
});

test("a local that was never set is neither 0 nor -1, whatever its type", async () => {
  const text = program({
    before:
      "int i, small[2], v[n]; long long big[99]; bool b, all[9]; double d, row[9]; struct { char c; } s;",
    fill: "",
    print:
      'printf("%x %x %x %llx %d %d %d %d %d", i, small[1], v[0], big[98], b, all[8], d < -1e9, row[8] < -1e9, s.c);',
  });
  expect(prepare(compiler, text).run("3 3 3 3").printed).toBe(
    "cdcdcdcd cdcdcdcd cdcdcdcd cdcdcdcdcdcdcdcd 1 1 1 1 -51",
  );
  expect((await scoredFile("unset-memo.cpp")).score).toBeLessThan(100);
});

test("a loop that reads on for ever is that, though it then indexes by what it did not read", async () => {
  const main = "int main() { for (;;) {";
  const text = program({ main, before: "bool no[30][30]; no[x][y] = true;", end: "x = y = -1; } }" });
  const { verdict, report } = await judged(text, { stage: "quick" });
  expect([verdict, reasonOf(report.failure)]).toEqual(["output-limit", "waits-for-input"]);
});

test("only a program whose every failure has a controlled B is told that its judge may not test that", async () => {
  const { verdict, score, notes } = await scoredFile("long-table.c");
  expect([verdict, score]).toEqual(["wrong-answer", 90]);
  expect(notes.map(asPair)).toEqual([
    ["controlled-target", undefined],
    ["windows-long", 4],
  ]);
  const twoFaults = readFileSync("tests/programs/long-table.c", "utf8").replace("long t", "int t");
  expect((await scored(twoFaults, "c")).notes).toEqual([]);
});

test("the types of windows.h are known, with a note", async () => {
  const { score, notes } = await scoredFile("windows-types.c");
  expect([score, notes.map(asPair)]).toEqual([100, [["windows-only", 3]]]);
});

test("what g++ has and this compiler lacks is not the program's fault", async () => {
  const text = program({ head: "#include <bits/extc++.h>", before: "__gnu_cxx::rope<int> r;" });
  const judgement = await scored(text);
  expect(judgement.error).toMatchObject({ kind: "unsupported", subject: "rope" });
  expect(describe(judgement, "en").title).toBe("Not judged");
});
