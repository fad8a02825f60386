// Small templates that the element and the page both use.
import { html, type TemplateResult } from "lit";
import { runsOf } from "../board/narration.ts";
import { boardWords } from "../text/board.ts";
import type { Language } from "../text/language.ts";
import { copyText } from "./transfer.ts";

export function button(label: string, onClick: () => void, disabled = false): TemplateResult {
  return html`<button type="button" ?disabled=${disabled} @click=${onClick}>${label}</button>`;
}

/** A button that shows a sign and is named for screen readers. */
export function signButton(sign: string, name: string, onClick: () => void): TemplateResult {
  return html`<button type="button" class="sign" aria-label=${name} title=${name} @click=${onClick}>${sign}</button>`;
}

/** Says for a moment whether the copying worked. */
export function copyButton(label: string, text: () => string, language: Language): TemplateResult {
  const words = boardWords[language];
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const note = (currentTarget as HTMLElement).lastElementChild;
    if (!note) return;
    note.textContent = (await copyText(text())) ? words.copied : words.notCopied;
    setTimeout(() => note.replaceChildren(), 1600);
  };
  return html`<button type="button" class="copy" @click=${copy}>${label}<span aria-live="polite"></span></button>`;
}

const markClasses: Record<string, string> = { a: "above", l: "left", b: "" };

/** One of our own sentences, with its marks as colours. */
export function marked(sentence: string): unknown[] {
  return runsOf(sentence).map(({ mark, text }) =>
    mark ? html`<b class=${markClasses[mark] ?? ""}>${text}</b>` : text,
  );
}
