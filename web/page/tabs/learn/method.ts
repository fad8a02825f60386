// The four questions above the lines that answer them. The one in hand shows its ways to go wrong.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { marked } from "../../../element/controls.ts";
import type { Lesson } from "../../../engine/ids.ts";
import { type MethodStep, methodSteps } from "../../../present/lessons/method.ts";
import { methodWords } from "../../../present/lessons/method-words.ts";
import type { App } from "../../app.ts";
import { isProgramHidden, programView } from "./listing.ts";

export function methodTopic(app: App, _: unknown, lesson: Lesson): TemplateResult {
  const { figure, language, scene } = app;
  const words = methodWords[language];
  const steps = methodSteps(scene.board);
  const current = steps[Number(figure.steps?.index)];
  const stepButton = (step: MethodStep, label: unknown): TemplateResult =>
    html`<button type="button" aria-pressed=${step === current} @click=${() => figure.seek(BigInt(steps.indexOf(step)))}>${label}</button>`;
  const questions = steps.map((step) => {
    const [name, asks] = words.parts[step[0]];
    return step[1] === "none" ? stepButton(step, html`<b>${name}</b> ${asks}`) : nothing;
  });
  const flaws = steps.flatMap((step) =>
    step[1] !== "none" && step[0] === current?.[0] ? stepButton(step, words.flaws[step[1]][0]) : [],
  );
  return html`<div class="method stack">
      <p>${marked(words.lead)}</p>
      <div class="questions">${questions}</div>
      <div class="row">${flaws.length > 0 ? words.breaking : nothing}${flaws}</div>
    </div>
    ${current?.[1] === "none" || isProgramHidden(app) ? nothing : html`<p class="aside">${words.rightWay}</p>`}${programView(app, lesson)}`;
}
