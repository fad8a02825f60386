// The line that a move is drawn along.
import { offset } from "../picture.ts";
import type { Move } from "../presentation.ts";
import { type Point, pointOf, type Viewport } from "../viewport.ts";

const piecesOfArc = 16;

/** On stairs, a move that skips a stair leaps over it. */
function isLeap({ shape }: Viewport, { from, to }: Move): boolean {
  return shape === "row" && Math.abs(to[1] - from[1]) > 1;
}

/** `share` is from 0 to 1. */
export function pointOnMove(viewport: Viewport, move: Move, share: number): Point {
  const [from, to] = [pointOf(viewport, move.from), pointOf(viewport, move.to)];
  const rise = isLeap(viewport, move) ? 3.2 * share * (1 - share) * viewport.rows.pitch : 0;
  return offset(from, (to.left - from.left) * share, (to.top - from.top) * share - rise);
}

export function lineOf(viewport: Viewport, move: Move): Point[] {
  const pieces = isLeap(viewport, move) ? piecesOfArc : 1;
  return Array.from({ length: pieces + 1 }, (_, index) => pointOnMove(viewport, move, index / pieces));
}
