// The mistake that the board shows: its cause, how sure that is, and an example of its fix.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, copyButton, marked } from "../../../../element/controls.ts";
import { elementWords } from "../../../../element/words.ts";
import { countPaths } from "../../../../engine/counting.ts";
import type { Diagnosis, Engine, Fault } from "../../../../engine/engine.ts";
import type { Mistake } from "../../../../engine/ids.ts";
import { hintWords, isConstant } from "../../../../judge/advice.ts";
import { exampleOf, withTwins } from "../../../../judge/examples.ts";
import { aboutExamples, fixWords } from "../../../../judge/fix-words.ts";
import { mistakeWords } from "../../../../judge/mistake-words.ts";
import type { Language } from "../../../../text/language.ts";
import type { App } from "../../../app.ts";
import { isHomework } from "../../../state/carried.ts";
import type { Action } from "../../../state/state.ts";
import { diffBlock } from "../../../widgets.ts";
import { pageWords } from "../../../words.ts";
import { diagnosisOf, interview, proceed } from "./state.ts";
import { interviewWords } from "./words.ts";

export function nameOf(faults: readonly Fault[], language: Language): string {
  return faults.map(({ id }) => mistakeWords[language][id].name).join(" + ");
}

/** Dispatches, and brings what the learner must read next into view. */
export function goOn(app: App, actions: readonly Action[]): void {
  app.dispatch(...actions);
  requestAnimationFrame(() => {
    document.querySelector("[slot=panel]")?.scrollTo(0, 0);
    document.querySelector(".cause, .next")?.scrollIntoView({ block: "nearest" });
  });
}

/** Asks the last question again. */
export function takeBackButton(app: App, engine: Engine): TemplateResult {
  const { observations } = interview.read(app.state);
  const takeBack = (): void =>
    goOn(app, proceed(engine, observations.slice(0, -1), observations.at(-1)?.board));
  return button(interviewWords[app.language].takeBack, takeBack);
}

export function checklistView({ language }: App): TemplateResult {
  const words = interviewWords[language];
  return html`<h2>${words.checklistTitle}</h2>
    <ol class="checklist">${words.checklist.map((item) => html`<li>${marked(item)}</li>`)}</ol>`;
}

/** The interview's diagnosis, if the mistake on the board is the one that it found, and not a coach's. */
function foundIn({ state, scene, figure: { engine } }: App): Diagnosis | undefined {
  const diagnosis = engine && diagnosisOf(engine, interview.read(state).observations);
  const isShown = JSON.stringify(diagnosis?.suspects[0]) === JSON.stringify(scene.mistake);
  return diagnosis?.example && isShown ? diagnosis : undefined;
}

export function causeView(app: App): TemplateResult {
  const { language, scene } = app;
  const found = foundIn(app);
  const certainty = found?.isWarning ? "warning" : found?.status === "confirmed" ? "confirmed" : "likely";
  const badge = html`<span class=${certainty === "confirmed" ? "badge" : "badge quiet"}>${interviewWords[language].badges[certainty]}</span> `;
  return html`<div class="cause" role="status">
    <h2>${found ? badge : nothing}${nameOf(scene.mistake, language)}</h2>
    ${scene.mistake.map(({ id, variant }) => html`<p>${mistakeWords[language][id].cause(variant)}</p>`)}
  </div>`;
}

/** How far a diagnosis can be trusted, and what else may be true. */
function caveats({ state, language }: App, found: Diagnosis): string[] {
  const words = interviewWords[language];
  if (found.isWarning) return [words.warningNote];
  if (found.status === "confirmed") return [];
  const others = [...new Set(found.suspects.map((faults) => nameOf(faults, language)))].slice(1, 4);
  return [
    found.isPartial ? words.partialNote : words.likelyNote,
    ...(isConstant(interview.read(state).observations) ? [hintWords[language].constant] : []),
    ...(others.length > 0 ? [words.alsoFits(others)] : []),
  ];
}

function examplesView({ scene, language, state }: App): TemplateResult {
  if (isHomework(state)) return html`<p class="aside">${pageWords[language].homework}</p>`;
  const words = interviewWords[language];
  const example = (id: Mistake): TemplateResult => {
    const isTwin = !scene.mistake.some((fault) => fault.id === id);
    const lines = exampleOf(id);
    const right = (): string =>
      lines.map(({ change, text }) => (change === "removed" ? "" : `${text}\n`)).join("");
    return html`<p><b>${isTwin ? words.ifInstead(mistakeWords[language][id].name) : words.fix}</b>${fixWords[language][id]}
      ${copyButton(elementWords[language].copy, right, language)}</p>${diffBlock(lines)}`;
  };
  return html`${withTwins(scene.mistake).map(example)}<p class="aside">${words.inCpp}${aboutExamples[language]}</p>`;
}

export function remedyView(app: App, engine: Engine): TemplateResult {
  const found = foundIn(app);
  const { observations } = interview.read(app.state);
  // A new test begins with an input that went wrong.
  const wrong = observations.find(({ board, printed }) => countPaths(engine, board) !== printed);
  const retest = (): void => goOn(app, proceed(engine, [], wrong?.board));
  return html`${found ? caveats(app, found).map((caveat) => html`<p>${caveat}</p>`) : nothing}${examplesView(app)}
    <div class="row">
      <button type="button" class="primary" @click=${retest}>${interviewWords[app.language].retest}</button>${found ? takeBackButton(app, engine) : nothing}
    </div>
    ${found && found.status !== "confirmed" ? checklistView(app) : nothing}`;
}
