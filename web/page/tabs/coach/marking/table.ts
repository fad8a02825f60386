// The marks, a pupil a row and a problem a column, under what the class got wrong in each.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { ProblemId } from "../../../../engine/ids.ts";
import { rowOf } from "../../../../marking/row.ts";
import { type Cell, meanOf, type PupilRow, scoreIn, type Table } from "../../../../marking/table.ts";
import { type Tallied, tally } from "../../../../marking/tally.ts";
import { markingWords } from "../../../../marking/words.ts";
import { problemWords } from "../../../../problems/words.ts";
import type { Controls } from "./controls.ts";
import { rowEditor } from "./correcting.ts";
import { classWords } from "./words.ts";

function tallyView(
  problem: ProblemId,
  cells: readonly Cell[],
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
  return html`<ul class="row tally">${tally(cells, language).map(item)}</ul>`;
}

function cellView({ work, gap }: Cell, { language, opened, open }: Controls): TemplateResult {
  if (gap || !work?.mark) return html`<td class="gap">${gap && markingWords[language][gap]}</td>`;
  const { verdict, isClean, mistakes, remark } = rowOf(work.mark, language);
  return html`<td><button type="button" title="${work.entry.file}\n${remark.text}" aria-current=${work.place === opened} @click=${() => open(work)}>
    <b class="points">${work.mark.score}</b>
    <span><span class=${isClean === undefined ? "aside" : isClean ? "passed" : "failed"}>${verdict}</span> ${mistakes}</span>
    <span class="aside">${remark.text}</span>
  </button></td>`;
}

export function tableView({ problems, rows }: Table, controls: Controls): TemplateResult {
  const { language } = controls;
  const [words, shared] = [classWords[language], markingWords[language]];
  const columns = problems.map((id, index) => ({
    id,
    cells: rows.flatMap(({ cells }) => cells[index] ?? []),
  }));
  const ifSeveral = (cell: TemplateResult): unknown => (problems.length > 1 ? cell : nothing);
  const meanView = (scores: (number | undefined)[]): unknown => {
    const mean = meanOf(scores);
    return mean === undefined ? nothing : words.mean(mean);
  };
  const heading = ({ id, cells }: (typeof columns)[number]): TemplateResult => {
    const absent = cells.filter(({ gap }) => gap === "absent").length;
    return html`<th scope="col">${problemWords[id][language].name}
      <span class="aside">${meanView(cells.map(scoreIn))}${absent > 0 ? words.absent(absent) : nothing}</span></th>`;
  };
  const rowView = (row: PupilRow): TemplateResult => {
    const unscored = row.unfit.length + row.skipped.length;
    const isEdited = row.pupil === controls.editing;
    const toggle = (): void => controls.edit(isEdited ? undefined : row.pupil);
    return html`<tr>
      <th scope="row"><button type="button" class="link" title=${words.editRow} aria-expanded=${isEdited} @click=${toggle}><bdi>${row.pupil}</bdi></button>${unscored > 0 ? html` <span class="aside">${words.hasUnscored(unscored)}</span>` : nothing}</th>
      ${ifSeveral(html`<td class="in-all">${row.total}</td>`)}${row.cells.map((cell) => cellView(cell, controls))}
    </tr>${isEdited ? html`<tr class="editing"><td colspan=${problems.length + (problems.length > 1 ? 2 : 1)}>${rowEditor(row, controls)}</td></tr>` : nothing}`;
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
        ${columns.map(({ id, cells }) => html`<td>${tallyView(id, cells, controls)}</td>`)}
      </tr>
    </thead>
    <tbody>${rows.map(rowView)}</tbody>
  </table></div>`;
}
