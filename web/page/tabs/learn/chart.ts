// Why it times out: steps against the size of the board, on a scale of powers of ten.
import { html, svg, type TemplateResult } from "lit/html.js";
import { button, marked } from "../../../element/controls.ts";
import type { PackedBoard } from "../../../engine/cells.ts";
import { type Engine, known } from "../../../engine/engine.ts";
import { largestLesson, longestStairs, type ProblemId } from "../../../engine/ids.ts";
import { rememberLast } from "../../../engine/remember.ts";
import { resized } from "../../../present/changing.ts";
import {
  addsNumbers,
  emptyBoard,
  firstBoard,
  isPyramid,
  rulesOf,
  sidesOf,
} from "../../../problems/boards.ts";
import { offeringOf } from "../../../problems/offering.ts";
import type { App } from "../../app.ts";
import { lendBoard } from "../../state/input-actions.ts";
import { learnWords } from "./words.ts";

type Words = (typeof learnWords)["zh"];

const stepsASecond = 1e8;
/** In the order of `timeUnits`. */
const unitSeconds = [1, 60, 3600, 86_400, 31_557_600];
const plot = { left: 44, right: 350, top: 10, bottom: 150 };

/** The steps of both lessons on a board where nothing blocks, for each side from 1 to `widest`. */
const curvesOf = rememberLast((engine: Engine, problem: ProblemId, widest: number) => {
  const boards = Array.from({ length: widest }, (_, index) => emptyBoard(firstBoard(problem), index + 1));
  const curve = (lesson: "dfs" | "pull"): number[] =>
    boards.map((board) => Number(engine.steps(board, lesson)));
  return { dfs: curve("dfs"), pull: curve("pull") };
});

/** The problem's own example or else, of the sides in the chart, the first at which a search takes minutes. */
function slowBoard(engine: Engine, board: PackedBoard, searches: readonly number[]): PackedBoard {
  const side = 1 + searches.findIndex((steps) => steps > 200 * stepsASecond);
  return (
    offeringOf(board).slow ?? (addsNumbers(board) ? resized(engine, board, side) : emptyBoard(board, side))
  );
}

function duration(steps: string, words: Words): string {
  const seconds = Number(steps) / stepsASecond;
  if (seconds < 0.01) return words.instant;
  const unit = Math.max(
    0,
    unitSeconds.findLastIndex((length) => seconds >= length),
  );
  const amount = Number((seconds / (unitSeconds[unit] ?? 1)).toPrecision(2));
  return words.about(`${amount}`, words.timeUnits[unit] ?? "");
}

export function timeTopic({ scene, dispatch, language }: App, engine: Engine): TemplateResult {
  const words = learnWords[language];
  const { board } = scene;
  const sides = sidesOf(board);
  const size = sides.reduce((a, b) => a + b) / sides.length;
  const isRow = rulesOf(board).shape === "row";
  const widest = isRow ? longestStairs : size > 20 || isPyramid(board) ? largestLesson : 20;
  const curves = curvesOf(engine, scene.problem, widest);
  const highest = 3 * Math.round(Math.log10(curves.dfs.at(-1) ?? 1) / 3 + 0.2);
  const across = (n: number): number => plot.left + ((plot.right - plot.left) * n) / widest;
  const up = (steps: number): number =>
    plot.bottom - ((plot.bottom - plot.top) * Math.log10(steps)) / highest;
  const own = { dfs: known(engine.steps(board, "dfs")), pull: known(engine.steps(board, "pull")) };

  const curve = (lesson: "dfs" | "pull", name: string): TemplateResult => {
    const steps = curves[lesson];
    const points = steps.map((amount, index) => `${across(index + 1)},${up(amount)}`);
    return svg`<g class=${lesson}>
      <polyline points=${points.join(" ")} />
      <circle cx=${across(size)} cy=${up(Number(own[lesson]))} r="4.5" />
      <text x=${plot.right + 8} y=${up(steps.at(-1) ?? 1) + 4}>${name}</text>
    </g>`;
  };
  const ratio = Number(own.dfs) / Number(own.pull);
  const quarters = [0, 1, 2, 3, 4];
  const powers = [0, 1, 2, 3].map((i) => (i * highest) / 3);
  return html`<svg class="chart" viewBox="0 0 404 188" role="img" aria-label=${words.chart}>
      <path class="frame" d="M${plot.left} ${plot.top}V${plot.bottom}H${plot.right}" />
      <path class="limit" d="M${plot.left} ${up(stepsASecond)}H${plot.right}" />
      <text x=${plot.left + 6} y=${up(stepsASecond) - 5}>${words.oneSecond}</text>
      ${powers.map((power) => svg`<text x=${plot.left - 32} y=${up(10 ** power) + 5}>10<tspan dy="-5" font-size="9">${power}</tspan></text>`)}
      ${quarters.map((i) => svg`<text x=${across((i * widest) / 4)} y=${plot.bottom + 15} text-anchor="middle">${(i * widest) / 4}</text>`)}
      <text x=${plot.left} y=${plot.bottom + 33}>${words.chartSize(isRow)}</text>
      <text x="400" y=${plot.bottom + 33} text-anchor="end">${words.marked}</text>
      ${curve("dfs", words.search)}${curve("pull", words.table)}
    </svg>
    <p>${ratio > 1 ? marked(words.cost(own.dfs, own.pull, duration(own.dfs, words))) : ""}${ratio < 10 ? words.tooSmall : ""}</p>
    <div class="row">${button(words.tryLargest, () => dispatch(lendBoard(slowBoard(engine, board, curves.dfs))))}</div>`;
}
