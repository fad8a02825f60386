// A report card for each pupil, to print and cut out: the score, the failing board, the lines and why. It shows no repair.

import { type Cell, type PackedBoard, sameCell } from "../engine/cells.ts";
import type { ProblemId } from "../engine/ids.ts";
import { describe, type Remark } from "../judge/describe.ts";
import type { Failure } from "../judge/verdict.ts";
import { blockerAt } from "../problems/blocking.ts";
import { problemWords } from "../problems/words.ts";
import { type Language, languageTags } from "../text/language.ts";
import { SourceText } from "../toolchain/source.ts";
import type { Mark } from "./mark.ts";
import styles from "./report-cards.css?raw";
import { rowOf, unscoredIn } from "./row.ts";
import type { PupilRow, Table } from "./table.ts";
import { markingWords } from "./words.ts";

/** Only `markup` makes one. All else that is put in a page is text. */
interface Markup {
  readonly source: string;
}

type Content = Markup | string | number | undefined | readonly Content[];

function spelt(content: Content): string {
  if (typeof content !== "object")
    return `${content ?? ""}`.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return "source" in content ? content.source : content.map(spelt).join("");
}

function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { source: parts.map((part, index) => part + spelt(contents[index])).join("") };
}

/** A larger input is no help on paper, and is only told of. */
const [mostLines, longestLine] = [12, 48];
const longestCode = 160;
const cut = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;
const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, index) => index);

/** Its cells are empty, for the pupil to fill in. `wrong` is the cell that an observation is about. */
function boardOn(board: PackedBoard, wrong: Cell | undefined, language: Language): Markup {
  const [n, m] = board.target;
  const cell = (at: Cell): Markup => {
    const blocker = blockerAt(board, at);
    const end = sameCell(at, [0, 0]) ? "A" : sameCell(at, board.target) ? "B" : "";
    const sign = blocker === "horse" ? "马" : blocker ? "×" : "";
    return markup`<td class="${sameCell(at, wrong) ? "wrong" : ""}">${end}${sign}</td>`;
  };
  const rows = upTo(n).map((x) => markup`<tr><th>${x}</th>${upTo(m).map((y) => cell([x, y]))}</tr>`);
  return markup`<table><caption>${markingWords[language].boardKey}</caption>
<tr><th></th>${upTo(m).map((y) => markup`<th>${y}</th>`)}</tr>${rows}</table>`;
}

function failureOn({ board, input }: Failure, wrong: Cell | undefined, language: Language): Content {
  if (!board.numbers) return Math.max(...board.target) < mostLines ? boardOn(board, wrong, language) : "";
  const lines = input.split("\n");
  if (lines.length === 1 || lines.length > mostLines || lines.some(({ length }) => length > longestLine))
    return "";
  return markup`<figure><pre>${input}</pre><figcaption>${markingWords[language].failingInput}</figcaption></figure>`;
}

function markOn(name: string, text: string, mark: Mark, language: Language): Markup {
  const { judgement, score } = mark;
  const heading = markup`<h2>${name} <b>${markingWords[language].points(score)}</b> <span>${rowOf(mark, language).verdict}</span></h2>`;
  if (!judgement) return markup`<section>${heading}</section>`;
  const { summary, findings, shortfall, notes } = describe(judgement, language);
  const source = new SourceText(text).text.split("\n");
  const quoted = (line: number): Markup =>
    markup`<pre><i>${line}</i> ${cut(source[line - 1]?.trim() ?? "", longestCode)}</pre>`;
  const remark = ({ lines, text: why }: Remark): Markup => markup`<p>${why}</p>${lines.map(quoted)}`;
  const failure = judgement.stage === "refused" ? undefined : judgement.report.failure;
  const first = findings[0]?.finding;
  const wrong = first?.type === "observation" && first.input === failure?.input ? first.cell : undefined;
  return markup`<section><div>${heading}
${failure ? markup`<p>${summary}</p>` : ""}${findings.map(remark)}${shortfall && markup`<p>${shortfall}</p>`}${notes.map(remark)}</div>
${failure && failureOn(failure, wrong, language)}</section>`;
}

function cardOf(row: PupilRow, problems: readonly ProblemId[], language: Language): Markup {
  const words = markingWords[language];
  const parts = problems.map((id, column) => {
    const [{ name }, { work, gap } = {}] = [problemWords[id][language], row.cells[column]];
    return work?.mark && !gap
      ? markOn(name, work.entry.text, work.mark, language)
      : markup`<section><h2>${name} <span>${words[gap ?? "absent"]}</span></h2></section>`;
  });
  const total =
    row.total !== undefined && problems.length > 1
      ? `${words.total} ${row.total} / ${100 * problems.length}`
      : "";
  const unscored = unscoredIn(row, language).map((why) => markup`<p><b>${words.unscored}</b> ${why}</p>`);
  return markup`<article><h1><bdi>${row.pupil}</bdi> <span>${total}</span></h1>${parts}${unscored}</article>\n`;
}

/** A whole page, which runs no script and fetches nothing. */
export function reportCardsPage({ problems, rows }: Table, language: Language): string {
  return markup`<!doctype html>
<html lang="${languageTags[language]}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<title>${markingWords[language].cards}</title>
<style>${{ source: styles }}</style>
${rows.map((row) => cardOf(row, problems, language))}</html>
`.source;
}
