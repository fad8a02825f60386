// Boards as text that reads back as the same boards.

import { type Cell, type Cells, listCells, type PackedBoard, packCells, within } from "../engine/cells.ts";
import { type Format, largestInput } from "../engine/ids.ts";
import { controlledCells } from "./blocking.ts";
import { inputOfBoards } from "./boards.ts";

function wallsOnBoard({ walls, target }: PackedBoard): Cell[] {
  return listCells(walls).filter((cell) => within(cell, target));
}

/** The board as `grid` and `walls` can say it: with walls where its horses were in the way. */
export function withoutHorses(board: PackedBoard): PackedBoard {
  if (board.horses.length === 0) return board;
  const blocked = [...controlledCells(board), ...listCells(board.walls)];
  const distinct = [...new Map(blocked.map((cell) => [`${cell}`, cell])).values()];
  const walls = packCells(distinct.filter((cell) => within(cell, board.target)));
  return { target: board.target, horses: new Int32Array(), walls };
}

/** Any board on one line, as only the page reads it: `6 6 3 3 +1,4 #0,5`, or `6 6 -` with no horse. */
function boardLine({ target, horses, walls }: PackedBoard): string {
  const signed = (sign: string, cells: Cells): string[] => listCells(cells).map((cell) => sign + cell.join());
  const horse = horses.length > 0 ? horses.subarray(0, 2).join(" ") : "-";
  return [target.join(" "), horse].concat(signed("+", horses.subarray(2)), signed("#", walls)).join(" ");
}

interface Writer {
  write(board: PackedBoard): string;
  /** About how long the text is, known without writing it. */
  length(board: PackedBoard): number;
}

const writers: Record<Format, Writer> = {
  horse: { write: boardLine, length: ({ horses, walls }) => 12 + 4 * (horses.length + walls.length) },
  grid: {
    write(board) {
      const [n, m] = board.target;
      const rows = Array.from({ length: n + 1 }, () => Array<string>(m + 1).fill("."));
      for (const [x, y] of wallsOnBoard(board)) rows[x]?.splice(y, 1, "#");
      return [`${n + 1} ${m + 1}`, ...rows.map((row) => row.join(""))].join("\n");
    },
    length: ({ target: [n, m] }) => (n + 1) * (m + 2),
  },
  walls: {
    write(board) {
      const [n, m] = board.target;
      const walls = wallsOnBoard(board);
      return [`${n + 1} ${m + 1} ${walls.length}`, ...walls.map(([x, y]) => `${x + 1} ${y + 1}`)].join("\n");
    },
    length: ({ walls }) => 12 + 4 * walls.length,
  },
};

/** The format that is wanted, if it can say all these boards. Only `horse` can say a horse. */
export function formatFor(boards: readonly PackedBoard[], wanted: Format): Format {
  return boards.some(({ horses }) => horses.length > 0) ? "horse" : wanted;
}

/** For a file. A board so full of walls that its line would be refused is a grid, which is far shorter. */
export function writeBoard(board: PackedBoard): string {
  if (board.problem) return inputOfBoards([board]);
  const line = boardLine(board);
  return line.length < largestInput ? line : writers.grid.write(withoutHorses(board));
}

/** Longer text is kept out of the box. */
export const longestShown = 200_000;

/** All the cases, or nothing if they would be too long to show. */
export function writeCases(boards: readonly PackedBoard[], format: Format): string | undefined {
  if (boards[0]?.problem) {
    const numbers = boards.reduce((sum, board) => sum + (board.numbers?.length ?? 0), 0);
    return 2 * numbers > longestShown ? undefined : inputOfBoards(boards);
  }
  const { write, length } = writers[format];
  if (boards.reduce((sum, board) => sum + length(board), 0) > longestShown) return undefined;
  // Two numbers alone need no sign that the horse is missing.
  return boards
    .map(write)
    .join("\n")
    .replace(/^(\d+ \d+) -$/, "$1");
}
