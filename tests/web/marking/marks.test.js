import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { describe } from "../../../web/judge/describe.ts";
import { abridged } from "../../../web/marking/abridging.ts";
import { noClass } from "../../../web/marking/class.ts";
import { csvHead, csvMark, csvUnmarked } from "../../../web/marking/csv.ts";
import { doJob } from "../../../web/marking/mark.ts";
import { reportCardsPage } from "../../../web/marking/report-cards.ts";
import { rowOf } from "../../../web/marking/row.ts";
import { tableOf } from "../../../web/marking/table.ts";
import { tally } from "../../../web/marking/tally.ts";
import { eitherIo } from "../../../web/toolchain/files.ts";
import { engine, examiner, program } from "../../support/judging.js";

const texts = {
  narrow: program({ globals: "int f[30][30];", print: 'printf("%d", f[n][m]);' }),
  broken: "int main() {\n  return 0；\n}",
  // The pack has no board of two rows.
  lucky: program({ print: 'printf("%lld", f[n][m] + (n == 1));' }),
  short: readFileSync("tests/programs/loop-stops-short.cpp", "utf8"),
};
const marks = {};
const marked = async (text, problem = "pawn", isScored = true) =>
  (await doJob(examiner, { file: "zu.cpp", text, problem, io: eitherIo, isScored })).mark;

beforeAll(async () => {
  for (const [pupil, text] of Object.entries(texts)) marks[pupil] = await marked(text);
});

test("the score is ten for each of the pack's tests that the program passes", () => {
  const fitting = engine
    .pack(1, false)
    .tests.filter((board) => engine.inspect(board, board.target).count < 2 ** 31);
  expect(fitting.length).toBeLessThan(10);
  expect(marks.narrow.score).toBe(10 * fitting.length);
  expect(marks.broken.score).toBe(0);
});

test("the score that comes first is the one that comes with the findings", async () => {
  for (const [pupil, text] of Object.entries(texts))
    expect((await marked(text, "pawn", false)).score, pupil).toBe(marks[pupil].score);
});

test("full marks do not hide a failure elsewhere", () => {
  expect(marks.lucky.score).toBe(100);
  expect(rowOf(marks.lucky, "zh")).toMatchObject({
    isClean: false,
    verdict: "满分，但别的输入不对：答案错误 WA",
  });
});

test("an examiner that throws costs one mark, and throws nothing", async () => {
  const failing = {
    compile() {
      throw new RangeError();
    },
  };
  const { mark } = await doJob(failing, { file: "a.cpp", text: "", problem: "pawn", io: eitherIo });
  expect(rowOf(mark, "en").verdict).toBe("Not judged");
});

test("the tally puts mistakes, with their lessons, before the verdicts of programs that have none", () => {
  const cells = ["broken", "short", "narrow", "narrow"].map((pupil) => ({
    work: { owner: { pupil }, mark: marks[pupil] },
  }));
  expect(
    tally([{ gap: "absent" }, ...cells], "zh").map(({ name, mistake, pupils }) => [
      name,
      mistake?.lesson,
      pupils,
    ]),
  ).toEqual([
    ["没开 long long", "range", ["narrow", "narrow"]],
    ["循环的终点不对", "order", ["short"]],
    ["编译错误 CE", undefined, ["broken"]],
  ]);
});

test("a mark on a huge input is stored small, and reads the same", async () => {
  const right = readFileSync("tests/slips/right/triangle/upwards-from-zero.c", "utf8");
  const mark = await marked(right.replace(/\[10\d\d\]/g, "[305]"), "triangle");
  expect(JSON.stringify(mark).length).toBeGreaterThan(100_000);
  expect(JSON.stringify(abridged(mark)).length).toBeLessThan(10_000);
  expect(describe(abridged(mark).judgement, "zh").summary).toBe(describe(mark.judgement, "zh").summary);
  expect(rowOf(abridged(mark), "zh").remark.text).toBe(rowOf(mark, "zh").remark.text);
});

test("a report card has the score, the board, the line and why, all as text, and no other line", async () => {
  const text = readFileSync("tests/programs/own-cell-unmarked.cpp", "utf8").replace(
    /$/gm,
    " // </pre><script>",
  );
  const entries = [{ file: "<img src=x>.cpp", text, round: 0, marks: [await marked(text)] }];
  const page = reportCardsPage(
    tableOf({ ...noClass, entries, problem: "pawn", roster: ["<img src=x>", "赵六"] }),
    "zh",
  );
  expect(page).not.toMatch(/<img|<script|long long/);
  expect(page).toContain("&#60;img src=x&#62;");
  expect(page).toMatch(
    /\d0 分.*第 11 行：漏了马自己站的点.*<i>11<\/i> for.*&#60;\/pre.*马<\/td>.*赵六.*未交/s,
  );
});

test("the CSV starts with a byte order mark, and gives a compile error its line", () => {
  expect(csvHead("zh")).toBe("\ufeff姓名,分数,结果,错误,出错的输入,行号,说明,文件\r\n");
  expect(csvMark("broken", "broken/zu.cpp", marks.broken, "zh")).toMatch(
    /^broken,0,编译错误 CE,,,2,"?第 2 行：.*,broken\/zu.cpp\r\n$/,
  );
});

test.each([
  ["=1+1", "'=1+1"],
  ["+86", "'+86"],
  ["-x", "'-x"],
  ["@me", "'@me"],
  [' =SUM(A1,"x")', `"' =SUM(A1,""x"")"`],
  ["a\n=1", "a\ufffd=1"],
  ["007", "'007"],
  ["3-12", "'3-12"],
  ["202401020304050607", "'202401020304050607"],
  ["1E+5", "'1E+5"],
  ["1,000", `"'1,000"`],
  ["TRUE", "'TRUE"],
  ["12", "12"],
  ["张三", "张三"],
])("the name %j is written as %j", (pupil, field) => {
  const line = csvUnmarked(
    { pupil, works: [], skipped: [{ file: "zu.py", reason: "other-language" }] },
    "zh",
  );
  expect(line).toBe(`${field},,没有评测,,,,只能批改 C 和 C++,zu.py\r\n`);
});

test("a program that passes with a file of its own has that in its row", async () => {
  const text = program({ main: 'int main() { freopen("in.txt", "r", stdin);' });
  const mark = await marked(text);
  expect([mark.score, rowOf(mark, "en").remark.text]).toEqual([100, expect.stringContaining("in.txt")]);
});
