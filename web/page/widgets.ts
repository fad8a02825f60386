import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../element/controls.ts";
import type { DiffLine } from "../text/diff.ts";
import type { App } from "./app.ts";
import type { OnDemand } from "./on-demand.ts";
import { slice } from "./state/slice.ts";
import type { Action } from "./state/state.ts";
import { pageWords } from "./words.ts";

/** A row of buttons, of which one is pressed. */
export function choices<Id extends string>(
  label: string,
  names: Partial<Record<Id, string>>,
  chosen: Id | undefined,
  choose: (id: Id) => void,
  look: "buttons" | "tabs" | "subtabs" = "buttons",
): TemplateResult {
  const options = Object.entries(names) as [Id, string][];
  return html`<div class="row ${look}" role="group" aria-label=${label}>
    ${options.map(([id, name]) => html`<button type="button" aria-pressed=${id === chosen} @click=${() => choose(id)}>${name}</button>`)}
  </div>`;
}

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void): TemplateResult {
  const change = ({ target }: Event): void => set((target as HTMLInputElement).checked);
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)} @change=${change} />${label}</label>`;
}

/** Code that may need scrolling, so the keyboard can reach it. */
export function codeBlock(code: string): TemplateResult {
  return html`<pre tabindex="0">${code}</pre>`;
}

export function diffBlock(lines: readonly DiffLine[]): TemplateResult {
  const lineView = ({ change, line, text }: DiffLine): TemplateResult => {
    const code = {
      removed: html`<del>${text}</del>`,
      added: html`<ins>${text}</ins>`,
      kept: html`<span>${text}</span>`,
    };
    return html`<small>${line}</small>${code[change]}`;
  };
  return html`<pre class="difference" tabindex="0">${lines.map(lineView)}</pre>`;
}

export function errorLine(message: string | undefined): TemplateResult {
  return html`<p class="error" role="alert">${message ?? nothing}</p>`;
}

const folds = slice<Record<string, boolean>>("folds", {});

/** A <details> that stays as the user left it. */
export function fold(
  app: App,
  name: string,
  summary: string,
  content: unknown,
  onClosing?: Action,
): TemplateResult {
  const toggle = ({ target }: Event): void => {
    const { open } = target as HTMLDetailsElement;
    app.dispatch(folds.set({ [name]: open }), ...(onClosing && !open ? [onClosing] : []));
  };
  return html`<details class="stack" .open=${folds.read(app.state)[name] ?? false} @toggle=${toggle}><summary>${summary}</summary>${content}</details>`;
}

/** Why a panel that is fetched on demand is not here, and a way to try again. */
export function obstacleLine(
  app: App,
  wanted: OnDemand<unknown>,
  words: Record<"offline" | "failed", string>,
): TemplateResult | undefined {
  const obstacle = wanted.obstacle(app.state);
  const { retry, outdated, reload } = pageWords[app.language];
  const lines = {
    offline: words.offline,
    failed: html`${words.failed} ${button(retry, () => app.dispatch(wanted.retry))}`,
    missing: html`${words.failed} ${outdated} ${button(reload, () => location.reload())}`,
  };
  return obstacle && html`<p class="aside" role="status">${lines[obstacle]}</p>`;
}
