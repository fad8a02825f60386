import { html, nothing, type TemplateResult } from "lit";
import type { Store } from "../board/store.ts";
import { boardWords } from "../text/board.ts";
import { ends, mostDigits } from "../text/figures.ts";
import type { Language } from "../text/language.ts";
import { button, copyButton } from "./controls.ts";
import { saveFile } from "./transfer.ts";

function extras(store: Store, language: Language): TemplateResult | typeof nothing {
  const { tally } = store;
  const words = boardWords[language];
  if (tally.state === "working") {
    return html`<progress aria-label=${words.working} value=${tally.progress || nothing}></progress>${button(words.cancel, () => store.cancel())}`;
  }
  if (tally.state === "cancelled")
    return html`${words.cancelled} ${button(words.retry, () => store.recount())}`;
  if (tally.state !== "done" || tally.count.length <= mostDigits || store.hidesAnswer) return nothing;
  const save = (): void => saveFile("count.txt", new Blob([tally.count, "\n"], { type: "text/plain" }));
  return html`<span>${words.digits(tally.count.length)}</span>${copyButton(words.copy, () => tally.count, language)}${button(words.save, save)}`;
}

export function countView(store: Store, language: Language): TemplateResult {
  const { tally, scene } = store;
  const words = boardWords[language];
  const count = tally.state === "done" ? ends(tally.count, mostDigits) : "";
  const text = store.hidesAnswer ? "?" : count;
  const length = text.length <= 7 ? "short" : text.length <= 12 ? "medium" : "long";
  return html`<div part="count" class="count">
    <label for="count">${scene.mod ? words.countModulo(scene.mod) : words.count}</label>
    <output id="count" name="count" class=${length}>${text}</output>
    <div class="row">${extras(store, language)}</div>
  </div>`;
}
