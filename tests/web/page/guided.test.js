// 自己写: what its blanks ask for is what ticks each stage.

import { expect, test } from "vitest";
import { problemIds, problemRules } from "../../../web/engine/ids.ts";
import { isFromSkeleton } from "../../../web/judge/progress.ts";
import { actedOut } from "../../../web/page/tabs/workbench/guided/acting.ts";
import { blank, choicesIn, Template } from "../../../web/page/tabs/workbench/guided/template.ts";
import { firstBoard } from "../../../web/problems/boards.ts";
import { offerings } from "../../../web/problems/offering.ts";
import { defaultScene } from "../../../web/scene/scene.ts";
import { unmarked } from "../../../web/text/marks.ts";
import { engine, examiner, judged, scored, twoRows } from "../../support/judging.js";

const problems = problemIds.filter((problem) => offerings[problem].listings === problem);

async function progressOf(text, problem) {
  expect(await judged(text, { problem, stage: "compiled" })).toEqual({ stage: "compiled" });
  return examiner.progress();
}

const ticked = (progress) => progress.filter(({ isDone }) => isDone).map(({ stage }) => stage);

test.each(problems)(
  "each stage of %s, put into the program so far, ticks itself and no later one",
  async (problem) => {
    const template = Template.of(problem, "zh");
    let text = template.program(() => "empty");
    const stages = (await progressOf(text, problem)).map(({ stage }) => stage);
    expect(stages).toEqual([...template.stages, "large"]);
    expect(text.split("\n")[template.firstPlace - 2]).toContain("// 1. 读入");
    for (const [index, stage] of template.stages.entries()) {
      expect([choicesIn(text), choicesIn(template.within(text, stage, "blanks"))]).toEqual([
        undefined,
        expect.stringContaining(" | "),
      ]);
      text = template.within(text, stage, "solved");
      expect(ticked(await progressOf(text, problem)), stage).toEqual(stages.slice(0, index + 1));
    }
    expect(text).toBe(template.program(() => "solved"));
    const last = Template.forLargeInputs(problem, "zh")?.program(() => "solved") ?? text;
    expect(await scored(last, undefined, problem)).toMatchObject({ score: 100, findings: [], notes: [] });
  },
);

test("the choices are written above the blanks, and a stage whose comment is gone has no place", () => {
  const template = Template.of("pawn", "en");
  const skeleton = Template.of("pawn", "zh").program(() => "empty");
  expect(template.within(skeleton, "boundary", "blanks")).toContain(
    `// Fill each blank with one of: 0  |  1\n    if (!blocked[0][0]) f[0][0] = ${blank};\n    // 4. 填第 0 行`,
  );
  expect(template.within(skeleton.replace("// 4.", "//"), "boundary", "blanks")).toBeUndefined();
  expect([isFromSkeleton(skeleton), isFromSkeleton("int main() {} // ____")]).toEqual([true, false]);
});

const afterMarks = (code) =>
  Template.of("pawn", "en")
    .program((stage) => (["input", "marks"].includes(stage) ? "solved" : "empty"))
    .replace("    return 0;", `${code}\n    return 0;`);

test.each([
  ["edges of ones", "for (int i = 0; i <= 20; i++) f[i][0] = f[0][i] = 1;", "1"],
  [
    "a seed that is written over",
    "f[0][0] = 1; for (int y = 0; y <= m; y++) f[0][y] = y ? f[0][y - 1] : 0;",
    "0",
  ],
])("with %s, half a program is stuck at the row, and shows a wrong number", async (_name, code, value) => {
  const next = (await progressOf(afterMarks(code), "pawn")).find(({ isDone }) => !isDone);
  expect(next.stage).toBe("row");
  const { table } = await examiner.replay(next.counterexample || "6 6 3 3");
  expect(table.writes.find(({ isWrong }) => isWrong)).toMatchObject({ value, cell: [0, expect.any(Number)] });
});

test.each([
  ["stairs", "f[1] = 1; f[2] = 2;", [false, false]],
  ["triangle", "f[1][1] = 1;", [true]],
])("in %s, the board shows the base cases %s, and which are wrong", async (problem, code, areWrong) => {
  const text = Template.of(problem, "en").program((stage) => (stage === "input" ? "solved" : "empty"));
  await progressOf(text.replace("return 0;", code), problem);
  const { table } = await examiner.replay(problemRules[problem].sample.trim());
  expect(table.writes.map(({ isWrong }) => isWrong)).toEqual(areWrong);
});

test.each([
  [
    "pawn",
    "f[x][y] = f[x - 1][y] + f[x][y - 1]",
    "f[x][y] = f[x - 1][y] + f[x - 1][0]",
    "transition",
    [1, 3],
  ],
  ["grid", "int y = 1; y <= w; y++) {", "int y = 2; y <= w; y++) {", "transition", [2, 1]],
  ["triangle", "x = 3; x <= r", "x = 3; x <= x", "transition", undefined],
  ["stairs", "i = 2", "i = 1", "transition", undefined],
  [
    "toll",
    "int x = 1; x <= n; x++) {\n        for (int y = 1; y <= n",
    "int x = 0; x < n; x++) {\n        for (int y = 0; y < n",
    "input",
    undefined,
  ],
  ["grid", "cin >> a[x][y]", "cin >> a[x][y - 1]", "input", undefined],
  ["toll", "cin >> a[x][y]", "cin >> f[x][y]", "input", undefined],
  ["grid", "for (int y = 1; y <= w; y++) cin >> a[x][y]", "cin >> a[x][x]", "input", undefined],
  ["pawn", "hx >> hy", "hy >> hx", "input", undefined],
  ["stairs", "cin >> n", "int a; cin >> a; f[0] = n", "input", undefined],
  ["peanuts", "r >> c", "c >> r", "input", undefined],
  ["pawn", "f[0][0] = 1", "f[1][1] = 1", "boundary", undefined],
  ["stairs", "f[0] = 1", "f[0] = 0", "boundary", [0, 0]],
  ["peanuts", "f[1][1] = a[1][1]", "f[1][1] = 2", "boundary", [0, 0]],
])("in %s, a slip from %s to %s unticks only its own stage", async (problem, right, wrong, stage, cell) => {
  const template = Template.of(problem, "en");
  const isWritten = (each) => template.stages.indexOf(each) <= template.stages.indexOf(stage);
  const text = template.program((each) => (isWritten(each) ? "solved" : "empty")).replace(right, wrong);
  const next = (await progressOf(text, problem)).find(({ isDone }) => !isDone);
  expect([next.stage, template.isAttempted(text, stage)]).toEqual([stage, true]);
  if (!cell) return;
  const { table } = await examiner.replay(next.counterexample);
  const firstWrong = table.writes.find(({ isWrong }) => isWrong)?.cell ?? table.firstWrongCell;
  expect([table.writes[0].cell, firstWrong]).toEqual([[0, 0], cell]);
});

test("the skeleton's first few marks are shown as marks, and not as a table", async () => {
  const text = Template.of("pawn", "en").program((stage) => (stage === "input" ? "solved" : "empty"));
  await progressOf(text.replace("return 0;", "blocked[hx][hy] = blocked[hx + 1][hy + 2] = true;"), "pawn");
  const { marks, table } = await examiner.replay("6 6 3 3");
  expect([marks.map(String), table]).toEqual([["3,3", "4,5"], undefined]);
});

test("big integers that print their steps have a whole table, and no digit is taken for a count", async () => {
  const text = Template.forLargeInputs("stairs", "en")
    .program(() => "solved")
    .replace("f[0][0] = 1;", "f[2][0] = 2;")
    .replace("int i = 2", "int i = 3")
    .replace("int carry", "cout << i << endl; int carry");
  const progress = await progressOf(text, "stairs");
  expect(progress.find(({ isDone }) => !isDone).stage).toBe("output");
  expect((await examiner.replay("24")).table).toBeUndefined();
});

test("two rolling rows that keep a wall's old count are still seen to fill every row", async () => {
  const text = twoRows("if (c == '.') f[i & 1][j] = f[(i - 1) & 1][j] + f[i & 1][j - 1];", "f[h & 1][w]");
  await progressOf(text, "grid");
  const { table } = await examiner.replay("2 2\n..\n#.");
  expect(table.entries.map(({ cell, value }) => `${cell}=${value}`)).toEqual(["0,0=1", "0,1=1", "1,1=2"]);
});

test("a program that reads with commas is seen to leave three numbers unread", async () => {
  await progressOf("#include <iostream>\nint main() { int n, m, x, y; std::cin >> n, m, x, y; }", "pawn");
  expect(await examiner.replay("6 6 3 3")).toMatchObject({ unreadNumbers: 3 });
});

test.each([
  [
    "pawn",
    "input",
    [
      [4, 5],
      [1, 4],
    ],
    "马在(1,\u00a04)",
  ],
  ["pawn", "row", [0, 1, 2, 3, 4, 5].map((y) => [0, y]), "(0,\u00a05)"],
  [
    "triangle",
    "row",
    [
      [0, 0],
      [1, 0],
      [1, 1],
    ],
    "(2,\u00a02)",
  ],
  [
    "stairs",
    "boundary",
    [
      [0, 0],
      [0, 1],
    ],
    "第 1 级",
  ],
])("%s's %s is acted out on the cells of that stage", (problem, stage, cells, lastWords) => {
  const board = offerings[problem].telling ?? firstBoard(problem);
  const request = { engine, window: { first: [0, 0], last: board.target }, withText: true, language: "zh" };
  const steps = cells.map((_, step) =>
    actedOut(stage).present({ ...request, scene: { ...defaultScene, problem, board, step: BigInt(step) } }),
  );
  expect(steps.map(({ focus }) => [...focus])).toEqual(cells);
  expect(steps[0].player.total).toBe(BigInt(cells.length));
  expect(unmarked(steps.at(-1).sentences.join())).toContain(lastWords);
});
