import type { Cell, Format, Lesson } from "./types.ts";

export const largestSide = 10_000_000;
/** Of a horse or a wall, which may be off the board. */
export const largestCoordinate = 1_000_000_000;
/** Up to here a board has a number on each cell; beyond, it is a map. */
export const largestTable = 200;
export const largestLesson = 40;
export const largestModulus = 2 ** 32 - 1;
export const largestInput = 16 * 2 ** 20;
/** A count estimated to take longer is refused. */
export const longestSeconds = 60;

export const formats: readonly Format[] = ["horse", "grid", "walls"];
export const mainLessons: readonly Lesson[] = ["enumerate", "dfs", "pull"];
export const furtherLessons: readonly Lesson[] = ["bfs", "memo", "push", "padded", "rolling", "formula"];
export const lessons: readonly Lesson[] = [...mainLessons, ...furtherLessons];

export function fits([n, m]: Cell, side: number): boolean {
  return n <= side && m <= side;
}

/** The value of plain decimal digits, if it is from `low` to `high`. */
export function wholeNumber(text: string, low: number, high: number): number | undefined {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  return value >= low && value <= high ? value : undefined;
}
