// The list of cases, each with its count.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { unknown } from "../../board/presentation.ts";
import { button } from "../../element/controls.ts";
import type { PackedBoard } from "../../engine/cells.ts";
import { countAtOnce } from "../../engine/counting.ts";
import { asRefused } from "../../engine/refusal.ts";
import { hidesAnswer } from "../../present/hiding.ts";
import { writeBoard } from "../../problems/writing.ts";
import { ends } from "../../text/figures.ts";
import type { App } from "../app.ts";
import { chooseCase } from "../state/input-actions.ts";
import { slice } from "../state/slice.ts";
import { inputWords } from "./words.ts";

const casesAtATime = 20;
const listed = slice("cases", { amount: casesAtATime });
const listMore = listed.set(({ amount }) => ({ amount: amount + casesAtATime }));

const counts = new WeakMap<PackedBoard, { modulus: number | undefined; count: string | undefined }>();

/** Quick counts are made here. A slow one is known once its case has been chosen. */
function countOf({ figure, scene }: App, board: PackedBoard): string | undefined {
  const modulus = scene.mod;
  if (board === scene.board && figure.count) counts.set(board, { modulus, count: figure.count });
  const known = counts.get(board);
  if (!figure.engine || (known && known.modulus === modulus)) return known?.count;
  let count: string | undefined;
  try {
    count = countAtOnce(figure.engine, board, modulus);
  } catch (error) {
    asRefused(error); // Choosing the case shows why.
  }
  counts.set(board, { modulus, count });
  return count;
}

export function caseList(app: App): TemplateResult {
  const words = inputWords[app.language];
  const { cases, chosen, format } = app.state.input.present;
  const { amount } = listed.read(app.state);
  const nameOf = (board: PackedBoard): string =>
    format === "horse" && !board.numbers
      ? ends(writeBoard(board), 40)
      : board.target.map((side) => side + 1).join(" × ");
  const item = (board: PackedBoard, index: number): TemplateResult => {
    const count = hidesAnswer(app.scene) ? unknown : ends(countOf(app, board) ?? words.countOnChoice, 24);
    return html`<li><button type="button" aria-pressed=${index === chosen} @click=${() => app.dispatch(chooseCase(index))}><span>${nameOf(board)}</span> <b>${count}</b></button></li>`;
  };
  return html`<p class="aside about-input">${words.cases(cases.length)}</p>
    <ol class="cases">
      ${cases.slice(0, amount).map(item)}${cases.length > amount ? html`<li>${button(words.moreCases, () => app.dispatch(listMore))}</li>` : nothing}
    </ol>`;
}
