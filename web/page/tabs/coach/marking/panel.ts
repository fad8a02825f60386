// Marking a class. This part is fetched on demand.
import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { addStyles } from "../../../../element/styles.ts";
import type { Engine } from "../../../../engine/engine.ts";
import { defaultProblem } from "../../../../engine/solving.ts";
import type { Roll } from "../../../../marking/roll.ts";
import { faultsOf } from "../../../../marking/row.ts";
import type { Work } from "../../../../marking/sorting.ts";
import { markingWords } from "../../../../marking/words.ts";
import { showMistake } from "../../../../scene/actions.ts";
import type { App } from "../../../app.ts";
import { chooseFiles } from "../../../choosing.ts";
import { costLine, downloadBar, progressBar } from "../../../compiler/views.ts";
import { compilerWords } from "../../../compiler/words.ts";
import { keptLine } from "../../../kept.ts";
import { goOnFrom } from "../../../returning.ts";
import { chooseProblem } from "../../../state/shelving.ts";
import { demonstrate } from "../demonstration.ts";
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
import { type Controls, tableView, tallyView } from "./table.ts";
import { classWords } from "./words.ts";

export { takeClass };

addStyles(document, styles);

/** The table has the board's room, except while a mistake is shown there. */
export function isWide({ state, scene }: App): boolean {
  return rollOf(state).entries.length > 0 && scene.mistake.length === 0;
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

function controlsOf(app: App, engine: Engine): Controls {
  const { works } = tableIn(app.state);
  return {
    language: app.language,
    opened: works[marker.read(app.state).opened],
    shown: app.scene.mistake[0],
    demonstrate(fault) {
      app.dispatch(chooseProblem(defaultProblem));
      demonstrate(app, engine, fault);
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
    const resume = setback ? shared.retry : done > 0 ? words.resume : words.start;
    return line(
      words.stopped(done, total),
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

/** Beside the board, the other mistakes that were made in the same problem. */
function demonstrationView(app: App, engine: Engine): TemplateResult {
  const words = classWords[app.language];
  const works = tableIn(app.state)
    .rows.flatMap(({ cells }) => cells)
    .filter((work) => work?.mark && faultsOf(work.mark).length > 0);
  return html`<h2>${words.tally}</h2>${tallyView(works, controlsOf(app, engine))}
    <div class="row">${button(words.backToTable, () => app.change(showMistake([])), true)}</div>`;
}

function classView(app: App, engine: Engine): TemplateResult {
  const { state, language } = app;
  const words = classWords[language];
  const [roll, table] = [rollOf(state), tableIn(state)];
  const isIdle = !statusOf(state).phase;
  const isDone = table.works.every(({ job }) => !job);
  const controls = controlsOf(app, engine);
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

export function panel(app: App, engine: Engine): TemplateResult {
  const view = isWide(app) ? classView : rollOf(app.state).entries.length > 0 ? demonstrationView : emptyView;
  return html`<div class="marking stack">${view(app, engine)}</div>`;
}
