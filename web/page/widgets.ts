import { html, live, nothing, type TemplateResult } from "../element/shared.ts";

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

export function errorLine(message: string | undefined): TemplateResult {
  return html`<p class="error" role="alert">${message ?? nothing}</p>`;
}

/** The text of the field that an event came from. */
export function textOf({ target }: Event): string {
  return (target as HTMLInputElement).value;
}
