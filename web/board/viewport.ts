// Where the cells are on the screen. A cell is [row, column]; a point is { left, top } in CSS pixels,
// before any enlarging.

import { type Cell, type CellWindow, listCells, type PackedBoard } from "../engine/cells.ts";
import { type Rules, rulesOf } from "../problems/boards.ts";

export interface Point {
  readonly left: number;
  readonly top: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The reader's zoom, and the place on the board, in cells, that is in the middle. */
export interface Camera {
  readonly zoom: number;
  readonly centre: Cell;
}

/** Stairs that cannot all be shown at once are seen from their top. */
export const wholeBoard: Camera = { zoom: 1, centre: [0, Number.MAX_SAFE_INTEGER] };

/** One direction: cell i is at `origin + i × pitch`, and can be seen from `from` to `to`. */
export interface Axis {
  readonly origin: number;
  readonly pitch: number;
  readonly from: number;
  readonly to: number;
}

export interface Viewport extends Size {
  readonly rows: Axis;
  /** On a pyramid these are the last row's. */
  readonly columns: Axis;
  readonly shape: Rules["shape"];
  readonly lastRow: number;
  /** How far each cell is drawn above the one before it: 0, except on stairs. */
  readonly rise: number;
  /** The zoom in force, and the one past which nothing grows any more. */
  readonly zoom: number;
  readonly deepestZoom: number;
}

/** A horse further out than this controls nothing, and is drawn parked at this distance. */
const parking = 3;
const widestFit = 88;
const widestZoom = 132;
/** Room for half a piece where the cells are smaller than that. */
const inset = 11;
/** What the numbers and captions around a small board take. */
const margins: Size = { width: 33, height: 66 };
/** The board's panel on a laptop, which the lettering is sized for. */
const laptop: Size = { width: 790, height: 610 };
const roomyPitch = 44;

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Where a piece on `cell` is drawn. */
export function parked([x, y]: Cell, [n, m]: Cell): Cell {
  return [Math.min(x, n + parking), Math.min(y, m + parking)];
}

function furthestCell(board: PackedBoard): Cell {
  return listCells(board.horses)
    .map((horse) => parked(horse, board.target))
    .reduce((a, b) => [Math.max(a[0], b[0]), Math.max(a[1], b[1])], board.target);
}

/** Square cells, but wider where numbers need it, and unequal on a board that is a thin strip. */
function fittedPitches(tallest: number, widest: number): Cell {
  const square = Math.min(tallest, widest, widestFit);
  const isStrip = Math.max(tallest, widest) > 3 * square && square < 16;
  const forStrip = isStrip ? 40 : 0;
  const forNumbers = square >= 14 ? Math.min(1.5 * square, 58) : 0;
  return [
    Math.min(tallest, Math.max(square, forStrip)),
    Math.min(widest, Math.max(square, forStrip, forNumbers)),
  ];
}

/** Centres the cells from `first` to `last` if they fit; else looks at `centre`, up to their ends. */
function place(first: number, last: number, pitch: number, centre: number, from: number, to: number): Axis {
  const end = Math.max(pitch / 2, inset);
  const reach = ((to - from) / 2 - end) / pitch;
  const middle = last - first <= 2 * reach ? (first + last) / 2 : clamp(centre, first + reach, last - reach);
  return { origin: (from + to) / 2 - middle * pitch, pitch, from, to };
}

/** The largest pitch at which `cells` fit in `room`, with the room that `place` leaves at the ends. */
function fitting(cells: number, room: number): number {
  return Math.max(1e-9, Math.min(room / cells, (room - 2 * inset) / Math.max(cells - 1, 0.1)));
}

/** Each stair is as wide as the longest number needs, so tall stairs are seen a few at a time. They never zoom. */
function stairsViewport(size: Size, top: number, camera: Camera): Viewport {
  const [from, to] = [10, size.width - 10];
  // A count grows by a digit about every five stairs.
  const needed = Math.min(30 + 1.9 * top, (to - from) / 3.1, 230);
  const fitted = Math.min(fitting(top + 1, to - from), widestZoom);
  const pitch = Math.max(fitted, needed, 44);
  const height = Math.min(pitch, 76);
  const inSight = Math.min(top + 1, (to - from) / pitch + 1);
  const zoom = pitch / fitted;
  return {
    ...size,
    rows: { origin: size.height / 2, pitch: height, from: 8, to: size.height - 8 },
    columns: place(0, top, pitch, camera.centre[1], from, to),
    shape: "row",
    lastRow: 0,
    rise: Math.min(0.7 * height, (size.height - 1.7 * height) / inSight),
    zoom,
    deepestZoom: zoom,
  };
}

/** `border` is how many extra rows and columns come before row and column 0. */
export function viewportFor(size: Size, board: PackedBoard, camera: Camera, border: number): Viewport {
  const [x, y] = furthestCell(board);
  if (rulesOf(board).shape === "row") return stairsViewport(size, y, camera);
  const left = 16 + 7 * `${x + border}`.length;
  const [top, right, bottom] = [42, size.width - 10, size.height - 24];
  const fitted = fittedPitches(fitting(x + border + 1, bottom - top), fitting(y + border + 1, right - left));
  const deepestZoom = widestZoom / Math.min(...fitted);
  const zoom = clamp(camera.zoom, 1, deepestZoom);
  const pitch = (fit: number): number => Math.min(fit * zoom, widestZoom);
  return {
    ...size,
    rows: place(-border, x, pitch(fitted[0]), camera.centre[0], top, bottom),
    columns: place(-border, y, pitch(fitted[1]), camera.centre[1], left, right),
    shape: rulesOf(board).shape,
    lastRow: x,
    rise: 0,
    zoom,
    deepestZoom,
  };
}

/**
 * The size at which to draw a board that is then enlarged to fill `size`, lettering and all. A small board
 * is enlarged until it fills it. Any other grows with the room, but not so far that it would lose digits.
 */
export function sizeToEnlarge(size: Size, board: PackedBoard, border: number): Size {
  const [x, y] = furthestCell(board);
  const enlargedFor = (pitch: number): number =>
    Math.min(
      size.height / ((x + border + 1) * pitch + margins.height),
      size.width / ((y + border + 1) * pitch + margins.width),
    );
  const roominess = Math.min(size.width / laptop.width, size.height / laptop.height);
  const forSmall = Math.min(enlargedFor(widestFit), 2.5 * roominess);
  const scale = Math.max(1, forSmall, Math.min(roominess, enlargedFor(roomyPitch)));
  return { width: size.width / scale, height: size.height / scale };
}

export function along(axis: Axis, index: number): number {
  return axis.origin + index * axis.pitch;
}

/** How many cells a row is moved to the right by: on a pyramid, half a cell more than the row below. */
function indent({ shape, lastRow }: Viewport, x: number): number {
  return shape === "triangle" ? (lastRow - x) / 2 : 0;
}

/** The place that a cell is drawn at, which is what a camera looks at. */
export function placeOfCell(viewport: Viewport, [x, y]: Cell): Cell {
  return [x, y + indent(viewport, x)];
}

/** How far above its row a cell is drawn, if it is this far across. */
function lift({ rise, columns }: Viewport, left: number): number {
  return (rise * (left - (columns.from + columns.to) / 2)) / columns.pitch;
}

export function pointOf(viewport: Viewport, [x, y]: Cell): Point {
  const left = along(viewport.columns, y + indent(viewport, x));
  return { left, top: along(viewport.rows, x) - lift(viewport, left) };
}

/** The place under a point, in cells and not rounded. */
export function placeAt(viewport: Viewport, { left, top }: Point): Cell {
  const { rows, columns } = viewport;
  return [(top + lift(viewport, left) - rows.origin) / rows.pitch, (left - columns.origin) / columns.pitch];
}

export function cellUnder(viewport: Viewport, point: Point): Cell {
  const [x, y] = placeAt(viewport, point);
  const row = Math.floor(x + 0.5);
  return [row, Math.floor(y - indent(viewport, row) + 0.5)];
}

export function smallerPitch({ rows, columns }: Viewport): number {
  return Math.min(rows.pitch, columns.pitch);
}

export function inView({ rows, columns }: Viewport, { left, top }: Point): boolean {
  return left >= columns.from && left <= columns.to && top >= rows.from && top <= rows.to;
}

/** The cells up to `corner` that can be seen, at least in part. Never empty. */
export function visibleCells(viewport: Viewport, [n, m]: Cell): CellWindow {
  const { rows, columns } = viewport;
  const nearest = (left: number, top: number): Cell => {
    const [x, y] = cellUnder(viewport, { left, top });
    return [clamp(x, 0, n), clamp(y, 0, m)];
  };
  return { first: nearest(columns.from, rows.from), last: nearest(columns.to, rows.to) };
}

function middleOf({ rows, columns }: Viewport): Point {
  return { left: (columns.from + columns.to) / 2, top: (rows.from + rows.to) / 2 };
}

/** The camera after zooming by `factor` and bringing the place under `from` to `to`. */
export function moved(
  viewport: Viewport,
  factor: number,
  from: Point = middleOf(viewport),
  to: Point = from,
): Camera {
  const zoom = clamp(viewport.zoom * factor, 1, viewport.deepestZoom);
  const grown = ({ pitch }: Axis): number =>
    Math.min((pitch * zoom) / viewport.zoom, Math.max(pitch, widestZoom));
  const [x, y] = placeAt(viewport, from);
  const middle = middleOf(viewport);
  return {
    zoom,
    centre: [
      x + (middle.top - to.top) / grown(viewport.rows),
      y + (middle.left - to.left) / grown(viewport.columns),
    ],
  };
}

/** The camera that shows the cells around `cell` at a readable size. */
export function closeUp(viewport: Viewport, cell: Cell): Camera {
  return { zoom: (viewport.deepestZoom * 44) / widestZoom, centre: cell };
}

export function pieceRadius(viewport: Viewport): number {
  return clamp(smallerPitch(viewport) * 0.47, 10, Math.max(smallerPitch(viewport) * 0.38, 17));
}

/** Where a piece is drawn. With the whole board in view, one dragged past the edge stays in sight. */
export function piecePoint(viewport: Viewport, cell: Cell, target: Cell): Point {
  const point = pointOf(viewport, parked(cell, target));
  if (viewport.zoom > 1) return point;
  return {
    left: Math.min(point.left, viewport.columns.to - inset),
    top: Math.min(point.top, viewport.rows.to - inset),
  };
}

export function hasRoomForText({ rows, columns }: Viewport): boolean {
  return rows.pitch >= 13 && columns.pitch >= 19;
}
