// The ways to another problem: the next after full marks, or the one that a program was meant for.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../element/controls.ts";
import type { Judged } from "../../../judge/judgement.ts";
import { problemAfter } from "../../../problems/boards.ts";
import { wordsOf } from "../../../problems/words.ts";
import type { App } from "../../app.ts";
import { isHomework } from "../../state/carried.ts";
import { passed } from "../../state/passed.ts";
import { takeUp } from "../../state/studying.ts";
import { chooseProblem } from "../../state/switching.ts";
import { panelWords } from "./panel-words.ts";
import { recapOf } from "./recap.ts";
import { takeProgram, textIn } from "./writing.ts";

function waysOn({ scene, state, language, dispatch }: App): TemplateResult {
  const words = panelWords[language];
  const next = problemAfter(scene.problem, passed.read(state).problems);
  return html`<div class="row">
    ${next ? html`<button type="button" class="primary" @click=${() => dispatch(takeUp(next))}>${words.onward(wordsOf(next, language).name)}</button>` : nothing}
  </div>`;
}

export function onwardView(app: App): TemplateResult {
  const mended = recapOf(app.state, app.scene.problem, app.language);
  const recap = html`<div class="recap">${panelWords[app.language].mended}<ul>${mended.map((title) => html`<li>${title}</li>`)}</ul></div>`;
  return html`${mended.length > 0 ? recap : nothing}${app.isEmbedded ? nothing : waysOn(app)}`;
}

/** The program goes along, beside that problem's own draft. */
export function otherProblemView(app: App, { meantFor }: Judged): unknown {
  // An exercise or homework sets one problem, and full marks for another would pass for its own.
  if (!meantFor || app.isEmbedded || isHomework(app.state)) return nothing;
  const go = (): void => {
    const text = textIn(app);
    app.dispatch(chooseProblem(meantFor));
    void takeProgram(app, text, true);
  };
  return html`<p>${button(panelWords[app.language].judgeAs(wordsOf(meantFor, app.language).name), go)}</p>`;
}
