// The lines of the board, and the numbers and captions around it.

import { type Cell, cellsIn, within } from "../../engine/cells.ts";
import type { Rules } from "../../problems/boards.ts";
import { discs, type Label, offset, type Shape, textWidth } from "../picture.ts";
import {
  type Axis,
  along,
  clamp,
  inView,
  type Point,
  piecePoint,
  pieceRadius,
  pointOf,
  smallerPitch,
  type Viewport,
  visibleCells,
} from "../viewport.ts";
import { boardWords } from "../words.ts";
import type { Drawing } from "./drawing.ts";
import { lineOf } from "./moves.ts";

export type Ground = Pick<Drawing, "viewport" | "palette" | "border" | "language"> & {
  readonly target: Cell;
  readonly rules: Rules;
};

const axisSize = 12;

/** The smallest of 1, 2, 5, 10, 20… cells that spans `room` pixels. */
function stride({ pitch }: Axis, room: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(room / pitch)));
  return power * ([1, 2, 5].find((factor) => factor * power * pitch >= room) ?? 10);
}

/** The multiples of a stride from `first` to `last` that are in view. */
function ticks(axis: Axis, first: number, last: number, room: number): number[] {
  const step = stride(axis, room);
  const low = Math.ceil(Math.max(first, (axis.from - axis.origin) / axis.pitch) / step);
  const high = Math.floor(Math.min(last, (axis.to - axis.origin) / axis.pitch) / step);
  return Array.from({ length: Math.max(0, high - low + 1) }, (_, i) => (low + i) * step);
}

/** A position kept near the view: a line a billion pixels long is not drawn reliably. */
function near(axis: Axis, index: number): number {
  return clamp(along(axis, index), axis.from - 4, axis.to + 4);
}

/** From a stair's number down to its tread. */
const treadDepth = ({ rows }: Viewport): number => 0.31 * rows.pitch + 7;

function treads({ viewport, target, palette }: Ground): Shape[] {
  const [half, depth] = [viewport.columns.pitch / 2, treadDepth(viewport)];
  const outline = cellsIn(visibleCells(viewport, target)).flatMap((stair) =>
    [-half, half].map((across) => offset(pointOf(viewport, stair), across, depth)),
  );
  return [{ kind: "lines", lines: [outline], stroke: palette.grid, weight: 3 }];
}

function moveLines({ viewport, target, rules: { moves } }: Ground): (readonly Point[])[] {
  const isCell = (cell: Cell): boolean => within(cell, target) && cell[1] <= cell[0];
  return cellsIn(visibleCells(viewport, target)).flatMap((to) =>
    moves.flatMap(([dx, dy]) => {
      const from: Cell = [to[0] - dx, to[1] - dy];
      return isCell(from) && isCell(to) ? [lineOf(viewport, { from, to })] : [];
    }),
  );
}

/** A line for each move, where there is room to tell them apart, and otherwise the outline. */
function pyramidLines(ground: Ground): Shape[] {
  const { viewport, target, palette } = ground;
  const corners: Cell[] = [[0, 0], [target[0], 0], target, [0, 0]];
  const lines =
    smallerPitch(viewport) < 19 ? [corners.map((cell) => pointOf(viewport, cell))] : moveLines(ground);
  return [{ kind: "lines", lines, stroke: palette.grid, weight: 1.5 }];
}

/** Lines go through the cells, as in xiangqi, or between them where they would cross bare numbers. */
export function gridLines(ground: Ground, between: boolean): Shape[] {
  const { viewport, target, palette, border } = ground;
  if (viewport.shape === "row") return treads(ground);
  if (viewport.shape === "triangle") return between ? [] : pyramidLines(ground);
  const half = between ? 0.5 : 0;
  const { rows, columns } = viewport;
  const [n, m] = target;
  const [top, bottom, left, right] = [
    near(rows, -half),
    near(rows, n + half),
    near(columns, -half),
    near(columns, m + half),
  ];
  const room = smallerPitch(viewport) >= 9 ? 9 : 36;
  const across = (at: number): Point[] => [
    { left, top: at },
    { left: right, top: at },
  ];
  const down = (at: number): Point[] => [
    { left: at, top },
    { left: at, top: bottom },
  ];
  const lines = [
    ...ticks(rows, 1, n, room).map((x) => across(along(rows, x - half))),
    ...ticks(columns, 1, m, room).map((y) => down(along(columns, y - half))),
  ];
  const weight = between ? 0.5 : smallerPitch(viewport) >= 40 ? 1.5 : 1;
  return [
    { kind: "lines", lines, stroke: palette.grid, weight },
    {
      kind: "lines",
      lines: [across(top), across(bottom), down(left), down(right)],
      stroke: palette.grid,
      weight: weight + 1,
    },
    ...(border > 0 ? borderZeros(ground) : []),
  ];
}

function borderZeros({ viewport, target, palette, border }: Ground): Shape[] {
  const { rows, columns } = viewport;
  const [n, m] = target;
  const labels = ticks(rows, -border, n, 0).flatMap((x) =>
    ticks(columns, -border, x < 0 ? m : -1, 0).map((y) => ({
      left: along(columns, y),
      top: along(rows, x),
      text: "0",
    })),
  );
  const pitch = smallerPitch(viewport);
  return [
    discs(labels, pitch * 0.3, { stroke: palette.grid }),
    { kind: "labels", labels, size: clamp(Math.round(pitch * 0.3), 8, 16), fill: palette.quiet },
  ];
}

function stairNumbers({ viewport, target, palette, language }: Ground): Shape[] {
  const labels = cellsIn(visibleCells(viewport, target))
    .map((stair) => ({
      ...offset(pointOf(viewport, stair), 0, treadDepth(viewport) + 12),
      text: stair[1] > 0 ? `${stair[1]}` : boardWords[language].ground,
    }))
    .filter(({ left }) => left > 20 && left < viewport.width - 20);
  return [{ kind: "labels", labels, size: axisSize, fill: palette.quiet }];
}

/** A pyramid's columns slant, so they are numbered along its last row. */
function pyramidAxes({ viewport, target, palette, language, rules: { countsFrom } }: Ground): Shape[] {
  const { rows, columns } = viewport;
  const words = boardWords[language];
  const left = Math.max(columns.from, along(columns, -0.5)) - 5;
  const rowNumbers = ticks(rows, 0, target[0], 16).map((x) => ({
    left,
    top: along(rows, x),
    text: `${x + countsFrom}`,
  }));
  const foot = along(rows, target[0]) + Math.max(rows.pitch / 2, 8) + 8;
  const columnNumbers = ticks(columns, 0, foot < viewport.height - 6 ? target[1] : -1, 34).map((y) => ({
    left: along(columns, y),
    top: foot,
    text: `${y + countsFrom}`,
  }));
  const head = Math.max(rows.from, along(rows, -0.5)) - 14;
  const apex = pointOf(viewport, [0, 0]);
  const names = inView(viewport, apex) ? [{ left: apex.left, top: head, text: words.ends[0] }] : [];
  const direction = { left: Math.max(left - 8, 26), top: head - 14, text: words.rows };
  return [
    { kind: "labels", labels: rowNumbers, size: axisSize, fill: palette.quiet, align: "end" },
    { kind: "labels", labels: [...columnNumbers, direction], size: axisSize, fill: palette.quiet },
    { kind: "labels", labels: names, size: axisSize, fill: palette.ink, style: "bold" },
  ];
}

export function axes(ground: Ground): Shape[] {
  const { viewport, target, palette, border, language } = ground;
  const { rows, columns, width, height, shape } = viewport;
  if (shape === "row") return stairNumbers(ground);
  if (shape === "triangle") return pyramidAxes(ground);
  const words = boardWords[language];
  // The numbers keep close to the board, and stay at the edge once it is zoomed past that.
  const gap = Math.max(pieceRadius(viewport), smallerPitch(viewport) * (shape === "piece" ? 0.4 : 0.5));
  const numbersTop = Math.max(rows.from, along(rows, -border) - gap) - 10;
  const numbersLeft = Math.max(columns.from, along(columns, -border) - Math.max(gap, columns.pitch / 2)) - 5;
  const shift = border + ground.rules.countsFrom;
  const widest = textWidth(`${target[1] + shift}`, axisSize);
  const rowNumbers = ticks(rows, -border, target[0], 16).map((x) => ({
    left: numbersLeft,
    top: along(rows, x),
    text: `${x + shift}`,
  }));
  const columnNumbers = ticks(columns, -border, target[1], widest + 8)
    .map((y) => ({ left: along(columns, y), top: numbersTop, text: `${y + shift}` }))
    .filter(({ left, text }) => left + textWidth(text, axisSize) / 2 < width);

  const caption = (text: string, left: number, top: number): Label => {
    const half = textWidth(text, axisSize) / 2 + 6;
    return { text, left: clamp(left, half, width - half), top: Math.min(top, height - 12) };
  };
  const a = piecePoint(viewport, [0, 0], target);
  const b = piecePoint(viewport, target, target);
  const foot = Math.min(b.top, rows.to) + gap + 13;
  const [start, end] = shape === "piece" ? [words.start, words.target] : words.ends;
  const names = [
    ...(inView(viewport, a) ? [caption(start, a.left, numbersTop - 17)] : []),
    ...(inView(viewport, b) ? [caption(end, b.left, foot)] : []),
  ];
  // On a narrow board the directions step aside for the names.
  const directions = [
    caption(words.columns, Math.max(Math.min(b.left, columns.to), a.left + 70), numbersTop - 17),
    caption(words.rows, Math.min(numbersLeft, b.left - 64), foot),
  ];
  return [
    { kind: "labels", labels: rowNumbers, size: axisSize, fill: palette.quiet, align: "end" },
    { kind: "labels", labels: [...columnNumbers, ...directions], size: axisSize, fill: palette.quiet },
    { kind: "labels", labels: names, size: axisSize, fill: palette.ink, style: "bold" },
  ];
}
