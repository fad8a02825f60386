// Long decimal numbers made short. This only rounds digits for display; it counts nothing.
import type { Language } from "./language.ts";

/** Units by their power of ten, in rising order. */
const units: Record<Language, readonly (readonly [number, string])[]> = {
  zh: [
    [4, "万"],
    [8, "亿"],
    [12, "万亿"],
  ],
  en: [
    [3, "k"],
    [6, "M"],
    [9, "G"],
    [12, "T"],
  ],
};
const longestWithUnit = 15;

function withPoint(figures: string, wholeDigits: number): string {
  const padded = "0".repeat(Math.max(0, 1 - wholeDigits)) + figures;
  const point = Math.max(1, wholeDigits);
  return point < padded.length ? `${padded.slice(0, point)}.${padded.slice(point)}` : padded;
}

/** `number` rounded to `kept` figures, fewer than it has: 565亿, 56.5G, 4.2e23. */
export function shorten(number: string, kept: number, language: Language): string {
  if (number.startsWith("-")) return `-${shorten(number.slice(1), kept, language)}`;
  const rounded = `${(BigInt(number.slice(0, kept + 1)) + 5n) / 10n}`;
  const length = number.length + rounded.length - kept;
  const figures = rounded.slice(0, kept);
  // The smallest unit that needs no padding zeros, and at most one after the point.
  const unit = units[language].find(([power]) => length - power <= Math.min(kept, language === "zh" ? 4 : 3));
  if (!unit || length > longestWithUnit || length - unit[0] < -1)
    return `${withPoint(figures, 1)}e${length - 1}`;
  return withPoint(figures, length - unit[0]) + unit[1];
}

/** The count of a board is shown whole up to this length. */
export const mostDigits = 60;

/** A count as it is, or its two ends if it is longer than `most` digits. */
export function ends(count: string, most: number): string {
  const side = Math.floor(most / 4);
  return count.length <= most ? count : `${count.slice(0, side)}…${count.slice(-side)}`;
}

/** "24 B", "≈1.5 GB". */
export function byteSize(bytes: string): string {
  const names = ["B", "KB", "MB", "GB", "TB", "PB", "EB", "ZB"];
  const power = Math.min(names.length - 1, Math.floor(Math.log2(Math.max(1, Number(bytes))) / 10));
  return power === 0 ? `${bytes} B` : `≈${(Number(bytes) / 1024 ** power).toFixed(1)} ${names[power]}`;
}
