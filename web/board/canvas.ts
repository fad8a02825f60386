// Paints a picture on a canvas.
import {
  type Boxes,
  fontFamily,
  type Glyph,
  glyphPen,
  type Labels,
  type Lines,
  type Picture,
  type Shades,
  type Shape,
} from "./picture.ts";

type Context = CanvasRenderingContext2D;

/** iOS draws nothing at all on a canvas with more pixels than this. */
const mostPixels = 4096 * 4096;

function paintBoxes(context: Context, { centres, width, height, radius, fill, stroke, weight }: Boxes): void {
  if (fill) context.fillStyle = fill;
  if (stroke) context.strokeStyle = stroke;
  context.lineWidth = weight ?? 1;
  for (const { left, top } of centres) {
    context.beginPath();
    context.roundRect(left - width / 2, top - height / 2, width, height, radius);
    if (fill) context.fill();
    if (stroke) context.stroke();
  }
}

function paintLines(context: Context, { lines, stroke, weight, dash }: Lines): void {
  context.strokeStyle = stroke;
  context.lineWidth = weight;
  context.setLineDash(dash ? [dash, dash] : []);
  for (const line of lines) {
    context.beginPath();
    for (const { left, top } of line) context.lineTo(left, top);
    context.stroke();
  }
  context.setLineDash([]);
}

function paintLabels(context: Context, { labels, size, fill, style, align }: Labels): void {
  if (labels.length === 0) return;
  context.font = `${style ?? ""} ${size}px ${fontFamily}`;
  context.fillStyle = fill;
  context.textAlign = align ?? "center";
  for (const { text, left, top } of labels) context.fillText(text, left, top + 0.36 * size);
}

function paintGlyph(context: Context, { path, centre, size, stroke }: Glyph): void {
  context.save();
  context.transform(size / 100, 0, 0, size / 100, centre.left, centre.top);
  context.strokeStyle = stroke;
  context.lineWidth = glyphPen;
  context.stroke(new Path2D(path));
  context.restore();
}

/** Holds the shades, a pixel to a cell, on their way to a canvas. */
let scratch: OffscreenCanvas | undefined;

function paintShades(context: Context, { box, columns, opacities, fill }: Shades): void {
  const image = new ImageData(columns, opacities.length / columns);
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(fill.slice(at, at + 2), 16));
  const colour = red | (green << 8) | (blue << 16);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < opacities.length; i++) pixels[i] = colour | ((opacities[i] ?? 0) << 24);
  scratch ??= new OffscreenCanvas(1, 1);
  if (scratch.width !== image.width) scratch.width = image.width;
  if (scratch.height !== image.height) scratch.height = image.height;
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch, box.left, box.top, box.width, box.height);
}

function paintShape(context: Context, shape: Shape): void {
  if (shape.kind === "boxes") paintBoxes(context, shape);
  else if (shape.kind === "lines") paintLines(context, shape);
  else if (shape.kind === "labels") paintLabels(context, shape);
  else if (shape.kind === "glyph") paintGlyph(context, shape);
  else if (shape.kind === "shades") paintShades(context, shape);
  else {
    context.save();
    context.beginPath();
    context.rect(shape.box.left, shape.box.top, shape.box.width, shape.box.height);
    context.clip();
    for (const inner of shape.shapes) paintShape(context, inner);
    context.restore();
  }
}

/** `density` is device pixels to each CSS pixel. */
export function paint(canvas: HTMLCanvasElement, picture: Picture, density: number): void {
  const scale = Math.min(density, Math.sqrt(mostPixels / (picture.width * picture.height)) * 0.99);
  const width = Math.round(picture.width * scale);
  const height = Math.round(picture.height * scale);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext("2d");
  if (!context) return;
  context.setTransform(width / picture.width, 0, 0, height / picture.height, 0, 0);
  context.clearRect(0, 0, picture.width, picture.height);
  context.lineCap = "round";
  context.lineJoin = "round";
  context.direction = "ltr";
  for (const shape of picture.shapes) paintShape(context, shape);
}
