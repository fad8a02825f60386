// Marking a class. This part is fetched on demand.
import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { addStyles } from "../../../../element/styles.ts";
import type { Roll } from "../../../../marking/roll.ts";
import type { Work } from "../../../../marking/sorting.ts";
import { markingWords } from "../../../../marking/words.ts";
import type { App } from "../../../app.ts";
import { chooseFiles } from "../../../choosing.ts";
import { costLine, downloadBar, progressBar } from "../../../compiler/views.ts";
import { compilerWords } from "../../../compiler/words.ts";
import { keptLine } from "../../../kept.ts";
import { goOnFrom } from "../../../returning.ts";
import { chooseProblem } from "../../../state/shelving.ts";
import { lessonOn } from "../../../teaching.ts";
import { encodingView, leftOutView, namesView, skippedList } from "./files.ts";
import { printSlips, saveMarks, saveSlips } from "./handing-back.ts";
import { amend, startMarking, statusOf, stop, takeClass } from "./marker.ts";
import styles from "./panel.css?inline";
import {
  beginClass,
  changeRoll,
  marker,
  marking,
  noteOpened,
  restoreClass,
  rollOf,
  tableIn,
  undoDrop,
} from "./state.ts";
import { type Controls, tableView } from "./table.ts";
import { classWords } from "./words.ts";

export { takeClass };

addStyles(document, styles);

/** The table has the board's room. */
export function isWide({ state }: App): boolean {
  return rollOf(state).entries.length > 0;
}

/** The table as it was last drawn. Another is a table that has been away. */
let onPage: Element | null = null;

/** Whoever comes back from a pupil's program finds its cell. */
export function drawn(): void {
  const before = onPage;
  onPage = document.querySelector(".marks");
  if (onPage !== before) onPage?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" });
}

function button(label: string, onClick: () => void, isPrimary = false): TemplateResult {
  return html`<button type="button" class=${isPrimary ? "primary" : ""} @click=${onClick}>${label}</button>`;
}

function controlsOf(app: App): Controls {
  const { works } = tableIn(app.state);
  return {
    language: app.language,
    opened: works[marker.read(app.state).opened],
    teach(problem, lesson, input) {
      goOnFrom(app, () => {
        app.dispatch(chooseProblem(problem));
        app.dispatch(...lessonOn(app, lesson, input));
      });
    },
    open(work: Work) {
      const { entry, problem = app.scene.problem } = work;
      goOnFrom(app, () => {
        app.dispatch(noteOpened(works.indexOf(work)), chooseProblem(problem));
        app.takeProgram(new File([entry.text], entry.file), true);
      });
    },
  };
}

function pickers(app: App, isFirst: boolean): TemplateResult {
  const words = classWords[app.language];
  const pick = (webkitdirectory: boolean) => (): void =>
    chooseFiles({ multiple: true, webkitdirectory }, (...files) => takeClass(app, files));
  return html`${button(isFirst ? words.pickFolder : words.addFolder, pick(true), isFirst)}${button(isFirst ? words.pickFiles : words.addFiles, pick(false))}`;
}

function formerButton(app: App): unknown {
  const { entries } = marking.read(app.state).former;
  const label = classWords[app.language].restore(entries.length);
  return entries.length > 0 ? button(label, () => amend(app, restoreClass)) : nothing;
}

function refusalView({ state, language }: App): TemplateResult {
  const { refusals, noPrograms } = markingWords[language];
  const { refusal } = marker.read(state);
  const { setback } = statusOf(state);
  const refused = refusal && (typeof refusal === "string" ? refusals[refusal] : noPrograms);
  return html`<p class="error" role="alert">${refused ?? (setback && compilerWords[language].setbacks[setback])}</p>
    ${typeof refusal === "object" ? skippedList(refusal, language) : nothing}`;
}

function dropView(app: App): unknown {
  const words = classWords[app.language];
  const { drop } = marker.read(app.state);
  if (!drop) return nothing;
  const { dropped, before, added, areNamesUnsure } = drop;
  const hasNameless = rollOf(app.state)
    .entries.slice(before.entries.length)
    .some(({ isNameless }) => isNameless);
  const reread = (): void => {
    amend(app, undoDrop);
    void takeClass(app, dropped, false, "gbk");
  };
  const joining = html`<p class="offer">${words.joined(added)}${hasNameless ? words.nameless : nothing} ${button(words.undo, () => amend(app, undoDrop))}</p>`;
  return html`${before.entries.length > 0 ? joining : nothing}
    ${areNamesUnsure ? html`<p class="offer">${words.unsureNames} ${button(words.namesAsGbk, reread)}</p>` : nothing}`;
}

function progressView(app: App): TemplateResult {
  const { state, language } = app;
  const [words, shared] = [classWords[language], compilerWords[language]];
  const { works, rows } = tableIn(state);
  const { phase, setback } = statusOf(state);
  const [done, total] = [works.filter(({ job }) => !job).length, works.length];
  const line = (label: string, rest: unknown): TemplateResult =>
    html`<div class="row progress"><span role="status">${label}</span>${rest}</div>`;
  if (phase) {
    const label = phase === "ready" ? words.marking : shared.phases[phase];
    const bar =
      phase === "fetching" ? downloadBar(app) : progressBar(label, done / total, `${done} / ${total}`);
    return line(label, html`${bar}${button(shared.cancel, () => stop(app))}`);
  }
  if (done < total) {
    const resume = setback ? shared.retry : works.some(({ mark }) => mark) ? words.resume : words.start;
    return line(
      works.every(({ job, mark }) => mark || !job) ? words.older(total - done) : words.stopped(done, total),
      button(resume, () => startMarking(app), true),
    );
  }
  const unscored = rows.flatMap(({ unfit, skipped }) => [...unfit, ...skipped]).length;
  return line(words.finished(rows.length, total) + (unscored > 0 ? words.passedOver(unscored) : ""), nothing);
}

function emptyView(app: App): TemplateResult {
  const words = classWords[app.language];
  return html`<div class="stack drop"><p>${words.about}</p><div class="row">${pickers(app, true)}${formerButton(app)}</div></div>
    ${refusalView(app)}${costLine(app, true)}<p class="aside">${words.smallPrint}</p>${keptLine(app)}`;
}

function classView(app: App): TemplateResult {
  const { state, language } = app;
  const words = classWords[language];
  const [roll, table] = [rollOf(state), tableIn(state)];
  const isIdle = !statusOf(state).phase;
  const isDone = table.works.every(({ job }) => !job);
  const controls = controlsOf(app);
  const change = (how: (roll: Roll) => Roll): void => amend(app, changeRoll(how));
  const handingBack = html`${button(words.save, () => saveMarks(app), isDone)}${button(words.print, () => printSlips(app))}${button(words.saveSlips, () => saveSlips(app))}`;
  const results = (): TemplateResult =>
    html`${encodingView(roll, language, change)}${namesView(table, language, change)}
      ${table.problems.length > 0 ? tableView(table, controls) : nothing}
      ${leftOutView(table, roll, language, change, controls.open)}`;
  return html`<div class="row bar">
      ${progressView(app)}
      <div class="row">${isIdle && table.problems.length > 0 ? handingBack : nothing}</div>
      <div class="row">${pickers(app, false)}${button(words.another, () => amend(app, beginClass))}${formerButton(app)}</div>
    </div>
    ${refusalView(app)}${costLine(app, isIdle && !isDone)}${dropView(app)}
    ${guard([table, language, controls.opened], results)}${keptLine(app)}`;
}

export function panel(app: App): TemplateResult {
  return html`<div class="marking stack">${isWide(app) ? classView(app) : emptyView(app)}</div>`;
}
