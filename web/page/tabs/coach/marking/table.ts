// The marks, a pupil a row and a problem a column, under what the class got wrong in each.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { ProblemId } from "../../../../engine/ids.ts";
import type { Teaching } from "../../../../judge/finding-row.ts";
import { rowOf } from "../../../../marking/row.ts";
import type { Work } from "../../../../marking/sorting.ts";
import { type Gap, meanOf, type PupilRow, type Table } from "../../../../marking/table.ts";
import { type Tallied, tally } from "../../../../marking/tally.ts";
import { markingWords } from "../../../../marking/words.ts";
import { problemWords } from "../../../../problems/words.ts";
import type { Language } from "../../../../text/language.ts";
import { classWords } from "./words.ts";

export interface Controls {
  readonly language: Language;
  /** The program that was opened last. */
  readonly opened: Work | undefined;
  open(work: Work): void;
  teach(problem: ProblemId, lesson: Teaching, input: string): void;
}

function tallyView(
  problem: ProblemId,
  works: readonly (Work | undefined)[],
  { language, teach }: Controls,
): TemplateResult {
  const words = classWords[language];
  const item = ({ name, mistake, pupils }: Tallied): TemplateResult => {
    const label = html`<b>${words.pupils(pupils.length)}</b> ${name}`;
    const lesson = mistake?.lesson;
    return html`<li title=${pupils.join(", ")}>${
      lesson
        ? html`<button type="button" @click=${() => teach(problem, lesson, mistake.input)}>${label}</button>`
        : html`<span>${label}</span>`
    }</li>`;
  };
  return html`<ul class="row tally">${tally(works, language).map(item)}</ul>`;
}

function cellView(
  work: Work | undefined,
  gap: Gap | undefined,
  { language, opened, open }: Controls,
): TemplateResult {
  if (!work?.mark) return html`<td class="gap">${gap && markingWords[language][gap]}</td>`;
  const { verdict, isClean, mistakes, remark } = rowOf(work.mark, language);
  return html`<td><button type="button" title="${work.entry.file}\n${remark.text}" aria-current=${work === opened} @click=${() => open(work)}>
    <b class="score">${work.mark.score}</b>
    <span><span class=${isClean ? "passed" : "failed"}>${verdict}</span> ${mistakes}</span>
    <span class="aside">${remark.text}</span>
  </button></td>`;
}

export function tableView({ problems, rows }: Table, controls: Controls): TemplateResult {
  const { language } = controls;
  const [words, shared] = [classWords[language], markingWords[language]];
  const columns = problems.map((id, index) => ({ id, works: rows.map(({ cells }) => cells[index]) }));
  const ifSeveral = (cell: TemplateResult): unknown => (problems.length > 1 ? cell : nothing);
  const meanView = (scores: (number | undefined)[]): unknown => {
    const mean = meanOf(scores);
    return mean === undefined ? nothing : words.mean(mean);
  };
  const heading = ({ id, works }: (typeof columns)[number], column: number): TemplateResult => {
    const absent = rows.filter(({ gaps }) => gaps[column] === "absent").length;
    return html`<th scope="col">${problemWords[id][language].name}
      <span class="aside">${meanView(works.map((work) => work?.mark?.score))}${absent > 0 ? words.absent(absent) : nothing}</span></th>`;
  };
  const rowView = (row: PupilRow): TemplateResult => {
    const unscored = row.unfit.length + row.skipped.length;
    return html`<tr>
      <th scope="row"><bdi>${row.pupil}</bdi>${unscored > 0 ? html` <span class="aside">${words.hasUnscored(unscored)}</span>` : nothing}</th>
      ${ifSeveral(html`<td class="in-all">${row.total}</td>`)}${row.cells.map((work, column) => cellView(work, row.gaps[column], controls))}
    </tr>`;
  };
  return html`<div class="scroll"><table class="marks" style="--problems: ${problems.length}">
    <thead>
      <tr>
        <th scope="col" class="pupil">${shared.pupil}</th>
        ${ifSeveral(html`<th scope="col" class="in-all">${shared.total} <span class="aside">${meanView(rows.map(({ total }) => total))}</span></th>`)}
        ${columns.map(heading)}
      </tr>
      <tr>
        <th scope="row">${words.tally}</th>${ifSeveral(html`<td></td>`)}
        ${columns.map(({ id, works }) => html`<td>${tallyView(id, works, controls)}</td>`)}
      </tr>
    </thead>
    <tbody>${rows.map(rowView)}</tbody>
  </table></div>`;
}
