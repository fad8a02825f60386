// The list that a program is written by, ticked by what its run shows.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Teaching } from "../../../judge/finding-row.ts";
import type { Progress, Stage } from "../../../judge/progress.ts";
import type { App } from "../../app.ts";
import { hintFor, stagesOf, stageWords } from "./stage-words.ts";
import { lessonButton } from "./visiting.ts";

const lessons: Partial<Record<Stage, Teaching>> = {
  boundary: "boundary",
  transition: "transition",
  output: "state",
};

/** No hint is given beside a compile error, or while a verdict is coming. */
export function stagesView(app: App, progress: Progress | undefined, withHint: boolean): TemplateResult {
  const { language, scene } = app;
  const words = stageWords[language];
  const stages = progress ?? stagesOf(scene.problem).map((stage) => ({ stage, isDone: false }));
  const next = stages.find(({ isDone }) => !isDone)?.stage;
  const item = ({ stage, isDone }: Progress[number], index: number): TemplateResult =>
    html`<li class=${isDone ? "done" : ""} aria-current=${stage === next ? "step" : nothing}>
      ${isDone ? html`<span role="img" aria-label=${words.done}>✓</span>` : `${index + 1}.`} ${words.names[stage]}</li>`;
  const hint = (stage: Stage): TemplateResult =>
    html`<b>${words.next}</b>${hintFor(stage, scene.problem, language)} ${lessonButton(app, lessons[stage])}`;
  return html`<ol class="stages" aria-label=${words.label}>${stages.map(item)}</ol>
    <p class="hint" role="status">${withHint && next ? hint(next) : nothing}</p>`;
}
