// One fault at a time: its line, the idea behind it, and the edit only when that is asked for.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../../element/controls.ts";
import type { Remark } from "../../../../judge/describe.ts";
import { type Edit, edited, type Finding } from "../../../../judge/finding.ts";
import { fixWords, pairWords } from "../../../../judge/fix-words.ts";
import { whyOf } from "../../../../judge/idea-words.ts";
import { ideaOf, knownAs } from "../../../../judge/ideas.ts";
import type { Judged } from "../../../../judge/judgement.ts";
import type { App } from "../../../app.ts";
import { isHomework } from "../../../state/carried.ts";
import { pageWords } from "../../../words.ts";
import { pairView } from "../pair.ts";
import { editorOf } from "./editors.ts";
import { askForEdit, chooseFault, judge, type Status } from "./judging.ts";
import { panelWords } from "./panel-words.ts";
import { nameOf, titleOf } from "./recap.ts";
import { lessonButton } from "./visiting.ts";
import { wayToMend } from "./way-words.ts";
import { textIn } from "./writing.ts";

/** A remark that leads to its line. `choose` comes first. */
export function lineButton(app: App, { line, text }: Remark, choose?: () => void): unknown {
  const go = (): void => {
    choose?.();
    if (line) editorOf(app).goTo(line);
  };
  return line || choose
    ? html`<button type="button" class="remark" title=${panelWords[app.language].goToLine} @click=${go}>${text}</button>`
    : text;
}

/** It was proved on the text that was judged, and is made in no other. */
function repairView(app: App, judgedText: string, repair: Edit): TemplateResult {
  const words = panelWords[app.language];
  const apply = (): void => {
    editorOf(app).replaceLine(repair.line, repair.text);
    judge(app, edited(judgedText, repair));
  };
  const [before = "", after] = [judgedText.split("\n")[repair.line - 1], repair.text];
  return html`<pre class="difference" tabindex="0"><del>${before.trim()}</del>${after.trim() ? html`<ins>${after.trim()}</ins>` : nothing}</pre>
    <div class="row">${button(words.apply, apply, textIn(app) !== judgedText)}<span class="aside">${words.proved}</span></div>`;
}

function editView(app: App, status: Status, judged: Judged, finding: Finding): unknown {
  const { language } = app;
  const words = panelWords[language];
  const { repairs, text = "", canRun } = status;
  const repair = finding.repair ?? repairs?.[judged.findings.indexOf(finding)]?.repair;
  if (repair) return repairView(app, text, repair);
  if (!repairs) return html`<p class="aside">${canRun ? words.work.repairing : words.judgeAgain}</p>`;
  const fault = knownAs(finding, judged)?.fault;
  if (!fault)
    return html`<p>${words.noRepair}${wayToMend(ideaOf(finding, judged.problem), finding.kind, language)}</p>`;
  return html`<p>${words.noRepair}${fixWords[language][fault.id]}</p>
    <p class="aside">${words.example}${pairWords[language].names}</p>${pairView(language, fault, 0)}`;
}

function ideaView(app: App, status: Status, judged: Judged, finding: Finding): TemplateResult {
  const words = panelWords[app.language];
  const named = nameOf(finding, judged);
  const why = whyOf(finding, judged.problem, app.language);
  const offer = isHomework(app.state)
    ? html`<span class="aside">${pageWords[app.language].homework}</span>`
    : status.showsEdit
      ? nothing
      : button(words.showEdit, () => app.dispatch(askForEdit));
  return html`<p class="why"><b>${titleOf(named, app.language)}</b> ${why ?? nothing}${named.idea === "repeats" ? words.rewrite : nothing}</p>
    <div class="row">${lessonButton(app, named.idea)}${offer}</div>`;
}

/** `remarks` has one for each fault, or the compile error. */
export function faultsView(app: App, status: Status, remarks: readonly Remark[]): unknown {
  const { chosen, judgement, showsEdit } = status;
  const inHand = remarks[chosen];
  if (!inHand || !judgement) return nothing;
  const item = (remark: Remark): unknown =>
    lineButton(app, remark, () => app.dispatch(chooseFault(remarks.indexOf(remark))));
  const others = remarks.filter((remark) => remark !== inHand);
  const { finding } = inHand;
  const isFinding = finding && judgement.stage !== "refused";
  return html`<div class="fault">
      <p class="where">${inHand.line ? item(inHand) : inHand.text}</p>
      ${isFinding ? ideaView(app, status, judgement, finding) : nothing}
    </div>
    ${isFinding && showsEdit && !isHomework(app.state) ? html`<div class="edit">${editView(app, status, judgement, finding)}</div>` : nothing}
    ${
      others.length > 0
        ? html`<details class="further"><summary>${panelWords[app.language].further(others.length)}</summary>
          <ol>${others.map((remark) => html`<li>${item(remark)}</li>`)}</ol></details>`
        : nothing
    }`;
}
