// The worksheet and its key. They stand before <body>, and worksheet.css shows them only on paper.
import { html, nothing, render, svg, type TemplateResult } from "lit/html.js";
import { glyphs } from "../../../board/layers/pieces.ts";
import { marked } from "../../../element/controls.ts";
import { type Cell, cellsIn, indexOfCell, type PackedBoard } from "../../../engine/cells.ts";
import { type Engine, noCells } from "../../../engine/engine.ts";
import type { ProblemId } from "../../../engine/ids.ts";
import { shuffled } from "../../../present/changing.ts";
import { blockerAt } from "../../../problems/blocking.ts";
import {
  addsNumbers,
  emptyBoard,
  firstBoard,
  hasCell,
  isPyramid,
  numberAt,
  piecesOf,
  rulesOf,
} from "../../../problems/boards.ts";
import { wordsOf } from "../../../problems/words.ts";
import type { Language } from "../../../text/language.ts";
import { coachWords } from "./words.ts";

/** From cell to cell, in the units of a glyph. */
const pitch = 160;
const pitchMillimetres = 12;
const cross = "M-36-36l72 72m0-72l-72 72";

/** Six, from easy to hard. Those with pieces are graded in C++, by where the horse stands. */
function boardsOf(engine: Engine, problem: ProblemId, seed: number): readonly PackedBoard[] {
  const sample = firstBoard(problem);
  if (piecesOf(sample).length > 0) return engine.worksheet(seed).map((board) => ({ ...sample, ...board }));
  const sides = rulesOf(sample).shape === "row" ? [3, 4, 5, 6, 8, 10] : [3, 3, 4, 4, 5, 5];
  return sides.map((side, place) => shuffled(engine, emptyBoard(sample, side), 6 * seed + place));
}

/** Without `values`, only what the pupil is given: the cells' own numbers, the horse, and the walls. */
function boardView(
  board: PackedBoard,
  cells: readonly Cell[],
  ground: string,
  values?: readonly string[],
): TemplateResult {
  const [n, m] = board.target;
  const pointOf = ([x, y]: Cell): string =>
    `${(y + (isPyramid(board) ? (n - x) / 2 : 0)) * pitch} ${x * pitch}`;
  const linesFrom = ([x, y]: Cell): string[] =>
    rulesOf(board)
      .moves.filter(([dx, dy]) => hasCell(board, [x, y]) && hasCell(board, [x + dx, y + dy]))
      .map(([dx, dy]) => `M${pointOf([x, y])}L${pointOf([x + dx, y + dy])}`);
  const isStairs = rulesOf(board).shape === "row";
  // That the ground counts 1 is a convention, and not a sum.
  const given = isStairs ? ["1"] : [];
  const circle = (cell: Cell, index: number): TemplateResult => {
    const blocker = blockerAt(board, cell);
    const isCrossed = values ? blocker : indexOfCell(board.walls, cell) >= 0;
    const sign = blocker === "horse" ? glyphs.horse : isCrossed ? cross : "";
    const own = addsNumbers(board) ? svg`<text class="own" y="-22">${numberAt(board, cell)}</text>` : nothing;
    return svg`<g transform="translate(${pointOf(cell)})"><circle r="69" /><path d=${sign} />${own}<text y=${own === nothing ? 24 : 44}>${sign ? "" : (values ?? given)[index]}</text></g>`;
  };
  const stairLabel = ([, y]: Cell): TemplateResult =>
    svg`<text class="own" x=${y * pitch} y="128">${y === 0 ? ground : y}</text>`;
  const ends = svg`<text x="-108" y="24">A</text><text x=${m * pitch + 108} y=${n * pitch + 24}>B</text>`;
  return html`<svg width="${(m + 1.8) * pitchMillimetres}mm" viewBox="-144 -80 ${(m + 1.8) * pitch} ${(n + (isStairs ? 1.5 : 1)) * pitch}">
    <path d=${cells.flatMap(linesFrom).join("")} />${cells.map((cell, index) => (hasCell(board, cell) ? circle(cell, index) : nothing))}
    ${piecesOf(board).length > 0 ? ends : nothing}${isStairs ? cells.map(stairLabel) : nothing}
  </svg>`;
}

export function printWorksheet(engine: Engine, problem: ProblemId, seed: number, language: Language): void {
  const [words, own] = [coachWords[language], wordsOf(problem, language)];
  const exercise = (board: PackedBoard, isKey: boolean): TemplateResult => {
    const window = { ...noCells, last: board.target, withText: true };
    const values = isKey ? engine.tableView(board, window, undefined, 0).cells.text.split(" ") : undefined;
    const answer = isKey ? engine.step(board, noCells, "pull", "0")?.view.answer : "______";
    const task = board.walls.length > 0 ? words.marked : board.horses.length > 0 ? words.find : "";
    const size = rulesOf(board).shape === "row" ? `N = ${board.target[1]}\u2003` : "";
    return html`<li>${size}${task} ${own.answer}${words.colon}${answer}${boardView(board, cellsIn(window), own.start, values)}</li>`;
  };
  const boards = boardsOf(engine, problem, seed);
  const page = (title: string, sentences: readonly string[], isKey: boolean): TemplateResult => html`<section>
    <h2>${title}<span>${isKey ? "" : words.nameLine} ${words.setNumber(seed)}</span></h2>
    ${sentences.map((sentence) => html`<p>${marked(sentence)}</p>`)}
    <ol>${boards.map((board) => exercise(board, isKey))}</ol>
  </section>`;

  const paper = Object.assign(document.createElement("div"), { className: "worksheet" });
  const rule = [own.statement + words.fillIn(own.meaning), ...(own.finePrint?.slice(0, 1) ?? [])];
  render(
    [page(own.name, rule, false), page(words.keyTitle(own.name), [own.transition, own.boundary], true)],
    paper,
  );
  document.querySelector(".worksheet")?.remove();
  document.body.before(paper);
  addEventListener("afterprint", () => paper.remove(), { once: true });
  print();
}
