// Why long long, or big integers.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../element/controls.ts";
import { offerings } from "../../../problems/offering.ts";
import { wordsOf } from "../../../problems/words.ts";
import type { App } from "../../app.ts";
import { columnAddition, typeSwitch } from "../../arithmetic.ts";
import { showOverflow } from "../../state/studying.ts";
import { learnWords } from "./words.ts";

export function typeTopic(app: App): TemplateResult {
  const { scene, language } = app;
  const words = learnWords[language];
  const { overflowing } = offerings[scene.problem];
  const show = (type: keyof typeof words.tryType): unknown =>
    overflowing &&
    button(words.tryType[type], () =>
      app.dispatch(...showOverflow(overflowing[type === "exact" ? "int64" : type], type)),
    );
  return html`<p>${wordsOf(scene.problem, language).range}</p>
    <div class="row">${show("int32")}${show("int64")}${show("exact")}</div>
    <p>${words.typeNotes[scene.number]}</p>
    ${columnAddition(app) ?? nothing}${typeSwitch(app)}`;
}
