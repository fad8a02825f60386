import { html, nothing, type TemplateResult } from "lit/html.js";
import { unknown } from "../board/presentation.ts";
import { hidesAnswer } from "../present/hiding.ts";
import { wordsOf } from "../problems/words.ts";
import type { Scene } from "../scene/scene.ts";
import { ends, mostDigits } from "../text/figures.ts";
import type { Language } from "../text/language.ts";
import { button, copyButton } from "./controls.ts";
import type { Figure } from "./figure.ts";
import { saveFile } from "./transfer.ts";
import { elementWords } from "./words.ts";

function extras({ counter, count, language }: Figure): TemplateResult | typeof nothing {
  const { tally } = counter;
  const words = elementWords[language];
  const isWorking = tally.state === "working";
  if (isWorking || tally.state === "cancelled") {
    // One button does both, and so keeps the focus.
    const toggle = (): void => (isWorking ? counter.cancel() : counter.retry());
    return html`${isWorking ? html`<progress aria-label=${words.working} value=${tally.progress || nothing}></progress>` : words.cancelled}
      ${button(isWorking ? words.cancel : words.retry, toggle)}`;
  }
  if (count === undefined || count.length <= mostDigits) return nothing;
  const save = (): void => saveFile("count.txt", new Blob([count, "\n"], { type: "text/plain" }));
  return html`<span>${words.digits(count.length)}</span>${copyButton(words.copy, () => count, language)}${button(words.save, save)}`;
}

/** What the number that a scene comes to is called. */
export function answerLabel({ problem, mod }: Scene, language: Language): string {
  return wordsOf(problem, language).answer + (mod ? ` mod ${mod}` : "");
}

export function countView(figure: Figure): TemplateResult {
  const { scene, count, language } = figure;
  const text = hidesAnswer(scene) ? unknown : ends(count ?? "", mostDigits);
  const length = text.length <= 7 ? "short" : text.length <= 12 ? "medium" : "long";
  return html`<div part="count" class="count">
    <label for="count">${answerLabel(scene, language)}</label>
    <output id="count" name="count" class=${length}>${text}</output>
    <div class="row">${extras(figure)}</div>
  </div>`;
}
