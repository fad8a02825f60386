// For the lessons that hand something on to the cell below, the one to the right, or both.
import { type Cell, type Cells, listCells } from "../../engine/cells.ts";
import { at, bilingual } from "../../text/language.ts";

const naming =
  (and: string) =>
  (cells: Cells): string =>
    listCells(cells).map(at).join(and);

export const named = bilingual(naming(" 和 "), naming(" and "));

/** The tags of the lines that make these moves. */
export function movesTo([x]: Cell, receivers: Cells): string[] {
  return listCells(receivers).map((next) => (next[0] > x ? "move0" : "move1"));
}
