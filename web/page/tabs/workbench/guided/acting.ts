// One stage of the program, acted out on the board a step at a time. Those that fill the table are parts of its lesson.
import { type Cell, cellsIn, type PackedBoard } from "../../../../engine/cells.ts";
import { known } from "../../../../engine/engine.ts";
import type { Stage } from "../../../../judge/progress.ts";
import { pull } from "../../../../present/lessons/pull.ts";
import type { Content, Request, Source } from "../../../../present/source.ts";
import { controlledCells } from "../../../../problems/blocking.ts";
import { hasCell, numberAt, placeInOrder, problemOf, rulesOf, sidesOf } from "../../../../problems/boards.ts";
import { placeOf, slotOf } from "../../../../problems/naming.ts";
import { at, bilingual } from "../../../../text/language.ts";
import { firstRowOf } from "./words.ts";

const actingWords = bilingual(
  {
    legend: "演示：这一步要做什么",
    size: (sides: readonly number[], last: string) =>
      `先读到 <b>${sides.join("</b> 和 <b>")}</b>，就知道最远能走到${last}。`,
    horse: (cell: Cell) => `再读到 <b>${cell[0]}</b> 和 <b>${cell[1]}</b>：马在${at(cell)}。`,
    number: (value: string, slot: string) => `接着读到 <b>${value}</b>，存进 ${slot}。`,
    own: (cell: Cell) => `马站在${at(cell)}，先标记这个点。`,
    jump: ([dx, dy]: Cell, cell: Cell) =>
      `行${dx < 0 ? "减" : "加"} ${Math.abs(dx)}，列${dy < 0 ? "减" : "加"} ${Math.abs(dy)}，马跳到${at(cell)}。`,
    mark: "标记它。",
    negative: "下标是负数，在数组外面，<b>不能标记</b>。",
    beyond: "它在棋盘外面，卒走不到。",
  },
  {
    legend: "What this stage has to do",
    size: (sides, last) => `First read <b>${sides.join("</b> and <b>")}</b>. So the board ends at ${last}.`,
    horse: (cell) => `Then read <b>${cell[0]}</b> and <b>${cell[1]}</b>: the horse is at ${at(cell)}.`,
    number: (value, slot) => `Next read <b>${value}</b>, into ${slot}.`,
    own: (cell) => `The horse stands on ${at(cell)}. Mark that cell first.`,
    jump: ([dx, dy], cell) => `With ${dx} added to its row and ${dy} to its column, it jumps to ${at(cell)}.`,
    mark: "Mark it.",
    negative: "A negative index is outside the array, so <b>do not mark it</b>.",
    beyond: "That is off the board, where the pawn never goes.",
  },
);

type Step = Omit<Content, "legend">;

function inputSteps({ scene: { board }, language }: Request): Step[] {
  const words = actingWords[language];
  const { letters } = rulesOf(board);
  const size = {
    focus: board.target,
    sentences: [words.size(sidesOf(board), placeOf(board, board.target, language))],
  };
  const [horse] = controlledCells(board);
  if (horse) return [size, { focus: horse, sentences: [words.horse(horse)] }];
  const numbers = cellsIn({ first: [0, 0], last: board.target }).flatMap((cell): Step[] => {
    const number = numberAt(board, cell);
    if (number === undefined) return [];
    return [
      { focus: cell, sentences: [words.number(letters[number] ?? `${number}`, slotOf(board, cell, "a"))] },
    ];
  });
  return [size, ...numbers];
}

function markingSteps({ scene: { board }, language }: Request): Step[] {
  const words = actingWords[language];
  const cells = controlledCells(board).slice(0, 9);
  return cells.map((cell, index) => {
    const horse = known(cells[0]);
    const rings = cells.slice(0, index + 1).filter((each) => hasCell(board, each));
    if (index === 0) return { focus: cell, rings, sentences: [words.own(cell)] };
    const jump = words.jump([cell[0] - horse[0], cell[1] - horse[1]], cell);
    if (hasCell(board, cell)) return { focus: cell, rings, sentences: [jump, words.mark] };
    return { rings, sentences: [jump, Math.min(...cell) < 0 ? words.negative : words.beyond] };
  });
}

/** The first and the last step of the table's lesson that a stage takes. */
function stretchOf(stage: Stage, board: PackedBoard): [first: number, last: number] {
  const end = placeInOrder(board, board.target);
  const isStairs = rulesOf(board).shape === "row";
  const rowEnd = isStairs ? 1 : placeInOrder(board, [firstRowOf(problemOf(board)) + 1, 0]) - 1;
  if (stage === "boundary") return [0, isStairs ? 1 : 0];
  if (stage === "row") return [0, Math.min(rowEnd, end)];
  return [stage === "transition" ? Math.min(rowEnd + 1, end) : end, end];
}

function stepsOf(stage: Stage, request: Request): { total: number; at(index: number): Content } {
  if (stage === "input" || stage === "marks") {
    const steps = (stage === "input" ? inputSteps : markingSteps)(request);
    const legend = { main: actingWords[request.language].legend };
    return { total: Math.max(1, steps.length), at: (index) => ({ sentences: [], ...steps[index], legend }) };
  }
  const [first, last] = stretchOf(stage, request.scene.board);
  return {
    total: last - first + 1,
    at: (index) => pull.present({ ...request, scene: { ...request.scene, step: BigInt(first + index) } }),
  };
}

/** The board must be small enough for a lesson. */
export function actedOut(stage: Stage): Source {
  return {
    present(request) {
      const { total, at } = stepsOf(stage, request);
      const index = Math.min(Number(request.scene.step), total - 1);
      return { ...at(index), lit: [], player: { of: "steps", index: BigInt(index), total: BigInt(total) } };
    },
  };
}
