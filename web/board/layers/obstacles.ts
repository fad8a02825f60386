// Walls, and the cells that horses control.

import type { Cell } from "../../engine/cells.ts";
import { listCells, within } from "../../engine/cells.ts";
import { controlledCells, jumpsFrom } from "../../problems/blocking.ts";
import { discs, offset, placeOf, type Shape } from "../picture.ts";
import { along, clamp, type Point, pieceRadius, pointOf, smallerPitch } from "../viewport.ts";
import { type Drawing, piecePlaces } from "./drawing.ts";

/** More walls in view than this are drawn as one image. */
const mostWallShapes = 2500;

/** On the board, or on its border if it has one. */
function isShown({ board, border }: Drawing, [x, y]: Cell): boolean {
  const [n, m] = board.target;
  return within([x + border, y + border], [n + border, m + border]);
}

export function reachLines(drawing: Drawing): Shape[] {
  const { board, viewport, palette } = drawing;
  const horses = listCells(board.horses);
  if (smallerPitch(viewport) < 12 || horses.length > 8) return [];
  const lines = horses.flatMap((horse) =>
    jumpsFrom(horse)
      .filter((cell) => isShown(drawing, cell))
      .map((cell) => [pointOf(viewport, horse), pointOf(viewport, cell)]),
  );
  return [{ kind: "lines", lines, stroke: `${palette.horse}66`, weight: 1.2, dash: 4 }];
}

function crossRadius(pitch: number): number {
  return pitch < 9 ? Math.max(pitch / 2, 1) : clamp(pitch * 0.2, Math.min(pitch * 0.42, 10), 16);
}

export function crosses(drawing: Drawing): Shape[] {
  const { board, viewport, palette } = drawing;
  const pitch = smallerPitch(viewport);
  const centres = controlledCells(board)
    .filter((cell) => isShown(drawing, cell))
    .map((cell) => pointOf(viewport, cell));
  const radius = crossRadius(pitch);
  if (pitch < 9) return [discs(centres, radius, { fill: palette.horse })];
  const arm = radius * 0.42;
  const lines = centres.flatMap((centre) => [
    [offset(centre, -arm, -arm), offset(centre, arm, arm)],
    [offset(centre, arm, -arm), offset(centre, -arm, arm)],
  ]);
  return [
    discs(centres, radius, { fill: palette.horseTint }),
    { kind: "lines", lines, stroke: palette.horse, weight: radius > 9 ? 2 : 1.4 },
  ];
}

/**
 * Calls `visit` with the position of each wall in view, for as long as it returns true.
 * There may be millions, so it makes no objects.
 */
function eachWall({ board, viewport, window }: Drawing, visit: (left: number, top: number) => boolean): void {
  const { walls } = board;
  const [[x0, y0], [x1, y1]] = [window.first, window.last];
  for (let i = 0; i < walls.length; i += 2) {
    const x = walls[i] ?? 0;
    const y = walls[i + 1] ?? 0;
    if (x < x0 || x > x1 || y < y0 || y > y1) continue;
    if (!visit(along(viewport.columns, y), along(viewport.rows, x))) return;
  }
}

/** Each dot of the image is as dark as its share of walls, and never too pale to see. */
function wallImage(drawing: Drawing): Shape {
  const { viewport, window, palette } = drawing;
  const corner = pointOf(viewport, [window.first[0] - 0.5, window.first[1] - 0.5]);
  const [dotWidth, dotHeight] = [Math.max(2, viewport.columns.pitch), Math.max(2, viewport.rows.pitch)];
  const columns = Math.ceil(viewport.width / dotWidth) + 2;
  const rows = Math.ceil(viewport.height / dotHeight) + 2;
  const weight = Math.ceil((200 * viewport.columns.pitch * viewport.rows.pitch) / (dotWidth * dotHeight));
  const opacities = new Uint8Array(columns * rows);
  eachWall(drawing, (left, top) => {
    const dot =
      Math.floor((top - corner.top) / dotHeight) * columns + Math.floor((left - corner.left) / dotWidth);
    opacities[dot] = Math.min(255, (opacities[dot] || 55) + weight);
    return true;
  });
  const box = { ...corner, width: columns * dotWidth, height: rows * dotHeight };
  return { kind: "shades", box, columns, opacities, fill: palette.quiet };
}

function squares({ palette }: Drawing, centres: readonly Point[], side: number): Shape {
  return { kind: "boxes", centres, width: side, height: side, radius: side * 0.15, fill: palette.quiet };
}

/** A wall that something else stands on is drawn large enough to show around it. */
export function walls(drawing: Drawing): Shape[] {
  const { board, viewport } = drawing;
  const centres: Point[] = [];
  eachWall(drawing, (left, top) => centres.push({ left, top }) <= mostWallShapes);
  if (centres.length > mostWallShapes) return [wallImage(drawing)];
  if (centres.length === 0) return [];
  const pitch = smallerPitch(viewport);
  const places = new Set(centres.map(placeOf));
  const walled = (cells: readonly Cell[]): Point[] =>
    cells.map((cell) => pointOf(viewport, cell)).filter((point) => places.has(placeOf(point)));
  return [
    squares(drawing, centres, Math.max(3, pitch < 14 ? pitch * 0.9 : pitch * 0.3 + 8)),
    squares(drawing, walled(controlledCells(board)), 2 * crossRadius(pitch) + 4),
    squares(drawing, walled(piecePlaces(board)), 2 * pieceRadius(viewport) + 4),
  ];
}
