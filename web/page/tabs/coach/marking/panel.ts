// Marking a class. This part is fetched on demand.
import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { addStyles } from "../../../../element/styles.ts";
import { type Class, corrected, withoutLastDrop } from "../../../../marking/class.ts";
import { questionsIn } from "../../../../marking/table.ts";
import { markingWords } from "../../../../marking/words.ts";
import type { App } from "../../../app.ts";
import { goOnFrom } from "../../../back-button.ts";
import { costLine, downloadBar, progressBar } from "../../../compiler/views.ts";
import { compilerWords } from "../../../compiler/words.ts";
import { chooseFiles } from "../../../file-chooser.ts";
import { chooseProblem } from "../../../state/switching.ts";
import { lessonOn } from "../../../teaching.ts";
import type { Controls } from "./controls.ts";
import { correctionsView, pupilsView, questionsView, rosterView } from "./correcting.ts";
import { printCards, saveCards, saveClass, saveMarks } from "./exports.ts";
import { encodingView, leftOutView, skippedList, tasksView } from "./files.ts";
import { amend, startMarking, statusOf, stop, takeClass } from "./marker.ts";
import { holdingView, otherClassesView } from "./open-class.ts";
import styles from "./panel.css?inline";
import { changeClass, classIn, editRow, marker, noteOpened, tableIn, undoDrop } from "./state.ts";
import { startKeepingClasses } from "./stored-classes.ts";
import { tableView } from "./table.ts";
import { classWords } from "./words.ts";

export { startKeepingClasses as follow, takeClass };

addStyles(document, styles);

/** The table has the board's room. */
export function isWide({ state }: App): boolean {
  return classIn(state).entries.length > 0;
}

/** The table as it was last drawn. Another is a table that has been away. */
let onPage: Element | null = null;

let editorOnPage: Element | null = null;

/** Whoever comes back from a pupil's program finds its cell, and a row that is opened comes into view. */
export function drawn(): void {
  const [before, editorBefore] = [onPage, editorOnPage];
  onPage = document.querySelector(".marks");
  editorOnPage = document.querySelector(".row-editor");
  if (editorOnPage !== editorBefore) editorOnPage?.scrollIntoView({ block: "nearest" });
  if (onPage !== before) onPage?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" });
}

function button(label: string, onClick: () => void, isPrimary = false): TemplateResult {
  return html`<button type="button" class=${isPrimary ? "primary" : ""} @click=${onClick}>${label}</button>`;
}

function controlsOf(app: App): Controls {
  const { opened, editing } = marker.read(app.state);
  const change = (how: (group: Class) => Class): void => amend(app, changeClass(how));
  return {
    ...{ language: app.language, opened, editing, amend: change },
    correct: (...corrections) => change((group) => corrected(group, ...corrections)),
    edit: (pupil) => app.dispatch(editRow(pupil)),
    teach(problem, lesson, input) {
      goOnFrom(app, () => {
        app.dispatch(chooseProblem(problem));
        app.dispatch(...lessonOn(app, lesson, input));
      });
    },
    open({ entry, place, problem = app.scene.problem }) {
      goOnFrom(app, () => {
        app.dispatch(noteOpened(place), chooseProblem(problem));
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
  const [{ drop }, group] = [marker.read(app.state), classIn(app.state)];
  if (!drop) return nothing;
  const { dropped, programs, files, areNamesUnsure } = drop;
  const lost = group.corrections.length - withoutLastDrop(group).corrections.length;
  const undo = (): void => void (confirm(words.sureToUndo(programs, lost)) && amend(app, undoDrop));
  const reread = (): void => {
    if (lost > 0 && !confirm(words.sureToUndo(programs, lost))) return;
    amend(app, undoDrop);
    void takeClass(app, dropped, false, "gbk");
  };
  // The browser's chooser leaves out a folder that is empty.
  const mayLackPupils =
    group.roster.length === 0 &&
    dropped.some((one) => one instanceof File && one.webkitRelativePath.split("/").length > 2);
  return html`${programs < group.entries.length ? html`<p class="offer">${words.joined(programs)} ${files > 0 ? button(words.undoDrop, undo) : nothing}</p>` : nothing}
    ${areNamesUnsure ? html`<p class="offer">${words.unsureNames} ${button(words.namesAsGbk, reread)}</p>` : nothing}
    ${mayLackPupils ? html`<p class="aside">${words.emptyFolders}</p>` : nothing}`;
}

function progressView(app: App): TemplateResult {
  const { state, language } = app;
  const [words, shared] = [classWords[language], compilerWords[language]];
  const table = tableIn(state);
  const { works, rows } = table;
  const { phase, setback } = statusOf(state);
  const total = works.length;
  const [scored, done] = [
    works.filter(({ job }) => !job || job.isScored).length,
    works.filter(({ job }) => !job).length,
  ];
  const line = (label: string, rest: unknown): TemplateResult =>
    html`<div class="row progress"><span role="status">${label}</span>${rest}</div>`;
  if (phase) {
    const [work, count] = scored < total ? [words.scoring, scored] : [words.explaining, done];
    const label = phase === "ready" ? work : shared.phases[phase];
    const bar =
      phase === "fetching" ? downloadBar(app) : progressBar(label, count / total, `${count} / ${total}`);
    return line(label, html`${bar}${button(shared.cancel, () => stop(app))}`);
  }
  if (done < total) {
    const resume = setback ? shared.retry : works.some(({ mark }) => mark) ? words.resume : words.start;
    return line(
      scored === total ? words.unexplained(total - done) : words.stopped(scored, total),
      button(resume, () => startMarking(app), true),
    );
  }
  const unscored = rows.flatMap(({ unfit, skipped }) => [...unfit, ...skipped]).length;
  const asked = questionsIn(table);
  return line(
    words.finished(rows.length, total) +
      (asked > 0 ? words.asked(asked) : "") +
      (unscored > 0 ? words.passedOver(unscored) : ""),
    nothing,
  );
}

function emptyView(app: App): TemplateResult {
  const words = classWords[app.language];
  return html`<div class="stack drop"><p>${words.about}</p><div class="row">${pickers(app, true)}${otherClassesView(app)}</div></div>
    ${refusalView(app)}${rosterView(classIn(app.state), controlsOf(app))}${costLine(app, true)}<p class="aside">${words.smallPrint}</p>`;
}

function classView(app: App): TemplateResult {
  const { state, language } = app;
  const words = classWords[language];
  const [group, table] = [classIn(state), tableIn(state)];
  const isIdle = !statusOf(state).phase;
  const isScored = table.works.every(({ job }) => !job || job.isScored);
  const controls = controlsOf(app);
  const handingBack = html`${button(words.save, () => saveMarks(app), isScored)}${button(words.print, () => printCards(app))}${button(words.saveCards, () => saveCards(app))}${button(words.saveClass, () => saveClass(app))}`;
  const results = (): TemplateResult =>
    html`${encodingView(group, controls)}${questionsView(table, controls)}${tasksView(table, group, controls)}
      ${rosterView(group, controls)}${correctionsView(group, controls)}
      ${table.problems.length > 0 ? tableView(table, controls) : nothing}${leftOutView(table, controls)}${pupilsView(table)}`;
  return html`<div class="row bar">
      ${progressView(app)}
      <div class="row">${(isIdle || isScored) && table.problems.length > 0 ? handingBack : nothing}</div>
      <div class="row">${pickers(app, false)}</div>
    </div>
    ${refusalView(app)}${costLine(app, isIdle && table.works.some(({ job }) => job))}${dropView(app)}
    ${guard([table, language, controls.opened, controls.editing], results)}`;
}

export function panel(app: App): TemplateResult {
  return html`<div class="marking stack">${isWide(app) ? classView(app) : emptyView(app)}${holdingView(app)}</div>`;
}
