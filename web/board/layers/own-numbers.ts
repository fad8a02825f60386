// The number that a cell adds to a path, on a tag at its shoulder, so that its chip is free for the table.
import { cellsIn } from "../../engine/cells.ts";
import { addsNumbers, numberAt } from "../../problems/boards.ts";
import { type Label, offset, type Shape, textWidth } from "../picture.ts";
import { clamp, inView, pointOf, type Size, smallerPitch } from "../viewport.ts";
import type { Drawing } from "./drawing.ts";
import { chips } from "./numbers.ts";

const smallestPitch = 30;

/** Each at its cell's centre. None if the chips hold them already, or there is no room. */
export function ownNumbersOf({ board, cells, viewport, window }: Drawing): Label[] {
  if (!addsNumbers(board) || cells?.areOwn || smallerPitch(viewport) < smallestPitch) return [];
  return cellsIn(window).flatMap((cell) => {
    const number = numberAt(board, cell);
    const centre = pointOf(viewport, cell);
    return number !== undefined && inView(viewport, centre) ? [{ ...centre, text: `${number}` }] : [];
  });
}

/** Where the table's numbers will go: under each tag, and on stairs, where no lines cross to mark a cell. */
export function emptyChips(
  { palette, viewport, window }: Drawing,
  own: readonly Label[],
  chip: Size,
): Shape[] {
  const centres = viewport.shape === "row" ? cellsIn(window).map((cell) => pointOf(viewport, cell)) : own;
  return centres.length > 0 ? [chips(centres, chip, { fill: palette.board, stroke: palette.grid })] : [];
}

export function tags({ palette, viewport }: Drawing, own: readonly Label[], chip: Size): Shape[] {
  const size = clamp(Math.round(smallerPitch(viewport) * 0.17), 9, 15);
  const height = size + 4;
  const width = Math.max(height, ...own.map(({ text }) => textWidth(text, size) + 5));
  // Clear of the number in the chip, and of a line that runs to the chip from above.
  const across = Math.min(chip.width / 2, (viewport.columns.pitch - width) / 2);
  const up = Math.max(chip.height * 0.42, size + 4);
  const labels = own.map((label) => ({ ...label, ...offset(label, -across, -up) }));
  return [
    chips(labels, { width, height }, { radius: 4, fill: palette.lit, stroke: palette.grid }),
    { kind: "labels", labels, size, fill: palette.ink },
  ];
}
