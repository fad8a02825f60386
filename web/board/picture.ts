// A picture is a list of shapes with no DOM in it, so the screen and every export agree.
import type { Point, Size } from "./viewport.ts";

export interface Box extends Point, Size {}

/** Equal rounded boxes around points. A radius of half the height makes discs. */
export interface Boxes extends Size {
  readonly kind: "boxes";
  readonly centres: readonly Point[];
  readonly radius: number;
  readonly fill?: string;
  readonly stroke?: string;
  readonly weight?: number;
}

export interface Lines {
  readonly kind: "lines";
  readonly lines: readonly (readonly Point[])[];
  readonly stroke: string;
  readonly weight: number;
  readonly dash?: number;
}

export interface Label extends Point {
  readonly text: string;
}

/** Each is centred on its point vertically, and horizontally unless `align` says otherwise. */
export interface Labels {
  readonly kind: "labels";
  readonly labels: readonly Label[];
  readonly size: number;
  readonly fill: string;
  readonly style?: "bold" | "italic" | undefined;
  readonly align?: "start" | "end";
}

/** An SVG path drawn with a round pen, in a square from −50 to 50 that is scaled to `size`. */
export interface Glyph {
  readonly kind: "glyph";
  readonly path: string;
  readonly centre: Point;
  readonly size: number;
  readonly stroke: string;
}

/** A grid of opacities from 0 to 255 in one colour, written as #rrggbb, stretched over a box. */
export interface Shades {
  readonly kind: "shades";
  readonly box: Box;
  readonly columns: number;
  readonly opacities: Uint8Array;
  readonly fill: string;
}

export interface Clip {
  readonly kind: "clip";
  readonly box: Box;
  readonly shapes: readonly Shape[];
}

export type Shape = Boxes | Lines | Labels | Glyph | Shades | Clip;

export interface Picture extends Size {
  readonly shapes: readonly Shape[];
}

/** Fonts whose digits are all as wide as `textWidth` expects. */
export const fontFamily = "Arial, Helvetica, 'Noto Sans', 'Noto Sans CJK SC', sans-serif";
export const glyphPen = 9;

/** A slight overestimate, made without a canvas. */
export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const character of text) {
    if (character >= "0" && character <= "9") ems += 0.57;
    else if (character >= "\u2190") ems += character === "≈" ? 0.6 : 1;
    else if (character === "." || character === " ") ems += 0.3;
    else ems += character === "%" || (character >= "A" && character <= "Z") ? 0.85 : 0.57;
  }
  return ems * size;
}

export function discs(
  centres: readonly Point[],
  radius: number,
  paint: Pick<Boxes, "fill" | "stroke" | "weight">,
): Boxes {
  return { kind: "boxes", centres, width: 2 * radius, height: 2 * radius, radius, ...paint };
}

export function offset({ left, top }: Point, across: number, down: number): Point {
  return { left: left + across, top: top + down };
}

/** The ground of a whole picture. */
export function paper({ width, height }: Size, radius: number, fill: string): Boxes {
  return { kind: "boxes", centres: [{ left: width / 2, top: height / 2 }], width, height, radius, fill };
}

/** One number for a place on a canvas, to an eighth of a pixel. As a small integer it is a quick key. */
export function placeOf({ left, top }: Point): number {
  return (Math.round(left * 8) << 16) ^ Math.round(top * 8);
}
