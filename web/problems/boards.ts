// Any problem's case as a board, which is how a scene holds it and a source shows it.
import {
  type Cell,
  type Cells,
  freeBoard,
  type PackedBoard,
  type Piece,
  sameCell,
  within,
} from "../engine/cells.ts";
import { type Engine, known } from "../engine/engine.ts";
import {
  type Case,
  largestLesson,
  largestTable,
  longestStairs,
  type ProblemId,
  problemIds,
  problemRules,
} from "../engine/ids.ts";
import { fits } from "../engine/limits.ts";
import { defaultProblem, solveText } from "../engine/solving.ts";

export type Rules = (typeof problemRules)[ProblemId];

export function problemOf(board: PackedBoard): ProblemId {
  return board.problem ?? defaultProblem;
}

export function rulesOf(board: PackedBoard): Rules {
  return problemRules[problemOf(board)];
}

/** Whether the pawn, B and a horse stand on it. */
function hasPieces(board: PackedBoard): boolean {
  return rulesOf(board).shape === "piece";
}

/** What can be picked up. Horses come first: one on B must be the piece that is taken. */
export function piecesOf(board: PackedBoard): Piece[] {
  return hasPieces(board) ? [...Array(board.horses.length / 2).keys(), "target"] : [];
}

/** Whether it is small enough to have a number on each cell. A board of pieces is measured by its sides. */
export function hasTable(board: PackedBoard): boolean {
  const [n, m] = board.target;
  return hasPieces(board) ? fits(board.target, largestTable) : (n + 1) * (m + 1) <= (largestTable + 1) ** 2;
}

/** Whether it is small enough to step through. */
export function fitsLesson(board: PackedBoard): boolean {
  return fits(board.target, rulesOf(board).shape === "row" ? longestStairs : largestLesson);
}

/** Whether a judge could give it to a program. Only a board with pieces can be made into one that it could not. */
export function isWithinStatement(board: PackedBoard): boolean {
  const { sides, numbers } = rulesOf(board);
  const { target, horses, walls } = board;
  const isIn =
    ([low, high]: readonly [number, number]) =>
    (value: number) =>
      value >= low && value <= high;
  return (
    !hasPieces(board) ||
    (horses.length === 2 && walls.length === 0 && target.every(isIn(sides)) && horses.every(isIn(numbers)))
  );
}

/** Where cells are written as letters, any but the first letter is a wall. */
function wallsAmong(numbers: Int16Array, columns: number): Cells {
  const walls: number[] = [];
  numbers.forEach((number, place) => {
    if (number !== 0) walls.push(Math.floor(place / columns), place % columns);
  });
  return Int32Array.from(walls);
}

export function boardOfCase(problem: ProblemId, { corner, numbers }: Case): PackedBoard {
  const named = { ...freeBoard(corner), ...(problem !== defaultProblem && { problem }) };
  if (hasPieces(named)) return { ...named, horses: Int32Array.from(numbers) };
  return {
    ...named,
    numbers,
    ...(rulesOf(named).letters !== "" && { walls: wallsAmong(numbers, corner[1] + 1) }),
  };
}

/** The reverse. A board of the default problem must have one horse, and be within the statement's limits. */
export function caseOfBoard({ target, horses, numbers }: PackedBoard): Case {
  return { corner: target, numbers: numbers ?? Int16Array.from(horses) };
}

/** A board for each case of one input, or a refusal. */
export function boardsOfInput(engine: Engine, problem: ProblemId, text: string): PackedBoard[] {
  return solveText(engine, problem, text).cases.map((one) => boardOfCase(problem, one));
}

export function sampleBoards(problem: ProblemId): PackedBoard[] {
  return problemRules[problem].sampleCases.map(({ corner, numbers }) =>
    boardOfCase(problem, { corner, numbers: Int16Array.from(numbers) }),
  );
}

/** What a problem opens on: the last case of its sample, which is the largest. */
export function firstBoard(problem: ProblemId): PackedBoard {
  return known(sampleBoards(problem).at(-1));
}

/** The numbers that an input gives a board's size by. */
export function sidesOf(board: PackedBoard): number[] {
  const [n, m] = board.target;
  const sides = { row: [m], piece: [n, m], rectangle: [n + 1, m + 1], square: [n + 1], triangle: [n + 1] };
  return sides[rulesOf(board).shape];
}

/** The cells' own numbers. No rows where cells have none. */
export function rowsOf(board: PackedBoard): Int16Array[] {
  const { numbers = new Int16Array(), target } = board;
  const rows: Int16Array[] = [];
  for (let at = 0; at < numbers.length; ) {
    const width = 1 + (rulesOf(board).shape === "triangle" ? rows.length : target[1]);
    rows.push(numbers.subarray(at, at + width));
    at += width;
  }
  return rows;
}

function caseLines(board: PackedBoard): string[] {
  const letters: string = rulesOf(board).letters;
  const write = (row: Int16Array): string =>
    letters ? Array.from(row, (number) => letters[number]).join("") : row.join(" ");
  return [[...sidesOf(board), ...board.horses.subarray(0, 2)].join(" "), ...rowsOf(board).map(write)];
}

/** Boards of one problem as a judge would give them, but for the last line feed. Walls and more horses are left out. */
export function inputOfBoards(boards: readonly PackedBoard[]): string {
  const isCounted = boards.some((board) => rulesOf(board).mostCases > 1);
  return [...(isCounted ? [`${boards.length}`] : []), ...boards.flatMap(caseLines)].join("\n");
}

/** One of the same problem with every side this long, on which nothing blocks and every number is 0. */
export function emptyBoard(like: PackedBoard, side: number): PackedBoard {
  const { shape, countsFrom } = rulesOf(like);
  const last = side - countsFrom;
  const board = { ...like, ...freeBoard([shape === "row" ? 0 : last, last]) };
  return like.numbers?.length
    ? { ...board, numbers: new Int16Array(placeInOrder(board, board.target) + 1) }
    : board;
}

/** Whether a path is worth the total of its cells' numbers. Otherwise paths are counted. */
export function addsNumbers(board: PackedBoard): boolean {
  return rulesOf(board).combine !== "sum";
}

export function isPyramid(board: PackedBoard): boolean {
  return rulesOf(board).shape === "triangle";
}

export function hasCell(board: PackedBoard, cell: Cell): boolean {
  return within(cell, board.target) && !(isPyramid(board) && cell[1] > cell[0]);
}

/** Whether the answer is in this cell of the table, or is chosen from it. `isOnward` is for one filled from the end. */
export function holdsAnswer(board: PackedBoard, cell: Cell, isOnward = false): boolean {
  if (isOnward) return sameCell(cell, [0, 0]);
  return isPyramid(board) ? cell[0] === board.target[0] : sameCell(cell, board.target);
}

/** Where a cell comes in row order, from 0. */
export function placeInOrder(board: PackedBoard, [x, y]: Cell): number {
  return (isPyramid(board) ? (x * (x + 1)) / 2 : x * (board.target[1] + 1)) + y;
}

/** Nothing where there is no cell, or cells have no numbers. */
export function numberAt(board: PackedBoard, cell: Cell): number | undefined {
  return hasCell(board, cell) ? board.numbers?.[placeInOrder(board, cell)] : undefined;
}

/** The next problem that is new to a reader. Another statement of one that was passed is not. */
export function problemAfter(problem: ProblemId, passed: readonly ProblemId[]): ProblemId | undefined {
  const isNew = (id: ProblemId): boolean => ![problem, ...passed].some((old) => isSameQuestion(id, old));
  return problemIds.slice(problemIds.indexOf(problem) + 1).find(isNew);
}

/** Whether two problems differ at most in their limits. */
export function isSameQuestion(a: ProblemId, b: ProblemId): boolean {
  return problemRules[a].sample === problemRules[b].sample;
}
