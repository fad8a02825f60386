import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describe } from "../../../web/judge/describe.ts";
import { csvList } from "../../../web/marking/csv.ts";
import { slipsPage } from "../../../web/marking/slips.ts";
import { tableOf } from "../../../web/marking/table.ts";
import { decodeSession } from "../../../web/page/state/session.ts";

/** As the page of release 1.0.0 wrote it. It is never edited. */
const released = readFileSync("tests/support/session-1.txt", "utf8");

function opened(change = () => {}) {
  const session = JSON.parse(released);
  change(session.state.slices.coach.marking);
  return tableOf(decodeSession(JSON.stringify(session)).state.work.class.roll);
}

/** 张三's program prints 2 on `1 3 1 0`, where the count is 1. */
function sentencesFor(findings, language = "en") {
  const { works } = opened(({ marks }) => Object.assign(marks[2].judgement, { findings }));
  return describe(works[2].mark.judgement, language).findings.map(({ text }) => text);
}

const traced = (kind, more) => ({
  ...{ kind, line: 7, input: "1 3 1 0", isElsewhere: false, other: [2, 3], value: "5", truth: "9" },
  ...{ name: "f", element: "f[1][2]", cell: [1, 2], ...more },
});

test("a released class has its marks, and nothing is left to run", () => {
  const table = opened();
  expect(table.rows.map(({ pupil, total }) => [pupil, total])).toEqual([
    ["李四", 70],
    ["王五", 0],
    ["张三", 50],
    ["赵六", undefined],
  ]);
  expect(table.works.filter(({ job }) => job)).toEqual([]);
  expect(csvList(table, "zh")).toMatch(
    /1 3 1 0,17,"第 17 行：a\[0\]\[3\] 被直接定为 1，但 \(0,\s3\) 的路径条数应该是 0。"/,
  );
  expect(slipsPage(table, "zh")).toContain("if (!h[0][j]) a[0][j] = 1;");
});

test("what had no mark is still to be marked, and two programs of one name keep their rows", () => {
  const { works, rows } = opened(({ submissions }) =>
    submissions.push({ ...submissions[0], text: "// late" }),
  );
  expect(works.flatMap(({ job }) => job ?? [])).toEqual([
    { file: "李四.c", text: "// late", problem: "pawn" },
  ]);
  expect(rows.slice(0, 2).map(({ pupil, total }) => [pupil, total])).toEqual([
    ["李四", 70],
    ["李四 (2)", undefined],
  ]);
});

test.each([
  [
    { kind: "out-of-bounds", line: 7, input: "20 20 4 0", index: 21, length: 21 },
    /20 20 4 0, \[21\] is outside the array \(its size is 21\)/,
  ],
  [{ kind: "out-of-bounds", line: 7, input: "1 3 1 0" }, /^Line 7: \[…\] is outside the array, /],
  [{ kind: "huge-array", line: 7, name: "f", megabytes: 762.94 }, /^Line 7: The array f takes 763 MB/],
  [{ kind: "scanf-argument", line: 7, type: "long long *" }, /^Line 7: The format .* the type long long:/],
  [{ kind: "scanf-argument", line: 7, type: "int" }, /needs & before it/],
  [{ kind: "divided-by-zero", line: 7 }, /^Line 7: The divisor here is 0/],
  [{ kind: "empty-body", line: 7 }, /^Line 7: A ; comes/],
  // `truth` was that element's count, and not the answer.
  [traced("narrow-value", { name: "", element: "" }), /^(?!.*answer).*long long/],
  [traced("narrow-variable"), /^(?!.*answer).*long long/],
  [traced("no-output", { truth: "0" }), /^Line 7: The answer is 1,/],
  [
    traced("no-output", { truth: "0", input: "2 2 9 9", isElsewhere: true }),
    /^(?!.*is 0)Line 7: With the input 2 2 9 9/,
  ],
  [traced("unmarked", { repair: [{ from: "x>0", to: "x>=0" }] }), /never marked; a change to a comparison/],
  [
    traced("skipped", { repair: [{ from: "j<=n", to: "j<=m" }] }),
    /should be 9; a change to a variable's name/,
  ],
  [traced("skipped", { repair: [] }), /should be 9\.$/],
])("%j still reads truly", (finding, sentence) => {
  expect(sentencesFor([finding])).toEqual([expect.stringMatching(sentence)]);
});

const tracedKinds = `plain-search plain-queue memo-ignored memo-unset no-return endless-recursion endless-loop
  endless-input out-of-bounds small-array narrow-variable narrow-value uninitialised input-order no-output extra-output
  misprinted wrong-output marker-printed marker-added unmarked wrongly-marked marks-misplaced mark-erased blocked-counted
  skipped overwritten constant-count wrong-source stale read-early missing-source wrong-count wrong-answer`.split(
  /\s+/,
);

test.each(["zh", "en"])("every released kind has a sentence with no gap in it, in %s", (language) => {
  const findings = tracedKinds.map((kind) => traced(kind));
  const sentences = sentencesFor(findings, language);
  expect(sentences).toHaveLength(34);
  expect(
    sentences.filter((text) => /undefined|NaN|\[object|\s\s|\s[，。,.]|(输入|input) 1 3/.test(text)),
  ).toEqual([]);
});

test("a failure that had no finding admits it", () => {
  expect(sentencesFor([])).toEqual(["No line was found to blame."]);
});
