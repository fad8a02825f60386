// What the coach is asked, and the ways to put right whose a file is and which file counts.
import { keyed } from "lit/directives/keyed.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../../element/controls.ts";
import { type Class, type Correction, uncorrected } from "../../../../marking/class.ts";
import { readRoster } from "../../../../marking/roster.ts";
import type { Work } from "../../../../marking/sorting.ts";
import type { PupilRow, Table } from "../../../../marking/table.ts";
import { markingWords } from "../../../../marking/words.ts";
import { problemWords } from "../../../../problems/words.ts";
import type { Controls } from "./controls.ts";
import { fileProblemChooser } from "./files.ts";
import { classWords } from "./words.ts";

const pupilList = "class-pupils";

/** The names that a field for a pupil offers. */
export function pupilsView({ rows }: Table): TemplateResult {
  return html`<datalist id=${pupilList}>${rows.map(({ pupil }) => html`<option value=${pupil}></option>`)}</datalist>`;
}

/** A name is typed or picked from the class's. */
function pupilForm(
  label: unknown,
  first: string,
  action: string,
  take: (pupil: string) => void,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const pupil = `${new FormData(event.target as HTMLFormElement).get("pupil")}`.trim();
    if (pupil) take(pupil);
  };
  return html`<form class="row" @submit=${submit}>
    <label>${label} <input name="pupil" list=${pupilList} size="10" required autocomplete="off" .value=${first}></label>
    <button>${action}</button></form>`;
}

function fileView(work: Work, { language, open }: Controls): TemplateResult {
  const score = work.mark && work.problem ? markingWords[language].points(work.mark.score) : nothing;
  return html`<button type="button" class="link" title=${classWords[language].open} @click=${() => open(work)}><bdi>${work.entry.file}</bdi></button> <span class="aside">${score}</span>`;
}

const countButton = ({ place }: Work, { language, correct }: Controls): TemplateResult =>
  button(classWords[language].countThis, () => correct({ kind: "count", entry: place }));

function whoseView({ pupil, doubt, works, skipped }: PupilRow, controls: Controls): TemplateResult {
  const words = classWords[controls.language];
  // A name lasts for the files that come under it later. A file with no name says nothing of the next.
  const answer = (to: string): void =>
    doubt === "nameless"
      ? controls.correct(...works.map(({ place }): Correction => ({ kind: "give", entry: place, to })))
      : controls.correct({ kind: "rename", from: pupil, to });
  const leaveOut = (): void =>
    controls.correct(
      ...works.map(({ place }): Correction => ({ kind: "file-problem", entry: place, choice: "none" })),
    );
  const files = [
    ...works.map((work) => fileView(work, controls)),
    ...skipped.map(({ file }) => html`<bdi>${file}</bdi>`),
  ];
  return html`<li class="row">${files}
    ${pupilForm(words.doubts[doubt ?? "ambiguous"], doubt === "nameless" ? "" : pupil, words.confirm, answer)}
    ${works.length > 0 ? button(words.leaveOut, leaveOut) : nothing}</li>`;
}

export function questionsView({ problems, rows, unclaimed }: Table, controls: Controls): unknown {
  const words = classWords[controls.language];
  const whichOf = ({ pupil, cells }: PupilRow): TemplateResult[] =>
    problems.flatMap((id, column) => {
      const { work, rivals = [] } = cells[column] ?? {};
      const offers = (work ? [work, ...rivals] : []).map(
        (one) => html`<span>${fileView(one, controls)} ${countButton(one, controls)}</span>`,
      );
      return rivals.length > 0
        ? html`<li class="row">${words.which(pupil, problemWords[id][controls.language].name)}${offers}</li>`
        : [];
    });
  const questions = [
    ...unclaimed.map((row) => keyed(`${row.doubt} ${row.pupil}`, whoseView(row, controls))),
    ...rows.flatMap(whichOf),
  ];
  return questions.length > 0
    ? html`<section class="offer questions"><h2>${words.questions(questions.length)}</h2><ul>${questions}</ul></section>`
    : nothing;
}

/** Under a pupil's row: their name, and each of their files. */
export function rowEditor({ pupil, works, cells }: PupilRow, controls: Controls): TemplateResult {
  const { language, correct, edit } = controls;
  const words = classWords[language];
  const rename = (to: string): void => {
    if (to !== pupil) correct({ kind: "rename", from: pupil, to });
    edit(undefined);
  };
  const item = (work: Work): TemplateResult => {
    const counts = cells.some((cell) => cell.work === work && cell.rivals.length === 0);
    return html`<li class="row"><span>${fileView(work, controls)}</span>${fileProblemChooser(work, controls)}
      ${counts ? html`<b>${words.counts}</b>` : work.problem ? countButton(work, controls) : nothing}
      ${keyed(
        work.place,
        pupilForm(words.notTheirs, "", words.give, (to) => correct({ kind: "give", entry: work.place, to })),
      )}</li>`;
  };
  return html`<div class="stack row-editor">
    <div class="row">${pupilForm(markingWords[language].pupil, pupil, words.rename, rename)}<span class="aside">${words.merges}</span></div>
    <ul>${works.map(item)}</ul></div>`;
}

function describeCorrection(correction: Correction, { entries }: Class, { language }: Controls): string {
  const { corrections: words, leaveOut, automatic } = classWords[language];
  if (correction.kind === "rename") return words.rename(correction.from, correction.to);
  const what =
    "entry" in correction
      ? `${entries[correction.entry]?.file}`
      : correction.task || classWords[language].namedAfterPupils;
  if (correction.kind === "give") return words.rename(what, correction.to);
  if (correction.kind === "count") return words.count(what);
  const { choice } = correction;
  return words.rename(
    what,
    choice === "none" ? leaveOut : choice ? problemWords[choice][language].name : automatic,
  );
}

/** The latest is in view, and the others are folded. */
export function correctionsView(group: Class, controls: Controls): unknown {
  const words = classWords[controls.language];
  const item = (correction: Correction): TemplateResult =>
    html`<bdi>${describeCorrection(correction, group, controls)}</bdi> ${button(words.undo, () => controls.amend((now) => uncorrected(now, correction)))}`;
  const [latest, ...earlier] = [...group.corrections].reverse();
  if (!latest) return nothing;
  return html`<div class="row corrections"><span class="aside">${words.corrected}</span><span>${item(latest)}</span>
    ${earlier.length > 0 ? html`<details><summary>${words.moreCorrections(earlier.length)}</summary><ul>${earlier.map((one) => html`<li>${item(one)}</li>`)}</ul></details>` : nothing}</div>`;
}

export function rosterView({ roster }: Class, { language, amend }: Controls): TemplateResult {
  const words = classWords[language];
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    amend((group) => ({ ...group, roster: readRoster(`${new FormData(form).get("roster")}`) }));
    form.closest("details")?.removeAttribute("open");
  };
  return html`<details class="roster"><summary>${words.roster(roster.length)}</summary>
    <form class="stack" @submit=${submit}>
      <label class="stack"><span class="aside">${words.aboutRoster}</span>
        <textarea name="roster" rows="6" spellcheck="false" .value=${roster.join("\n")}></textarea></label>
      <div><button>${words.useRoster}</button></div></form></details>`;
}
