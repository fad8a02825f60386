import { html, nothing, type TemplateResult } from "lit/html.js";
import { cellOf } from "../engine/cells.ts";
import { paragraphOf } from "../present/present.ts";
import { placeOf } from "../problems/naming.ts";
import { marked, offerButton } from "./controls.ts";
import type { Figure } from "./figure.ts";
import { elementWords } from "./words.ts";

export function sentenceView(figure: Figure): TemplateResult | typeof nothing {
  const { shown, language } = figure;
  if (!shown) return nothing;
  return html`<p>${marked(paragraphOf(shown, language) || (shown.invitation ?? ""))}</p>
    ${shown.sum ? html`<p class="sum">${marked(shown.sum)}</p>` : nothing}${offerButton(figure, shown.offer)}`;
}

/** What a screen reader is told that the sentence does not say. */
export function announcement({ interaction, shown, scene, language }: Figure): string {
  const { held } = interaction;
  const words = elementWords[language];
  if (held !== undefined)
    return words.holding(words.pieces[held === "target" ? "target" : "horse"], cellOf(scene.board, held));
  return scene.cell && shown?.sentences.length === 0 ? placeOf(scene.board, scene.cell, language) : "";
}
