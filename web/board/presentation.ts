// What the board is given to draw. It is plain data, so a lesson, a faulty model and a learner's own
// run are all sources of one thing.
import type { Cell, Cells, CellWindow, PackedBoard } from "../engine/cells.ts";
import { isPyramid } from "../problems/boards.ts";

/** The text of a cell whose number is kept from the reader. */
export const unknown = "?";

/** One entry for each cell of the window, in row order. */
export interface CellNumbers {
  /** "" where a cell has no number. Nothing when the cells are too small for text. */
  readonly texts: readonly string[] | undefined;
  /** 0 where there is no number, 1 where it is 0, and then up to 255. */
  readonly shades: Uint8Array;
  /** 1 where the text is not the true number. */
  readonly wrong: Uint8Array;
  /** Unless this says otherwise, cells are shaded when their numbers do not all fit. */
  readonly shading?: "always" | "never";
  /** They are the cells' own numbers, which the board otherwise writes beside these. */
  readonly areOwn?: boolean;
}

/** An arrow from one cell to another, in the colour of "from above" or "from the left" if it is that. */
export interface Move {
  readonly from: Cell;
  readonly to: Cell;
}

/** Whether a move is "from above" or "from the left". On a pyramid, the upper left is the left. */
export function moveRole(board: PackedBoard, { from, to }: Move): "above" | "left" | undefined {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  if (down === 1 && across === 0) return "above";
  return across === 1 && down === (isPyramid(board) ? 1 : 0) ? "left" : undefined;
}

/** A number that is no longer on the board, shown faintly where it was. */
export interface Recalled {
  readonly cell: Cell;
  readonly text: string;
  readonly from: "above" | "left";
}

export interface Marks {
  /** The cell that the sentence is about. */
  readonly focus?: Cell | undefined;
  readonly isFocusWrong?: boolean;
  readonly path?: Cells;
  /** A worse path, beside that one. */
  readonly rival?: Cells;
  readonly moves?: readonly Move[];
  /** Other cells that the sentence speaks of. */
  readonly rings?: readonly Cell[];
  readonly recalled?: readonly Recalled[];
}

export interface Legend {
  /** What the numbers or the line mean. */
  readonly main: string;
  /** The same on paper, if `main` asks for a click. */
  readonly still?: string;
  /** What is the matter with a number that is marked as wrong. */
  readonly wrong?: string;
}

export interface Presentation extends Marks {
  /** The shape and the size, and the pieces or the cells' own numbers. */
  readonly board: PackedBoard;
  /** How many extra rows and columns of zeros come before row and column 0. */
  readonly border: number;
  readonly window: CellWindow;
  readonly cells?: CellNumbers | undefined;
  readonly legend: Legend;
  /** With the marks of text/marks.ts. */
  readonly sentences: readonly string[];
  /** The arithmetic that goes with them. */
  readonly sum?: string | undefined;
}
