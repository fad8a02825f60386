// Which cells the pawn may not stand on, and why.
import { type Cell, indexOfCell, listCells, type PackedBoard } from "../engine/cells.ts";
import { jumps } from "../engine/ids.ts";

/** The eight cells a knight's move away, on the board or not. */
export function jumpsFrom([x, y]: Cell): Cell[] {
  return jumps.map(([dx, dy]) => [x + dx, y + dy]);
}

export type Blocker = "horse" | "controlled" | "wall";

/** Why the pawn may not stand on a cell, if it may not. */
export function blockerAt(board: PackedBoard, cell: Cell): Blocker | undefined {
  if (indexOfCell(board.horses, cell) >= 0) return "horse";
  if (jumpsFrom(cell).some((from) => indexOfCell(board.horses, from) >= 0)) return "controlled";
  return indexOfCell(board.walls, cell) >= 0 ? "wall" : undefined;
}

/** Every cell that a horse controls, its own included. */
export function controlledCells(board: PackedBoard): Cell[] {
  return listCells(board.horses).flatMap((horse) => [horse, ...jumpsFrom(horse)]);
}

/** A wall that a shrinking board has left behind is kept, but blocks nothing. */
export function countWallsOnBoard({ target: [n, m], walls }: PackedBoard): number {
  let count = 0;
  for (let i = 0; i < walls.length; i += 2) if ((walls[i] ?? 0) <= n && (walls[i + 1] ?? 0) <= m) count++;
  return count;
}
