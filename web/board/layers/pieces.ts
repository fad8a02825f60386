// The pieces. Their characters are pen strokes, so they need no Chinese font.
import { type Cell, cellOf, sameCell } from "../../engine/cells.ts";
import { piecesOf } from "../../problems/boards.ts";
import { at } from "../../text/language.ts";
import { discs, offset, type Shape, textWidth } from "../picture.ts";
import { inView, type Point, parked, piecePoint, pieceRadius } from "../viewport.ts";
import type { Drawing } from "./drawing.ts";

export const glyphs = {
  pawn: "M-2-46l5 8M-36-30h72M-17-18q-5 16-19 25M-19-11l12 11M19-18q-4 14-13 22M17-11q8 11 20 17M-42 23h84M0 12v36",
  horse: "M-30-38h50l-5 40M-18-22l-4 25h58q0 26-6 36q-4 6-16 2M-40 22h54",
  target: "M-22-34v68h24c32 0 32-36 0-36h-24h21c28 0 28-32 0-32z",
};

function carved(drawing: Drawing, path: string, point: Point, colour: string, lifted: boolean): Shape[] {
  const { palette, viewport } = drawing;
  const radius = pieceRadius(viewport) * (lifted ? 1.12 : 1);
  const hasRing = radius >= 16;
  return [
    discs([offset(point, 0, radius * (lifted ? 0.22 : 0.1))], radius + 0.5, { fill: palette.shadow }),
    discs([point], radius, { fill: palette.chip, stroke: hasRing ? palette.grid : colour }),
    discs(hasRing ? [point] : [], radius * 0.84, { stroke: colour, weight: 1.4 }),
    { kind: "glyph", path, centre: point, size: radius * (hasRing ? 1.12 : 1.4), stroke: colour },
  ];
}

/** The true position of a parked horse: beside it if it is under the board, and otherwise above it. */
function whereabouts({ board, viewport, palette }: Drawing, cell: Cell, horse: Point): Shape[] {
  if (sameCell(parked(cell, board.target), cell)) return [];
  const text = at(cell);
  const [half, radius] = [textWidth(text, 12) / 2, pieceRadius(viewport)];
  const side = horse.left - radius - 2 * half > viewport.columns.from + 30 ? -1 : 1;
  const place =
    cell[0] > board.target[0] + 2
      ? offset(horse, side * (radius + half + 3), 0)
      : { left: Math.min(horse.left, viewport.columns.to - half), top: horse.top - radius - 9 };
  return inView(viewport, horse)
    ? [{ kind: "labels", labels: [{ text, ...place }], size: 12, fill: palette.horse }]
    : [];
}

export function pieces(drawing: Drawing): Shape[] {
  const { board, viewport, palette, held } = drawing;
  const pawn = carved(drawing, glyphs.pawn, piecePoint(viewport, [0, 0], board.target), palette.ink, false);
  // In reverse, so that the piece that would be picked up is the one on top.
  const movable = piecesOf(board)
    .reverse()
    .flatMap((piece): Shape[] => {
      const cell = cellOf(board, piece);
      const point = piecePoint(viewport, cell, board.target);
      if (piece === "target") return carved(drawing, glyphs.target, point, palette.ink, held === piece);
      return [
        ...carved(drawing, glyphs.horse, point, palette.horse, held === piece),
        ...whereabouts(drawing, cell, point),
      ];
    });
  return movable.length > 0 ? [...pawn, ...movable] : [];
}
