// From a presentation to its picture, layer by layer.
import { rememberLast } from "../engine/remember.ts";
import { countWallsOnBoard } from "../problems/blocking.ts";
import { rulesOf } from "../problems/boards.ts";
import type { Language } from "../text/language.ts";
import type { Drawing, Setting } from "./layers/drawing.ts";
import { highlights, trailMarks, trails } from "./layers/emphasis.ts";
import { entriesOf } from "./layers/entries.ts";
import { axes, type Ground, gridLines } from "./layers/grid.ts";
import { badges, chipSize, numbers, shading } from "./layers/numbers.ts";
import { crosses, reachLines, walls } from "./layers/obstacles.ts";
import { emptyChips, ownNumbersOf, tags } from "./layers/own-numbers.ts";
import { pieces } from "./layers/pieces.ts";
import type { Palette } from "./palette.ts";
import { type Box, type Picture, paper, type Shape } from "./picture.ts";
import type { Presentation } from "./presentation.ts";
import type { Viewport } from "./viewport.ts";
import { boardWords } from "./words.ts";

export interface LegendLine {
  readonly sign?: "×" | "■" | "≈";
  readonly main: string;
  /** The same on paper, if `main` asks for a click or a zoom, or names a colour. */
  readonly still?: string | undefined;
}

export interface BoardPicture extends Picture {
  /** What in this picture needs explaining. */
  readonly legend: readonly LegendLine[];
}

/** With the whole board in view, a lifted piece may lean over the margin. */
function frameOf({ rows, columns, zoom }: Viewport): Box {
  const margin = zoom > 1 ? 0 : 9;
  return {
    left: columns.from - margin,
    top: rows.from - margin,
    width: columns.to - columns.from + 2 * margin,
    height: rows.to - rows.from + 2 * margin,
  };
}

/** The layers that no horse, wall or number changes. They stay the same shapes, so they are not compared. */
const groundOf = rememberLast(
  (
    viewport: Viewport,
    n: number,
    m: number,
    rules: Ground["rules"],
    border: number,
    palette: Palette,
    language: Language,
  ) => {
    const ground: Ground = { viewport, target: [n, m], rules, border, palette, language };
    return { through: gridLines(ground, false), between: gridLines(ground, true), axes: axes(ground) };
  },
);

export function drawBoard(presentation: Presentation, setting: Setting): BoardPicture {
  const drawing: Drawing = { ...presentation, ...setting };
  const { board, cells, legend, viewport, palette, language } = drawing;
  const entries = cells ? entriesOf(drawing, cells) : [];
  const isCrowded = !cells?.texts || entries.some((entry) => entry.text === "" && !entry.covered);
  const isShaded = cells !== undefined && (cells.shading ? cells.shading === "always" : isCrowded);
  const chip = chipSize(drawing, entries);
  const own = ownNumbersOf(drawing);
  const ground = groundOf(viewport, ...board.target, rulesOf(board), drawing.border, palette, language);

  const layers: Shape[] = [
    ...(isShaded ? shading(drawing, cells) : []),
    ...(isShaded && entries.length > 0 ? ground.between : ground.through),
    ...reachLines(drawing),
    ...trails(drawing),
    ...(isShaded || isCrowded ? [] : emptyChips(drawing, own, chip)),
    ...walls(drawing),
    ...crosses(drawing),
    ...numbers(drawing, entries, chip, !isShaded),
    ...trailMarks(drawing, entries, chip),
    ...pieces(drawing),
    ...highlights(drawing, chip),
    ...badges(drawing, entries),
    ...(own.length > 0 ? tags(drawing, own, chip) : []),
  ];

  const words = boardWords[language];
  const lines: (LegendLine | false)[] = [
    legend,
    own.length > 0 && words.own,
    isShaded && isCrowded && cells.shades.some(Boolean) && words.shaded,
    board.horses.length > 0 && { sign: "×", ...words.controlled },
    countWallsOnBoard(board) > 0 && { sign: "■", ...words.wall },
    entries.some((entry) => entry.rounded) && { sign: "≈", ...words.rounded },
    legend.wrong !== undefined && cells?.wrong.includes(1) === true && words.wrong(legend.wrong),
  ];
  return {
    width: viewport.width,
    height: viewport.height,
    shapes: [
      paper(viewport, 10, palette.board),
      { kind: "clip", box: frameOf(viewport), shapes: layers },
      ...ground.axes,
    ],
    legend: lines.filter((line) => line !== false),
  };
}
