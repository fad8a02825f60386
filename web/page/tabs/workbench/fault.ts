// One fault at a time: its lines, its name and why, and the edit only when that is asked for.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../element/controls.ts";
import { type Description, headingOf, type Remark } from "../../../judge/describe.ts";
import { namesIn } from "../../../judge/finding-words.ts";
import { editsOf, type Repair } from "../../../toolchain/repair.ts";
import type { App } from "../../app.ts";
import { isHomework } from "../../state/carried.ts";
import { diffBlock } from "../../widgets.ts";
import { pageWords } from "../../words.ts";
import { differenceOf } from "./difference.ts";
import { editorOf } from "./editors.ts";
import { askForEdit, chooseFault, judge, type Status } from "./judging.ts";
import { lessonButton } from "./lesson-button.ts";
import { panelWords } from "./panel-words.ts";
import { textIn } from "./writing.ts";

/** A remark that leads to its line. `choose` comes first. */
export function lineButton(app: App, remark: Remark, choose?: () => void): unknown {
  const { line } = remark;
  const heading = headingOf(remark, app.language);
  const label = heading ? html`<b>${heading}</b>` : remark.text;
  const go = (): void => {
    choose?.();
    if (line) editorOf(app).goTo(line);
  };
  return line || choose
    ? html`<button type="button" class="remark" title=${line ? panelWords[app.language].goToLine : nothing} @click=${go}>${label}</button>`
    : label;
}

/** It was proved on the text that was judged, and is made in no other. */
function editView(
  app: App,
  { text = "" }: Status,
  repair: Repair,
  proof: string | undefined,
): TemplateResult {
  const apply = (): void => {
    editorOf(app).replaceLines(editsOf(repair));
    // So that Ctrl+Z undoes this edit. On a phone the focus would bring up the keyboard.
    if (matchMedia("(pointer: fine)").matches) editorOf(app).focus();
    judge(app, textIn(app));
  };
  return html`<div class="edit">${diffBlock(differenceOf(text, repair))}
    <div class="row">${button(panelWords[app.language].apply, apply, textIn(app) !== text)}<span class="aside">${proof}</span></div></div>`;
}

/** The reasons, and the ways on from them. */
function helpView(app: App, { showsEdit }: Status, { finding, repair }: Remark): TemplateResult {
  const words = panelWords[app.language];
  const names = finding ? namesIn(finding, app.language) : [];
  const lesson = lessonButton(app, names.find((named) => named.lesson)?.lesson, finding?.input);
  const rewrite = finding?.type === "method" && finding.kind === "plain-search" ? words.rewrite : nothing;
  const offer = !repair
    ? nothing
    : isHomework(app.state)
      ? html`<span class="aside">${pageWords[app.language].homework}</span>`
      : showsEdit
        ? nothing
        : button(words.showEdit, () => app.dispatch(askForEdit));
  return html`${names.map(({ why }) => html`<p class="why">${why}${rewrite}</p>`)}
    ${lesson === nothing && offer === nothing ? nothing : html`<div class="row">${lesson}${offer}</div>`}`;
}

export function faultsView(app: App, status: Status, { findings, proof, shortfall }: Description): unknown {
  const inHand = findings[status.chosen];
  const admission = shortfall ? html`<p class="aside shortfall">${shortfall}</p>` : nothing;
  if (!inHand) return admission;
  const item = (remark: Remark): unknown =>
    lineButton(app, remark, () => app.dispatch(chooseFault(findings.indexOf(remark))));
  const others = findings.filter((remark) => remark !== inHand);
  const { line, repair } = inHand;
  return html`<div class="fault">
      <p class="where">${line ? item(inHand) : lineButton(app, inHand)}</p>${helpView(app, status, inHand)}
    </div>
    ${repair && status.showsEdit && !isHomework(app.state) ? editView(app, status, repair, proof) : nothing}
    ${
      others.length > 0
        ? html`<details class="further"><summary>${panelWords[app.language].further(others.length)}</summary>
          <ol>${others.map((remark) => html`<li>${item(remark)}</li>`)}</ol></details>`
        : nothing
    }${admission}`;
}
