// The problem that files are taken for, their encoding, and those that are left out.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../../element/controls.ts";
import { type ProblemId, problemIds } from "../../../../engine/ids.ts";
import { type Choice, type Class, type Entry, isGarbled, withEncoding } from "../../../../marking/class.ts";
import { taskOf } from "../../../../marking/contest.ts";
import type { Skipped } from "../../../../marking/gather.ts";
import { rowOf } from "../../../../marking/row.ts";
import type { Namesakes, Work } from "../../../../marking/sorting.ts";
import type { Table } from "../../../../marking/table.ts";
import { markingWords } from "../../../../marking/words.ts";
import { problemWords } from "../../../../problems/words.ts";
import type { Language } from "../../../../text/language.ts";
import type { Controls } from "./controls.ts";
import { classWords } from "./words.ts";

/** More names than this are folded, but for the commonest. */
const mostNames = 6;

function select<Value>(
  label: unknown,
  names: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event): void => {
    for (const [value] of names.slice((target as HTMLSelectElement).selectedIndex).slice(0, 1)) choose(value);
  };
  return html`<label>${label} <select @change=${change}>${names.map(([value, name]) => html`<option .selected=${live(value === chosen)}>${name}</option>`)}</select></label>`;
}

function problemChoices(
  guesses: readonly ProblemId[],
  language: Language,
): (readonly [Choice | undefined, string])[] {
  const words = classWords[language];
  const nameOf = (id: ProblemId): string => problemWords[id][language].name;
  return [
    [undefined, words.guessed(guesses.map(nameOf))],
    ...problemIds.map((id) => [id, nameOf(id)] as const),
    ["none", words.leaveOut],
  ];
}

export function fileProblemChooser(
  { place, problem, choice }: Work,
  { language, correct }: Controls,
  label: unknown = classWords[language].problem,
): TemplateResult {
  return select(label, problemChoices(problem && !choice ? [problem] : [], language), choice, (chosen) =>
    correct({ kind: "file-problem", entry: place, choice: chosen }),
  );
}

export function tasksView(
  { tasks, works }: Table,
  { io }: Class,
  { language, correct, amend }: Controls,
): TemplateResult {
  const words = classWords[language];
  const one = ({ task, files, guesses, choice }: Namesakes): TemplateResult =>
    select(
      html`<bdi>${task || words.namedAfterPupils}</bdi> <span class="aside">${words.files(files)}</span>`,
      problemChoices(guesses, language),
      choice,
      (chosen) => correct({ kind: "task-problem", task, choice: chosen }),
    );
  const withFiles = new Set(
    works.flatMap(({ entry, mark }) => (mark?.io === "files" ? taskOf(entry.file) : [])),
  );
  const guessed = withFiles.size > 0 ? words.io.filesFor([...withFiles]) : words.io.either;
  const ios = [
    [undefined, io ? words.automatic : words.guessed([guessed])],
    ["files", words.io.files],
    ["standard", words.io.standard],
  ] as const;
  const rest = tasks.slice(mostNames);
  return html`<div class="row sorting"><span class="aside">${words.byName}</span>${tasks.slice(0, mostNames).map(one)}
      ${select<Class["io"]>(html`<span class="aside">${words.io.label}</span>`, ios, io, (chosen) => amend((group) => ({ ...group, io: chosen })))}</div>
    ${rest.length > 0 ? html`<details><summary>${words.moreNames(rest.length)}</summary><div class="row sorting">${rest.map(one)}</div></details>` : nothing}`;
}

export function encodingView({ entries }: Class, { language, amend }: Controls): unknown {
  const words = classWords[language];
  const garbled = entries.filter(isGarbled);
  const offer = (label: string, some: readonly Entry[]): TemplateResult =>
    button(label, () => amend((group) => withEncoding(group, some, "gbk")));
  const each = garbled.map((entry) => html`<li><bdi>${entry.file}</bdi> ${offer(words.asGbk, [entry])}</li>`);
  if (garbled.length === 0) return nothing;
  return html`<div class="row offer"><span>${words.garbled(garbled.length)}</span>${offer(words.allAsGbk, garbled)}
    <details><summary>${words.whichFiles}</summary><ul>${each}</ul></details></div>`;
}

export function skippedList(skipped: readonly Skipped[], language: Language): TemplateResult {
  const { reasons } = markingWords[language];
  return html`<ul class="skipped">${skipped.map(({ file, reason }) => html`<li><bdi>${file}</bdi> <span class="aside">${reasons[reason]}</span></li>`)}</ul>`;
}

/** Someone's program is always in view. The rest, such as each pupil's .exe, is folded. */
export function leftOutView({ rows, works, replaced, others }: Table, controls: Controls): TemplateResult {
  const { language, open, correct } = controls;
  const words = classWords[language];
  const item = (work: Work): TemplateResult => {
    const { entry, place, problem, mark } = work;
    const said =
      mark && (problem ? markingWords[language].points(mark.score) : rowOf(mark, language).verdict);
    return html`<li>${fileProblemChooser(work, controls, html`<bdi>${entry.file}</bdi>`)}
      ${button(words.open, () => open(work))} ${problem ? button(words.countThis, () => correct({ kind: "count", entry: place })) : nothing}
      <span class="aside">${said}</span></li>`;
  };
  const unfit = works.filter(({ problem, job }) => !problem && !job);
  const programs = rows.flatMap((row) => row.skipped);
  return html`${unfit.length + programs.length > 0 ? html`<h2>${words.unscored}</h2><ul class="unfit">${unfit.map(item)}</ul>${skippedList(programs, language)}` : nothing}
    ${replaced.length > 0 ? html`<h2>${words.replaced}</h2><ul class="replaced">${replaced.map(item)}</ul>` : nothing}
    ${others.length > 0 ? html`<details><summary>${words.skipped(others.length)}</summary>${skippedList(others, language)}</details>` : nothing}`;
}
