// Decides which numbers are written on the cells, and how each is made to fit.

import { type Cell, listCells, sameCell, within } from "../../engine/cells.ts";
import { controlledCells } from "../../problems/blocking.ts";
import { shorten } from "../../text/figures.ts";
import type { Language } from "../../text/language.ts";
import { type Label, offset, textWidth } from "../picture.ts";
import { type CellNumbers, unknown } from "../presentation.ts";
import { clamp, inView, type Point, pointOf, smallerPitch, type Viewport } from "../viewport.ts";
import { type Drawing, piecePlaces } from "./drawing.ts";

interface Fitted {
  /** Empty when nothing fits. */
  readonly text: string;
  readonly size: number;
  readonly rounded: boolean;
}

export interface Entry extends Label, Fitted {
  readonly cell: Cell;
  readonly wrong: boolean;
  readonly blocked: boolean;
  /** A piece stands on the cell, so the number goes on a badge beside it. */
  readonly covered: boolean;
}

/** The number in full if it can be, in smaller type if it must be, and rounded as a last resort. */
function fit(text: string, room: number, size: number, language: Language): Fitted {
  const ems = textWidth(text, 1);
  if (ems * size <= room) return { text, size, rounded: false };
  const small = Math.max(10, Math.round(size * 0.68));
  if (ems * small <= room) return { text, size: small, rounded: false };
  if (!/^-?\d+$/.test(text)) {
    const plain = text.replace("≈", "");
    const fits = textWidth(plain, small) <= room;
    return { text: fits ? plain : "", size: small, rounded: plain !== text };
  }
  const digits = text.replace("-", "").length;
  const tiny = room < 36 ? 9 : small;
  for (let kept = Math.min(digits - 1, Math.floor(room / (0.57 * tiny)) - 1); kept > 1; kept--) {
    const short = shorten(text, kept, language);
    if (textWidth(short, tiny) <= room) return { text: short, size: tiny, rounded: true };
  }
  return { text: "", size: small, rounded: false };
}

/** Half a number at the edge of a zoomed board would read as another number. */
function isCutOff(viewport: Viewport, centre: Point, { text, size }: Fitted): boolean {
  const [across, down] = [textWidth(text, size) / 2, size / 2];
  return !inView(viewport, offset(centre, -across, -down)) || !inView(viewport, offset(centre, across, down));
}

export function entriesOf(drawing: Drawing, { texts = [], wrong: wrongs, shading }: CellNumbers): Entry[] {
  const { viewport, window, board, language, focus, moves = [] } = drawing;
  const [x0, y0] = window.first;
  const columns = window.last[1] - y0 + 1;
  const indexes = (cells: Cell[]): Set<number> =>
    new Set(
      cells
        .filter(([x, y]) => within([x - x0, y - y0], [window.last[0] - x0, columns - 1]))
        .map(([x, y]) => (x - x0) * columns + y - y0),
    );
  const blocked = indexes([...controlledCells(board), ...listCells(board.walls)]);
  const covered = indexes(piecePlaces(board));
  const spokenOf = indexes([...(focus ? [focus] : []), ...moves.map(({ from }) => from)]);
  const size = clamp(Math.round(smallerPitch(viewport) * (shading === "always" ? 0.2 : 0.27) + 3), 10, 22);
  const room = viewport.columns.pitch - clamp(viewport.columns.pitch * 0.15, 4, 14);

  const entries: Entry[] = [];
  for (const [index, text] of texts.entries()) {
    const cell: Cell = [x0 + Math.floor(index / columns), y0 + (index % columns)];
    const wrong = wrongs[index] === 1;
    // A blocked cell shows its mark, and no 0, unless it is the one being talked about.
    if (text === "" || (text === "0" && blocked.has(index) && !wrong && !sameCell(cell, focus))) continue;
    // Beside a small piece a badge crowds its neighbours, so it is there only when it is spoken of.
    const hasRoom = smallerPitch(viewport) >= 38 || spokenOf.has(index);
    // Neither a question mark nor a wrong number must hide that a cell is blocked.
    const isCovered = covered.has(index) || (blocked.has(index) && (text === unknown || (wrong && hasRoom)));
    if (isCovered && !hasRoom) continue;
    const fitted = isCovered
      ? fit(text, room * 0.6, Math.min(size, 13), language)
      : fit(text, room, size, language);
    const { left, top } = pointOf(viewport, cell);
    if (viewport.zoom > 1 && isCutOff(viewport, { left, top }, fitted)) continue;
    entries.push({
      cell,
      left,
      top,
      wrong,
      blocked: blocked.has(index),
      covered: isCovered,
      text: fitted.text,
      size: fitted.size,
      rounded: fitted.rounded,
    });
  }
  // Rounded numbers on some cells and gaps on others would read as a pattern that is not there.
  const hasGaps = entries.some((entry) => entry.text === "" && !entry.covered && !entry.wrong);
  return hasGaps
    ? entries.map((entry) =>
        entry.rounded && !entry.covered ? { ...entry, text: "", rounded: false } : entry,
      )
    : entries;
}
