// What the sentence is about: a path, a cell, and where that cell's number comes from or goes.
import { type Cell, type Cells, indexOfCell, listCells, sameCell } from "../../engine/cells.ts";
import { blockerAt } from "../../problems/blocking.ts";
import { discs, offset, type Shape, textWidth } from "../picture.ts";
import { type Move, moveRole, type Recalled } from "../presentation.ts";
import { clamp, type Point, pieceRadius, pointOf, type Size, smallerPitch } from "../viewport.ts";
import { type Drawing, piecePlaces } from "./drawing.ts";
import type { Entry } from "./entries.ts";
import { lineOf, pointOnMove } from "./moves.ts";
import { chips, squareCorners } from "./numbers.ts";

/** The two colours mean a move of the pawn, so any other arrow has neither. */
function colourOf({ palette, board }: Drawing, move: Move): string {
  return palette[moveRole(board, move) ?? "path"];
}

/** Drawn under the numbers. */
export function trails(drawing: Drawing): Shape[] {
  const { viewport, palette, path, rival, moves = [] } = drawing;
  const weight = clamp(smallerPitch(viewport) * 0.11, 2.5, 8);
  const pointsOf = (cells: Cells = new Int32Array()): Point[] =>
    listCells(cells).flatMap((to, index, all) => {
      const from = all[index - 1];
      return from ? lineOf(viewport, { from, to }).slice(1) : [pointOf(viewport, to)];
    });
  const points = pointsOf(path);
  const hasPath = points.length > 1;
  // A little aside, so that both show where the two go together.
  const beside = pointsOf(rival).map((point) => offset(point, -1.3 * weight, 1.1 * weight));
  return [
    { kind: "lines", lines: hasPath ? [points] : [], stroke: palette.path, weight },
    {
      kind: "lines",
      lines: rival ? [beside] : [],
      stroke: palette.horse,
      weight: weight * 0.55,
      dash: weight,
    },
    ...moves.map(
      (move): Shape => ({
        kind: "lines",
        lines: [lineOf(viewport, move)],
        stroke: colourOf(drawing, move),
        weight: hasPath ? weight + 0.5 : weight / 2,
      }),
    ),
  ];
}

/** Chips hide most of a path that runs under them, so those on it are outlined. */
export function trailMarks(
  { path, rival, palette }: Drawing,
  entries: readonly Entry[],
  chip: Size,
): Shape[] {
  const outlined = (cells: Cells | undefined, stroke: string): Shape[] => {
    if (!cells) return [];
    const on = entries.filter(
      ({ cell, text, covered }) => text !== "" && !covered && indexOfCell(cells, cell) >= 0,
    );
    return [chips(on, chip, { stroke, weight: 2 })];
  };
  return [...outlined(rival, palette.horse), ...outlined(path, palette.path)];
}

/** Colour is not the only signal: an arrowhead shows which way each move goes. */
function arrowhead(drawing: Drawing, move: Move): Shape {
  const { viewport } = drawing;
  const [from, to] = [pointOf(viewport, move.from), pointOf(viewport, move.to)];
  const [across, down] = [to.left - from.left, to.top - from.top];
  const arm = clamp(smallerPitch(viewport) * 0.1, 2.5, 8);
  const scale = arm / (Math.hypot(across, down) || 1);
  const middle = pointOnMove(viewport, move, 0.5);
  const point = (ahead: number, aside: number): Point =>
    offset(middle, scale * (ahead * across - aside * down), scale * (ahead * down + aside * across));
  const line = [point(-0.5, 1), point(0.5, 0), point(-0.5, -1)];
  return { kind: "lines", lines: [line], stroke: colourOf(drawing, move), weight: arm / 2 };
}

function recollection(
  { viewport, palette, board }: Drawing,
  { cell, text, from }: Recalled,
  chip: Size,
): Shape[] {
  const size = Math.round(chip.height * 0.42);
  const isTaken = sameCell(cell, [0, 0]) || blockerAt(board, cell);
  if (isTaken || size < 10 || textWidth(text, size) > chip.width - 6) return [];
  const centre = pointOf(viewport, cell);
  return [
    chips([centre], chip, { fill: palette.board }),
    { kind: "labels", labels: [{ ...centre, text }], size, fill: palette[from] },
  ];
}

/** Drawn over the numbers and the pieces. */
export function highlights(drawing: Drawing, chip: Size): Shape[] {
  const { viewport, palette, board, focus, isFocusWrong, rings = [], moves = [], recalled = [] } = drawing;
  const weight = smallerPitch(viewport) >= 40 ? 3 : 2;
  const ring = (cell: Cell, stroke: string, corners = {}): Shape => {
    const centre = pointOf(viewport, cell);
    if (piecePlaces(board).some((place) => sameCell(place, cell)))
      return discs([centre], pieceRadius(viewport) + 1, { stroke, weight });
    return chip.height < 9
      ? discs([centre], 5, { stroke, weight })
      : chips([centre], chip, { stroke, weight, ...corners });
  };
  return [
    ...recalled.flatMap((number) => recollection(drawing, number, chip)),
    ...rings.map((cell) => ring(cell, palette.path)),
    ...moves.flatMap((move) => [
      ring(sameCell(move.to, focus) ? move.from : move.to, colourOf(drawing, move)),
      arrowhead(drawing, move),
    ]),
    ...(focus ? [isFocusWrong ? ring(focus, palette.horse, squareCorners) : ring(focus, palette.ink)] : []),
  ];
}
