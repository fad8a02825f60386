// What the coach may want to put right: the problem that files are taken for, their encoding, and those left out.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../../element/controls.ts";
import { type ProblemId, problemIds } from "../../../../engine/ids.ts";
import type { Skipped } from "../../../../marking/gather.ts";
import {
  type Choice,
  type Entry,
  isGarbled,
  type Roll,
  withEncoding,
  withFileChosen,
  withNameChosen,
} from "../../../../marking/roll.ts";
import { rowOf } from "../../../../marking/row.ts";
import type { Namesakes, Work } from "../../../../marking/sorting.ts";
import type { Table } from "../../../../marking/table.ts";
import { markingWords } from "../../../../marking/words.ts";
import { problemWords } from "../../../../problems/words.ts";
import type { Language } from "../../../../text/language.ts";
import { classWords } from "./words.ts";

type Amend = (change: (roll: Roll) => Roll) => void;

/** More names than this are folded, but for the commonest. */
const mostNames = 6;

function chooser(
  label: unknown,
  guesses: readonly ProblemId[],
  chosen: Choice | undefined,
  language: Language,
  choose: (choice: Choice | undefined) => void,
): TemplateResult {
  const words = classWords[language];
  const nameOf = (id: ProblemId): string => problemWords[id][language].name;
  const choices = [undefined, ...problemIds, "none"] as const;
  const option = (choice: Choice | undefined): TemplateResult =>
    html`<option .selected=${live(choice === chosen)}>${choice === "none" ? words.leaveOut : choice ? nameOf(choice) : words.guessed(guesses.map(nameOf))}</option>`;
  const change = ({ target }: Event): void => choose(choices[(target as HTMLSelectElement).selectedIndex]);
  return html`<label>${label} <select @change=${change}>${choices.map(option)}</select></label>`;
}

export function namesView({ names }: Table, language: Language, amend: Amend): TemplateResult {
  const words = classWords[language];
  const one = ({ name, files, guesses, choice }: Namesakes): TemplateResult =>
    chooser(
      html`<bdi>${name || words.namedAfterPupils}</bdi> <span class="aside">${words.files(files)}</span>`,
      guesses,
      choice,
      language,
      (chosen) => amend((roll) => withNameChosen(roll, name, chosen)),
    );
  const rest = names.slice(mostNames);
  return html`<div class="row sorting"><span class="aside">${words.byName}</span>${names.slice(0, mostNames).map(one)}</div>
    ${rest.length > 0 ? html`<details><summary>${words.moreNames(rest.length)}</summary><div class="row sorting">${rest.map(one)}</div></details>` : nothing}`;
}

export function encodingView({ entries }: Roll, language: Language, amend: Amend): unknown {
  const words = classWords[language];
  const garbled = entries.filter(isGarbled);
  const offer = (label: string, some: readonly Entry[]): TemplateResult =>
    button(label, () => amend((roll) => withEncoding(roll, some, "gbk")));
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
export function leftOutView(
  { rows, replaced }: Table,
  { skipped }: Roll,
  language: Language,
  amend: Amend,
  open: (work: Work) => void,
): TemplateResult {
  const words = classWords[language];
  const item = (work: Work): TemplateResult => {
    const { entry, problem, mark } = work;
    const choose = (choice: Choice | undefined): void => amend((roll) => withFileChosen(roll, entry, choice));
    const said =
      mark && (problem ? markingWords[language].points(mark.score) : rowOf(mark, language).verdict);
    return html`<li>${chooser(html`<bdi>${entry.file}</bdi>`, problem ? [problem] : [], entry.choice, language, choose)}
      ${button(words.open, () => open(work))} <span class="aside">${said}</span></li>`;
  };
  const unfit = rows.flatMap((row) => row.unfit);
  const programs = rows.flatMap((row) => row.skipped);
  const others = skipped.filter(({ pupil }) => pupil === undefined);
  return html`${unfit.length + programs.length > 0 ? html`<h2>${words.unscored}</h2><ul class="unfit">${unfit.map(item)}</ul>${skippedList(programs, language)}` : nothing}
    ${replaced.length > 0 ? html`<h2>${words.replaced}</h2><ul class="replaced">${replaced.map(item)}</ul>` : nothing}
    ${others.length > 0 ? html`<details><summary>${words.skipped(others.length)}</summary>${skippedList(others, language)}</details>` : nothing}`;
}
