import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellUnder, inView, pointOf, viewportFor, visibleCells } from "../../../web/board/viewport.ts";
import { cellsIn, listCells, within } from "../../../web/engine/cells.ts";
import { problemIds, problemRules } from "../../../web/engine/ids.ts";
import { shuffle } from "../../../web/present/changing.ts";
import { method, methodSteps } from "../../../web/present/lessons/method.ts";
import { blockerAt } from "../../../web/problems/blocking.ts";
import {
  addsNumbers,
  boardOfCase,
  caseOfBoard,
  firstBoard,
  hasCell,
  inputOfBoards,
  problemAfter,
} from "../../../web/problems/boards.ts";
import { offerings } from "../../../web/problems/offering.ts";
import { readValues } from "../../../web/problems/values.ts";
import { describeBadValue } from "../../../web/scene/codec.ts";
import { decodeHash, encodeHash } from "../../../web/scene/link.ts";
import { defaultScene } from "../../../web/scene/scene.ts";
import { unmarked } from "../../../web/text/marks.ts";
import { engine, shownAt } from "../../support/showing.js";
import { byEveryPath, plainRun, rowsIn } from "../../support/walks.js";
import { numbersOn } from "../present/lesson-boards.js";

const sceneWith = (board, more) => ({ ...defaultScene, problem: board.problem ?? "pawn", board, ...more });
const cellsOf = (board) =>
  cellsIn({ first: [0, 0], last: board.target }).filter((cell) => hasCell(board, cell));

function smallBoards(problem) {
  const first = caseOfBoard(firstBoard(problem));
  return [1, 2, 3, 5, 6].map((rows) => {
    const { corner } = engine.resized(problem, first, { rows, columns: 7 - rows });
    return boardOfCase(problem, engine.shuffled(problem, corner, rows));
  });
}

function rowsOf(board) {
  const text = inputOfBoards([board]);
  return rowsIn(board.problem, problemRules[board.problem].mostCases > 1 ? text.slice(2) : text);
}

test.each(problemIds)("a board of %s is written as its judge writes it, and survives its link", (problem) => {
  const inputs = [
    engine.solve(problem, problemRules[problem].sample).cases,
    ...smallBoards(problem).map((board) => [caseOfBoard(board)]),
  ];
  for (const cases of inputs) {
    const boards = cases.map((one) => boardOfCase(problem, one));
    expect(`${inputOfBoards(boards)}\n`).toBe(engine.testOf(problem, cases).input);
    const scene = sceneWith(boards[0], { cell: boards[0].target, lesson: "pull" });
    expect(decodeHash(encodeHash(scene))).toEqual({ scene, bad: [] });
  }
});

test.each([
  ["problem=tol", 'problem="tol" is not valid: it must be one of pawn, pawn15'],
  ["problem=toll&values=1+2/3", "a square of numbers from 0 to 100, 1 to 99 a side"],
  ["problem=triangle&values=1/2+101", "a triangle of numbers from 0 to 100"],
  ["problem=peanuts&values=1,000", "a rectangle of numbers"],
  ["problem=triangle&cell=1,2", "a cell on the board"],
  ["problem=stairs&values=5001", "one whole number from 1 to 5000"],
  ["problem=stairs&lesson=bfs", "one of dfs, memo, pull."],
  ["problem=stairs&mod=7", "no such part"],
  ["problem=pawn15&target=16,3", "from 1 to 15 for B"],
  ["problem=pawn15&horses=1,1+2,2", "one cell"],
  ["problem=pawn15&walls=1,1", "no such part"],
  ["values=1", "no such part"],
])("the link %s says what is wrong, and opens the sample", (hash, cause) => {
  const { scene, bad } = decodeHash(hash);
  expect(bad.map((value) => describeBadValue(value, "en"))).toEqual([expect.stringContaining(cause)]);
  expect(scene.board).toEqual(firstBoard(scene.problem));
});

describe.each(problemIds.filter((id) => firstBoard(id).numbers))("%s", (problem) => {
  const boards = smallBoards(problem);
  const { shape, numbers, letters, mostCases } = problemRules[problem];

  test("takes just the values in a link that it takes as input", () => {
    const number = fc.oneof(
      { arbitrary: fc.integer({ min: 0, max: 1 }), weight: 12 },
      fc.constantFrom(numbers[1], numbers[1] + 1, 5001),
    );
    const rows = fc.array(fc.array(number, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 2 });
    let taken = 0;
    for (const values of fc.sample(rows, { seed: 1, numRuns: 600 })) {
      const size = { row: [], rectangle: [`${values.length} ${values[0].length}`] }[shape] ?? [values.length];
      const lines = values.map((row) =>
        row.map((value) => (letters ? (letters[value] ?? "x") : value)).join(" "),
      );
      const { cases } = engine.solve(problem, [...(mostCases > 1 ? [1] : []), ...size, ...lines].join("\n"));
      const board = readValues(problem, values.map((row) => row.join(" ")).join("/"));
      expect(board, lines.join("/")).toEqual(cases[0] && boardOfCase(problem, cases[0]));
      taken += cases.length;
    }
    expect(taken).toBeGreaterThan(5);
  });

  test("shows in each cell what trying every path gives, with a sum that is true", () => {
    for (const board of boards) {
      const rows = rowsOf(board);
      const truth = byEveryPath(problem, rows);
      for (const [x, y] of cellsOf(board)) {
        const { cells, sum } = shownAt(sceneWith(board, { cell: [x, y] }));
        const isBlocked = rows[x][y] === null;
        expect(blockerAt(board, [x, y]) !== undefined).toBe(isBlocked);
        expect(cells.texts[x * (board.target[1] + 1) + y]).toBe(truth([x, y]));
        for (const side of unmarked(sum).split(" = ").slice(1))
          expect(`${new Function("max", "min", `return ${side}`)(Math.max, Math.min)}`, sum).toBe(
            truth([x, y]),
          );
      }
    }
  });

  test("is filled by a learner who knows each cell, and by no other guess", () => {
    for (const board of boards) {
      const truth = byEveryPath(problem, rowsOf(board));
      let scene = sceneWith(board, { lesson: "pull" });
      scene = shownAt(scene).player.offer.action(scene);
      for (const cell of cellsOf(board)) {
        const { question, focus, sum } = shownAt(scene);
        expect([focus, sum]).toEqual([cell, undefined]);
        expect(question.mark(`${truth(cell)}1`)(scene).quiz.outcome).toBe("wrong");
        scene = question.mark(truth(cell))(scene);
      }
      expect(scene.quiz.outcome).toBe("solved");
      expect(shownAt(scene).sentences.at(-1)).toContain(`<b>${truth()}</b>`);
    }
  });

  test.each([...offerings[problem].road, ...offerings[problem].further])(
    "in %s agrees with a plain run at every step",
    (lesson) => {
      for (const board of boards) {
        const steps = plainRun(problem, rowsOf(board), lesson);
        for (const [index, { cell, numbers, told }] of steps.entries()) {
          const shown = shownAt(sceneWith(board, { lesson, step: BigInt(index) }), {
            language: index % 2 ? "en" : "zh",
          });
          expect([shown.player.total, shown.focus, numbersOn(shown)]).toEqual([
            BigInt(steps.length),
            cell,
            numbers,
          ]);
          expect(shown.sentences.join()).not.toMatch(/undefined|NaN|\bB\b/);
          const bold = [
            ...`${shown.sentences[0]} ${shown.sum?.split(" = ").at(-1)}`.matchAll(/<b>(\d+)/g),
          ].map(([, figure]) => Number(figure));
          expect([...new Set(bold)], shown.sentences[0]).toEqual([...new Set(told)]);
        }
        const last = shownAt(sceneWith(board, { lesson, step: 10n ** 9n })).sentences.at(-1);
        expect(last).toContain(`<b>${byEveryPath(problem, rowsOf(board))()}</b>`);
      }
    },
  );

  test("has a board on which each flaw of the four questions changes the answer", () => {
    const board = offerings[problem].telling ?? firstBoard(problem);
    for (const [step, [, flaw]] of methodSteps(board).entries()) {
      const { sentences, focus } = shownAt(sceneWith(board, { lesson: "pull", step: BigInt(step) }), {
        source: method,
      });
      if (flaw === "none") expect(blockerAt(board, focus)).toBeUndefined();
      else expect(sentences[1], flaw).toContain("正确答案是");
    }
  });

  test("keeps a hidden answer out of every view and the last step", () => {
    const board = boards[3];
    const answer = byEveryPath(problem, rowsOf(board))();
    for (const more of [{}, { lesson: "pull", step: 999n }]) {
      const { cells, sentences, sum = "", path } = shownAt(sceneWith(board, { view: "bare", ...more }));
      expect(cells.texts.at(-1)).not.toBe(answer);
      expect([...sentences, sum].join()).not.toContain(`<b>${answer}</b>`);
      expect(path ?? []).toHaveLength(0);
    }
  });

  test("finds each cell under its own point, and in its window, at any zoom", () => {
    const board = boardOfCase(
      problem,
      engine.resized(problem, caseOfBoard(boards[0]), { rows: 30, columns: 25 }),
    );
    for (const [zoom, centre] of [
      [1, [0, 0]],
      [3, [4, 14]],
      [5, [28, 3]],
    ]) {
      const viewport = viewportFor({ width: 700, height: 500 }, board, { zoom, centre }, 0);
      const { first, last } = visibleCells(viewport, board.target);
      for (const cell of cellsOf(board)) {
        const point = pointOf(viewport, cell);
        expect(cellUnder(viewport, point)).toEqual(cell);
        if (inView(viewport, point)) expect(within(first, cell) && within(cell, last), `${cell}`).toBe(true);
        else expect(viewport.zoom).toBeGreaterThan(1);
      }
    }
  });

  if (addsNumbers(boards[0]))
    test("has a board on which the greedy path loses, and draws both as they add up", () => {
      for (const board of boards) {
        const scene = shuffle(engine, 1)(sceneWith(board, { view: "path", path: 1n }));
        const rows = rowsOf(scene.board);
        const { path, rival, sentences } = shownAt(scene);
        const [best, greedy] = [path, rival].map((cells) =>
          listCells(cells).reduce((sum, [x, y]) => sum + rows[x][y], 0),
        );
        expect(`${best}`).toBe(byEveryPath(problem, rows)());
        expect(greedy).not.toBe(best);
        expect(sentences[0].match(/\d+/g)).toEqual([`${greedy}`, `${best}`]);
      }
    });
});

test("the next problem is one that has not been passed, in any statement", () => {
  expect(problemAfter("pawn", [])).toBe("peanuts");
  expect(problemAfter("pawn", ["peanuts", "triangle"])).toBe("toll");
  expect(problemAfter("grid", ["stairs"])).toBeUndefined();
});
