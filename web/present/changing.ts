// The ways to change a case on its board: its size, and the selected cell.
import type { PackedBoard } from "../engine/cells.ts";
import type { Engine } from "../engine/engine.ts";
import { boardOfCase, caseOfBoard, numberAt, problemOf, rulesOf, sidesOf } from "../problems/boards.ts";
import { slotOf } from "../problems/naming.ts";
import { type SceneAction, setBoard } from "../scene/actions.ts";
import { bilingual } from "../text/language.ts";
import type { Content, Dial, Request } from "./source.ts";

const changingWords = bilingual(
  {
    wall: { add: "放上障碍", remove: "拿走障碍" },
    sides: { row: ["N"], piece: [], rectangle: ["行数", "列数"], square: ["边长"], triangle: ["行数"] },
  },
  {
    wall: { add: "Put a wall here", remove: "Remove the wall" },
    sides: { row: ["N"], piece: [], rectangle: ["Rows", "Columns"], square: ["Side"], triangle: ["Rows"] },
  },
);

/** What each resized board was made from, so that growing again brings back the numbers that were cut off. */
const originals = new WeakMap<PackedBoard, PackedBoard>();

/** At the nearest size that its problem allows. */
export function resized(engine: Engine, board: PackedBoard, rows: number, columns = rows): PackedBoard {
  const [problem, original] = [problemOf(board), originals.get(board) ?? board];
  const next = boardOfCase(problem, engine.resized(problem, caseOfBoard(original), { rows, columns }));
  originals.set(next, original);
  return next;
}

/** A board of this size with new numbers. It has a path, and a greedy walk on it loses. */
export function shuffled(engine: Engine, board: PackedBoard, seed: number): PackedBoard {
  const problem = problemOf(board);
  return boardOfCase(problem, engine.shuffled(problem, board.target, seed));
}

/** A smaller board has too few paths to be worth a thought. */
const leastSide = 4;

export function shuffle(engine: Engine, seed: number): SceneAction {
  return (scene) => {
    const [rows = 0, columns] = sidesOf(scene.board).map((side) => Math.max(side, leastSide));
    return setBoard(shuffled(engine, resized(engine, scene.board, rows, columns), seed))(scene);
  };
}

function sizeDials({ engine, scene: { board }, language }: Request): Dial[] {
  const { shape, sides: range } = rulesOf(board);
  const sides = sidesOf(board);
  return changingWords[language].sides[shape].map((label, index) => ({
    label,
    value: sides[index] ?? 0,
    range,
    set: (side) => (scene) => {
      const [rows = 0, columns] = sides.map((other, at) => (at === index ? side : other));
      return setBoard(resized(engine, scene.board, rows, columns))(scene);
    },
  }));
}

/** A cell that is written as a letter is free or a wall, and a button turns the one into the other. */
export function waysToChange(request: Request): Pick<Content, "dials" | "offer"> {
  const { engine, scene, language } = request;
  const { problem, board, cell } = scene;
  const dials = sizeDials(request);
  const value = cell && numberAt(board, cell);
  if (!cell || value === undefined) return { dials };
  const { letters, numbers: range } = rulesOf(board);
  const set =
    (number: number): SceneAction =>
    (now) => {
      const one = engine.withNumber(problem, caseOfBoard(now.board), cell, number);
      return one ? setBoard(boardOfCase(problem, one))(now) : now;
    };
  if (!letters) return { dials: [...dials, { label: slotOf(board, cell, "a"), value, range, set }] };
  const action = set(value === 0 ? 1 : 0);
  const label = changingWords[language].wall[value === 0 ? "add" : "remove"];
  return { dials, offer: action(scene) === scene ? undefined : { label, action, changesBoard: true } };
}
