// Real programs through the real compiler. tests/web/judge/programs.test.js checks the lines of many more.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findingKinds } from "../../../web/engine/ids.ts";
import { describe } from "../../../web/judge/describe.ts";
import { Examiner } from "../../../web/judge/examiner.ts";
import { edited, findingOf } from "../../../web/judge/finding.ts";
import { describeFinding } from "../../../web/judge/finding-words.ts";
import { tableAfter } from "../../../web/judge/replay.ts";
import { compiler, engine, examiner, judged, program } from "../../support/judging.js";
import { sixtyPoints } from "../../support/sixty-points.js";

const source = (name) => readFileSync(`tests/programs/${name}.cpp`, "utf8");

test.each([
  ["right-vector-shifted", "ways[7][9]", false],
  ["right-from-b", "g[0][0]", true],
  ["right-one-row", "hang[8]", false],
  ["right-memo-minus-one", "jiyi[6][8]", false],
])("the table of %s is put on the board", async (name, element, isOnward) => {
  await judged(source(name));
  const { printed, table } = await examiner.replay("6 8 4 0");
  expect(printed).toBe("1617");
  expect(table).toMatchObject({ isOnward, firstWrongCell: undefined, firstWrongWrite: undefined });
  for (const { value, truth } of table.entries) expect(value).toBe(truth);
  const last = table.writes.at(-1);
  expect(last).toMatchObject({ element, value: "1617", cell: isOnward ? [0, 0] : [6, 8] });
  expect(last.reads.map(String).sort()).toEqual(isOnward ? ["0,1", "1,0"] : ["5,8", "6,7"]);
  expect(tableAfter(table, 1)).toEqual([table.writes[0]]);
});

test("a dropped mark is traced to its guard, and the advice mends the program", async () => {
  const text = source("guard-strict-upper");
  const { findings, report } = await judged(text);
  const [{ cell, repair }] = await examiner.repairs();
  expect(findings).toMatchObject([{ kind: "unmarked", line: 15 }]);

  const { table, marks } = await examiner.replay(report.failure.input);
  expect(marks).not.toContainEqual(cell);
  expect(table.writes[table.firstWrongWrite].cell).toEqual(cell);

  expect(await judged(edited(text, repair))).toMatchObject({ verdict: "accepted", findings: [] });
});

test("a board that cannot be traced has no replay", async () => {
  await judged(source("right-from-b"));
  expect(await examiner.replay("31 2 0 0")).toBeUndefined();
});

test.each(findingKinds)("%s is one sentence in each language", (kind) => {
  const figures = { cell: [1, 2], other: [0, 2], name: "f", element: "f[1][2]", value: "5", truth: "3" };
  const finding = findingOf({ kind, line: 7, input: "2 2 5 5", ...figures });
  expect(describeFinding(finding, { problem: "pawn", input: "6 6 3 3" }, "zh")).toMatch(
    /^输入 2 2 5 5 时，[^。]+。$/,
  );
  expect(describeFinding(finding, { problem: "pawn", input: "6 6 3 3" }, "en")).toMatch(
    /^With the input 2 2 5 5, [^.\p{Script=Han}]+\.$/u,
  );
});

test("the first wrong cell is the one that the first wrong write filled", async () => {
  await judged(sixtyPoints);
  const { table } = await examiner.replay("6 6 2 1");
  expect(table.firstWrongCell).toEqual([0, 1]);
  expect(table.writes[table.firstWrongWrite].cell).toEqual([0, 1]);
});

test.each([
  ["textbook", "for(int i=0;i<=n && !v[i][0];i++) f[i][0]=1;"],
  ["int-return", "long long go(int r, int c) {"],
  ["array-sixteen-wide", "long long b[30][30];"],
  ["jump-table-sign", "int dy[9]={0,2,1,-1,-2,-2,-1,1,2};"],
  ["reads-in-wrong-order", "cin >> n >> m >> x >> y;"],
  ["break-for-continue", "if(stop[i][j]) continue;"],
  ["wrong-cell-printed", "cout<<f[n+1][m+1]<<endl;//输出答案"],
  ["prints-minus-one", "cout << (w[R][C] < 0 ? 0 : w[R][C]) << endl;"],
])("the repair of %s is a whole line", async (name, line) => {
  await judged(source(name));
  const [{ repair }] = await examiner.repairs();
  expect(repair.text.trim()).toBe(line);
});

test("an edit that compiles and does not mend the failure is no repair", async () => {
  await judged(program({ globals: "int f[30][30];", print: 'printf("%d\\n", f[n][m]);' }));
  expect(await examiner.repairs()).toMatchObject([{ kind: "narrow-variable", repair: undefined }]);
});

test("a tracer that throws says so, and the verdict stands", async () => {
  const failing = {
    translate: (...args) => compiler.translate(...args),
    build: (ir, options) => (options ? Promise.reject(new Error("no tracer")) : compiler.build(ir)),
  };
  let last;
  for await (last of new Examiner(engine, failing).judge(sixtyPoints)) if (last.stage === "findings") break;
  expect(last).toMatchObject({ verdict: "wrong-answer", findings: [] });
  expect(describe(last, "en").findings[0].text).toContain("no tracer");
});
