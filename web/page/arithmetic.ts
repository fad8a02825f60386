// The switch between types, and a sum done digit by digit. Two tabs show them.
import { html, type TemplateResult } from "lit/html.js";
import { setNumber } from "../scene/actions.ts";
import { bilingual } from "../text/language.ts";
import type { App } from "./app.ts";
import { choices } from "./widgets.ts";

export const arithmeticWords = bilingual(
  {
    typeLabel: "用什么存数",
    types: { int32: "int", int64: "long long", exact: "精确值" },
    columns: "列竖式看看（高精度）",
    carry: "进位",
  },
  {
    typeLabel: "Counts kept in",
    types: { int32: "int", int64: "long long", exact: "exact" },
    columns: "Add it digit by digit",
    carry: "carry",
  },
);

export function typeSwitch(app: App): TemplateResult {
  const words = arithmeticWords[app.language];
  return choices(words.typeLabel, words.types, app.scene.number, (number) => app.change(setNumber(number)));
}

/** The sum that the board's sentence is about, in columns. Nothing if there is none. */
export function columnAddition({ figure, scene, language }: App): TemplateResult | undefined {
  const { sources: [above, left] = [], value: count = "", carries = "" } = figure.shown?.added ?? {};
  if (!above || !left || scene.number !== "exact" || scene.mod) return undefined;
  const row = (heading: string, text: string, look: string): TemplateResult =>
    html`<tr class=${look}><td>${heading}</td>${[...text.padStart(count.length)].map((digit) => html`<td>${digit}</td>`)}</tr>`;
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${arithmeticWords[language].columns}>
    <table class="columns" role="presentation">
      ${row("", above.value, "")}${row("+", left.value, "")}${row(arithmeticWords[language].carry, carries.replaceAll("0", " "), "carries")}${row("", count, "total")}
    </table>
  </div>`;
}
