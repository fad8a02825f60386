// Paths side by side, grouped by their last move: why we add.
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { unknown } from "../../../board/presentation.ts";
import { marked } from "../../../element/controls.ts";
import { type Cell, freeBoard, listCells, type PackedBoard } from "../../../engine/cells.ts";
import type { Engine } from "../../../engine/engine.ts";
import { hidesAnswer } from "../../../present/hiding.ts";
import type { Language } from "../../../text/language.ts";
import type { App } from "../../app.ts";
import { slice } from "../../state/slice.ts";
import { choices } from "../../widgets.ts";
import { learnWords } from "./words.ts";

const example = slice<{ board: "small" | "own" }>("gallery", { board: "small" });
const chooseExample = (board: "small" | "own") => example.set({ board });

const mostInGroup = 6n;
/** It has 10 paths, so that nobody takes its count for the sample's. */
const smallBoard = freeBoard([2, 3]);

function thumbnail(
  path: readonly Cell[],
  [n, m]: Cell,
  name: string,
  group: string,
  isCurrent: boolean,
): TemplateResult {
  const side = Math.max(n, m, 1);
  const margin = 0.14 * side;
  const points = (cells: readonly Cell[]): string => cells.map(([x, y]) => `${y},${x}`).join(" ");
  const lines = (last: number, line: (i: number) => string): string =>
    Array.from({ length: last + 1 }, (_, i) => line(i)).join("");
  const grid =
    side > 12 ? `M0 0H${m}V${n}H0z` : lines(n, (x) => `M0 ${x}H${m}`) + lines(m, (y) => `M${y} 0V${n}`);
  return html`<svg class=${isCurrent ? "thumbnail current" : "thumbnail"} viewBox="${-margin} ${-margin} ${m + 2 * margin} ${n + 2 * margin}" role="img" aria-label=${name}>
    ${svg`<path d=${grid} /><polyline points=${points(path)} /><polyline class=${group} points=${points(path.slice(-2))} />`}
  </svg>`;
}

/** A long group shows the few paths around `current`. */
function gallery(
  engine: Engine,
  board: PackedBoard,
  current: bigint | undefined,
  language: Language,
  isMasked = false,
): TemplateResult {
  const words = learnWords[language];
  const { above, left, count } = engine.inspect(board, board.target);
  if (count === "0" || (above === "0" && left === "0")) return html`<p>${words.noGroups}</p>`;
  const told = (amount: string): string => (isMasked ? unknown : amount);
  const group = (first: bigint, size: bigint, heading: string, look: string): TemplateResult => {
    const place = current !== undefined && current >= first && current < first + size ? current - first : 0n;
    const from = place - (place % mostInGroup);
    const length = Number(size - from < mostInGroup ? size - from : mostInGroup);
    const indexes = Array.from({ length }, (_, i) => first + from + BigInt(i));
    return html`<section>
      <p>${marked(heading)}</p>
      <div class="row">
        ${from > 0n ? "…" : nothing}
        ${indexes.map((index) => thumbnail(listCells(engine.pathView(board, `${index}`, undefined).path), board.target, words.pathName(told(`${index + 1n}`)), look, index === current))}
        ${from + mostInGroup < size ? "…" : nothing}
      </div>
    </section>`;
  };
  return html`<div class="gallery">
      ${group(0n, BigInt(above), words.fromAbove(told(above)), "above")}${group(BigInt(above), BigInt(left), words.fromLeft(told(left)), "left")}
    </div>
    <p>${marked(words.whyAdd(told(above), told(left), told(count)))}</p>`;
}

export function galleryTopic(
  { state, scene, figure, language, dispatch }: App,
  engine: Engine,
): TemplateResult {
  const words = learnWords[language];
  const { board } = example.read(state);
  return html`${choices(words.topics.gallery, { small: words.smallExample, own: words.thisBoard }, board, (id) => dispatch(chooseExample(id)))}
    ${board === "small" ? gallery(engine, smallBoard, undefined, language) : gallery(engine, scene.board, figure.steps?.index, language, hidesAnswer(scene))}`;
}
