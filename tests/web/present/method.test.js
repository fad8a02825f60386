import { describe, expect, test } from "vitest";
import { cellsIn, listCells } from "../../../web/engine/cells.ts";
import { problemRules } from "../../../web/engine/ids.ts";
import { method, methodSteps } from "../../../web/present/lessons/method.ts";
import { firstBoard } from "../../../web/problems/boards.ts";
import { unmarked } from "../../../web/text/marks.ts";
import { engine, lookAt, shownAt } from "../../support/showing.js";
import { boards, miscoloured, numbersOn, shownOn } from "./lesson-boards.js";
import { key, plainCount, plainFlawed, plainSteps } from "./plain-lessons.js";

const steps = methodSteps(firstBoard("pawn")).map(([part, flaw], index) => ({
  part,
  flaw,
  step: BigInt(index),
}));
const stepOf = (part) => steps.find((step) => step.part === part).step;
const at = (board, step, scene, language) =>
  shownOn(board, { lesson: "pull", step, ...scene }, { source: method, language });

const meanings = {
  state: /^状态：f\[x\]\[y\] 表示从 A 走到|^State: f\[x\]\[y\] is the number of paths from A/,
  transition: /^(转移|Transition).*f\[x\]\[y\] = f\[x-1\]\[y\] \+ f\[x\]\[y-1\]/,
  boundary: /^(边界|Base cases).*f\[0\]\[0\] = 1/,
  order: /从上到下.*从左到右|from the top, and left to right/,
  "yes-or-no": /能不能走到|it can be reached/,
  "above-only": /只看上面，从左边来|only above is looked at.*from the left/,
  "no-start": /不给 f\[0\]\[0\] 填数|f\[0\]\[0\] is never set/,
  "edge-ones": /最上面一行和最左边一列|top row and the left column/,
  backwards: /倒着填|run back from B/,
};

test.each(["zh", "en"])("each step says its part or its flaw, and lights that part, in %s", (language) => {
  expect(new Set(steps.map(({ flaw }) => flaw))).toEqual(new Set(["none", ...problemRules.pawn.flaws]));
  for (const { part, flaw, step } of steps) {
    const { sentences, lit } = at(boards[0], step, {}, language);
    expect(unmarked(sentences[0])).toMatch(meanings[flaw === "none" ? part : flaw]);
    expect(miscoloured(sentences[0])).toEqual([]);
    expect(lit).toEqual([part]);
  }
});

describe.each(boards)("on $name", (board) => {
  const truth = plainFlawed(board, "none");
  const filling = plainSteps("pull", board);

  test("the parts are shown on the true table", () => {
    const state = at(board, stepOf("state"));
    const example = filling.find(({ cell }) => state.focus && key(cell) === key(state.focus));
    expect(numbersOn(state)).toEqual(truth);
    expect(example !== undefined).toBe(filling.slice(1).some(({ answer }) => answer > 0));
    expect(state.sum).toBe(example && `${example.slot} = <b>${example.answer}</b>`);

    const { moves, sum } = at(board, stepOf("transition"));
    expect({ moves, sum }).toEqual({ moves: example?.moves, sum: example?.sum });

    const boundary = at(board, stepOf("boundary"));
    const blocked = filling.filter(({ happened }) => happened.endsWith("blocked")).map(({ cell }) => cell);
    const care =
      blocked.length > 0
        ? blocked
        : filling
            .slice(1)
            .map(({ cell }) => cell)
            .filter((cell) => cell.includes(0));
    const given = [[0, 0], ...care].map((cell) => [key(cell), truth[key(cell)]]);
    expect(boundary.rings).toEqual(care);
    expect(numbersOn(boundary)).toEqual(Object.fromEntries(given));

    const order = at(board, stepOf("order"));
    const { numbers } = example ?? filling[0];
    const path = listCells(order.path).map(key);
    expect(numbersOn(order)).toEqual(numbers);
    expect(path).toEqual(Object.keys(numbers).slice(-path.length));
  });

  test("each flaw gives the table and the output of a plain program with it", () => {
    for (const { flaw, step } of steps.filter(({ flaw }) => flaw !== "none")) {
      const shown = at(board, step);
      const table = plainFlawed(board, flaw);
      const isWrong = (cell) => table[key(cell)] !== truth[key(cell)];
      const [printed, count] = [table[key(board.target)], plainCount(board)];
      expect(numbersOn(shown), flaw).toEqual(table);
      expect([...shown.cells.wrong]).toEqual(cellsIn(shown.window).map(isWrong).map(Number));
      expect(shown.focus).toEqual(cellsIn(shown.window).find(isWrong));
      expect(unmarked(shown.sentences[1])).toMatch(
        printed === count ? "碰巧还是对的" : `程序输出 ${printed}，正确答案是 ${count}。`,
      );
      if (printed === count) {
        const moved = shown.offer.action(lookAt({ lesson: "pull", step }).request.scene);
        expect(shownAt(moved, { source: method }).sentences[1]).toContain("正确答案是");
      }
    }
  });
});

test("a hidden answer stays hidden at every step", () => {
  for (const { step } of steps) {
    const link = `target=8,6&horses=0,4&lesson=pull&view=bare&step=${step}`;
    const { sentences, sum, cells } = shownAt(link, { source: method });
    const open = shownAt(link.replace("&view=bare", ""), { source: method });
    expect(sentences).toEqual(open.sentences.map((text) => text.replace("1617", "?")));
    expect([sum, ...cells.texts].join()).not.toContain("1617");
  }
});

test("an unknown flaw is refused", () => {
  const { scene, window } = lookAt({}).request;
  expect(
    engine.methodView(scene.board, { ...window, withText: true, type: "exact" }, "upside-down"),
  ).toBeUndefined();
});
