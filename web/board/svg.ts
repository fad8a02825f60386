// Writes a picture as an SVG file.
import {
  type Boxes,
  type Clip,
  fontFamily,
  type Glyph,
  glyphPen,
  type Labels,
  type Lines,
  type Picture,
  type Shades,
  type Shape,
} from "./picture.ts";

type Attributes = Record<string, string | number | undefined>;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function short(value: number): number {
  return Number(value.toFixed(2));
}

function tag(name: string, attributes: Attributes, content = ""): string {
  const spelt = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? short(value) : escaped(`${value}`)}"`);
  return `<${name}${spelt.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

/** Slide programs do not read #rrggbbaa, so an opacity is written apart. */
function colour(name: "fill" | "stroke", hex: string | undefined): Attributes {
  const alpha = hex?.slice(7);
  return {
    [name]: hex?.slice(0, 7),
    [`${name}-opacity`]: alpha ? Number.parseInt(alpha, 16) / 255 : undefined,
  };
}

function boxes({ centres, width, height, radius, fill, stroke, weight }: Boxes): string {
  const rectangles = centres.map(({ left, top }) =>
    tag("rect", { x: left - width / 2, y: top - height / 2, width, height, rx: radius }),
  );
  return tag(
    "g",
    { ...colour("fill", fill), ...colour("stroke", stroke), "stroke-width": weight },
    rectangles.join(""),
  );
}

function lines({ lines, stroke, weight, dash }: Lines): string {
  const d = lines.map((line) => `M${line.map(({ left, top }) => `${short(left)} ${short(top)}`).join("L")}`);
  return tag("path", {
    d: d.join(""),
    ...colour("stroke", stroke),
    "stroke-width": weight,
    "stroke-dasharray": dash,
  });
}

function labels({ labels, size, fill, style, align }: Labels): string {
  const texts = labels.map(({ text, left, top }) =>
    tag("text", { x: left, y: top + 0.36 * size }, escaped(text)),
  );
  const emphasis = { [style === "bold" ? "font-weight" : "font-style"]: style };
  return tag("g", { fill, "font-size": size, "text-anchor": align ?? "middle", ...emphasis }, texts.join(""));
}

function glyph({ path, centre, size, stroke }: Glyph): string {
  const transform = `translate(${short(centre.left)} ${short(centre.top)}) scale(${size / 100})`;
  return tag("path", { d: path, transform, stroke, "stroke-width": glyphPen });
}

/** One path for each of 32 levels of opacity. */
function shades({ box, columns, opacities, fill }: Shades): string {
  const levels = new Map<number, string>();
  for (const [index, opacity] of opacities.entries()) {
    const level = Math.ceil(opacity / 8);
    if (level > 0)
      levels.set(
        level,
        `${levels.get(level) ?? ""}M${index % columns} ${Math.floor(index / columns)}h1v1h-1z`,
      );
  }
  const scale = `${box.width / columns} ${(box.height * columns) / opacities.length}`;
  const transform = `translate(${short(box.left)} ${short(box.top)}) scale(${scale})`;
  const paths = [...levels].map(([level, d]) => tag("path", { d, opacity: level / 32 }));
  return tag("g", { fill, transform, "shape-rendering": "crispEdges" }, paths.join(""));
}

/** A nested `svg` clips what is in it, and needs no id that two pictures on a page could share. */
function clip({ box: { left, top, width, height }, shapes }: Clip): string {
  const viewBox = [left, top, width, height].map(short).join(" ");
  return tag("svg", { x: left, y: top, width, height, viewBox }, shapes.map(write).join(""));
}

function write(shape: Shape): string {
  if (shape.kind === "boxes") return boxes(shape);
  if (shape.kind === "lines") return lines(shape);
  if (shape.kind === "labels") return labels(shape);
  if (shape.kind === "glyph") return glyph(shape);
  return shape.kind === "shades" ? shades(shape) : clip(shape);
}

export function toSvg({ width, height, shapes }: Picture, title: string): string {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    fill: "none",
    "font-family": fontFamily,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return tag("svg", attributes, tag("title", {}, escaped(title)) + shapes.map(write).join(""));
}
