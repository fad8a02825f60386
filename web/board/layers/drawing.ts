import { type Cell, cellOf, type PackedBoard, type Piece } from "../../engine/cells.ts";
import { piecesOf } from "../../problems/boards.ts";
import type { Language } from "../../text/language.ts";
import type { Palette } from "../palette.ts";
import type { Presentation } from "../presentation.ts";
import type { Viewport } from "../viewport.ts";

/** How a presentation is to look. */
export interface Setting {
  readonly viewport: Viewport;
  readonly palette: Palette;
  readonly language: Language;
  /** The piece in the reader's hand. */
  readonly held?: Piece | undefined;
}

/** Everything that a layer of the picture depends on. */
export interface Drawing extends Presentation, Setting {}

/** The cells that the pawn, B and the horses stand on. */
export function piecePlaces(board: PackedBoard): Cell[] {
  const movable = piecesOf(board).map((piece) => cellOf(board, piece));
  return movable.length > 0 ? [[0, 0], ...movable] : [];
}
