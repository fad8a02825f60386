// The list that a program is written by, ticked by what its run shows, and help with the next stage in rising steps.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../../element/controls.ts";
import type { Judged } from "../../../../judge/judgement.ts";
import type { Progress, Stage } from "../../../../judge/progress.ts";
import { isFromSkeleton } from "../../../../judge/progress.ts";
import type { App } from "../../../app.ts";
import { revealBoard } from "../../../focus.ts";
import { isHomework } from "../../../state/carried.ts";
import { inputOnBoard } from "../exhibit.ts";
import { actOut, type Status } from "../judging.ts";
import { textIn } from "../writing.ts";
import { hasBlanksFor, offerBlanks } from "./blanks.ts";
import { codeOf, Template } from "./template.ts";
import { nameOfStage, questionFor, stageWords } from "./words.ts";

/** Nothing for a program that has been begun, and not run since the page was opened. */
function stagesIn(
  app: App,
  template: Template,
  { progress, acted, judgement }: Status,
): Progress | undefined {
  const hasBegun = !acted && !judgement && codeOf(textIn(app)) !== codeOf(template.program(() => "empty"));
  const stages: Stage[] = [...template.stages, "large"];
  return (
    progress ?? (hasBegun ? undefined : stages.map((stage) => ({ stage, isDone: false, counterexample: "" })))
  );
}

/** The large inputs are not acted out: the judge shows what goes wrong on them. */
function helpView(app: App, { acted, judgement }: Status, stage: Stage): TemplateResult {
  const words = stageWords[app.language];
  const act = (): void => {
    actOut(app, stage);
    revealBoard();
  };
  const hasSeen = stage === "large" ? judgement?.stage === "done" : acted === stage;
  const mayFill = hasSeen && hasBlanksFor(app, stage) && !isHomework(app.state);
  return html`<div class="row">${stage === "large" ? nothing : button(words.act, act)}
    ${mayFill ? button(words.offerBlanks, () => offerBlanks(app, stage)) : nothing}</div>`;
}

/** Whether a program has failed, and has been sent neither to another method nor to another problem. */
export function isStuck({ stage, verdict, findings, meantFor }: Judged): boolean {
  return (
    stage === "done" && verdict !== "accepted" && !meantFor && !findings.some(({ type }) => type === "method")
  );
}

/** For a program that is stuck, with no stage to work on and no edits that would put it right. */
export function lastResortView(app: App, judged: Judged): unknown {
  if (!isStuck(judged) || judged.isComplete || isHomework(app.state)) return nothing;
  const hardest = hasBlanksFor(app, "large") ? "large" : "transition";
  return html`<div class="row">${button(stageWords[app.language].offerBlanks, () => offerBlanks(app, hardest))}</div>`;
}

export function stagesView(app: App, status: Status): TemplateResult {
  const { language, scene, state } = app;
  const words = stageWords[language];
  const [text, template] = [textIn(app), Template.of(scene.problem, language)];
  const stages = stagesIn(app, template, status);
  if (!stages) return html`<p class="hint" role="status">${status.work ? nothing : words.notRun}</p>`;
  const next = stages.find(({ isDone }) => !isDone);
  // The verdict has said what large inputs need.
  if (next?.stage === "large" && status.judgement?.stage === "done") return helpView(app, status, "large");
  const item = ({ stage, isDone }: Progress[number], index: number): TemplateResult =>
    html`<li class=${isDone ? "done" : ""} aria-current=${stage === next?.stage ? "step" : nothing}>
      ${isDone ? html`<span role="img" aria-label=${words.done}>✓</span>` : `${index + 1}.`} ${nameOfStage(stage, scene.problem, language)}</li>`;
  const open = status.work ? undefined : next;
  const isShown =
    status.canRun &&
    open &&
    template.isAttempted(text, open.stage) &&
    open.counterexample === inputOnBoard(state);
  const question =
    open &&
    questionFor(open.stage, scene.problem, language, isFromSkeleton(text) ? template.reading : undefined);
  return html`<ol class="stages" aria-label=${words.label}>${stages.map(item)}</ol>
    <p class="hint" role="status">${open && html`<b>${isShown ? words.counterexample : words.next}</b> ${question}`}</p>
    ${open && helpView(app, status, open.stage)}`;
}
