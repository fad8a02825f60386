// What a cell is called. Rows and columns are counted as the problem's textbooks count them.
import type { Cell, PackedBoard } from "../engine/cells.ts";
import { at, bilingual, type Language } from "../text/language.ts";
import { rulesOf } from "./boards.ts";

const stairNames = bilingual(
  (stair: number): string => (stair === 0 ? "地面" : `第 ${stair} 级`),
  (stair) => (stair === 0 ? "the ground" : `stair ${stair}`),
);

export function counted(board: PackedBoard, [x, y]: Cell): Cell {
  const { countsFrom } = rulesOf(board);
  return [x + countsFrom, y + countsFrom];
}

export function placeOf(board: PackedBoard, cell: Cell, language: Language): string {
  return rulesOf(board).shape === "row" ? stairNames[language](cell[1]) : at(counted(board, cell));
}

/** A cell of the table `f`, or of the input `a`, as the problem's listings name it. */
export function slotOf(board: PackedBoard, cell: Cell, array: "f" | "a" = "f"): string {
  const [x, y] = counted(board, cell);
  return rulesOf(board).shape === "row" ? `${array}[${y}]` : `${array}[${x}][${y}]`;
}
