// The share of all paths that pass through each cell.
import type { Cell } from "../../engine/cells.ts";
import type { Inspection } from "../../engine/engine.ts";
import { at, bilingual } from "../../text/language.ts";
import { numbersOf, viewWindow } from "../cells.ts";
import { sayingOf } from "../saying.ts";
import type { Request, Source } from "../source.ts";
import { whyBlocked } from "../working.ts";
import { aboutTheCount } from "./remarks.ts";

const sharesWords = bilingual(
  {
    legend: "点上的数：经过这个点的路径占全部的多少",
    invitation: "点一下棋盘上的点，看看有几条路径经过它。",
    through: (cell: Cell, i: Inspection) =>
      `从 A 到 ${at(cell)} 有 ${i.count} 条路径，再到 B 有 ${i.onward} 条，相乘得 <b>${i.through}</b> 条经过它，占比 ${i.share}。`,
  },
  {
    legend: "Numbers: the share of all paths that pass through",
    invitation: "Click a cell to see how many paths pass through it.",
    through: (cell, i) =>
      `Paths from A to ${at(cell)}: ${i.count}. From there to B: ${i.onward}. Multiply, and <b>${i.through}</b> pass through it: ${i.share} of all.`,
  },
);

/** How many paths pass through the selected cell. */
export function aboutPassing(
  { scene: { board, cell }, language }: Request,
  selected: Inspection | undefined,
): string[] {
  if (!cell || !selected) return [];
  return [whyBlocked(sayingOf(board, language), cell) ?? sharesWords[language].through(cell, selected)];
}

export const shares: Source = {
  present(request) {
    const { engine, scene, language } = request;
    const { cells, selected } = engine.sharesView(scene.board, viewWindow(request), scene.cell);
    return {
      cells: { ...numbersOf(cells), shading: "always" },
      focus: scene.cell,
      legend: { main: sharesWords[language].legend },
      sentences: [...aboutTheCount(request), ...aboutPassing(request, selected)],
      invitation: sharesWords[language].invitation,
    };
  },

  tip({ engine, scene }, cell) {
    const { through, all } = engine.inspect(scene.board, cell);
    return `${through} / ${all}`;
  },
};
