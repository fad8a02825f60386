// The marks as lines of a CSV file for Excel, WPS and LibreOffice.

import { codeWords } from "../judge/words.ts";
import { problemWords } from "../problems/words.ts";
import type { Language } from "../text/language.ts";
import type { Mark } from "./mark.ts";
import { rowOf, unscoredIn } from "./row.ts";
import { type PupilRow, scoreIn, type Table } from "./table.ts";
import { markingWords } from "./words.ts";

/** A name or a compiler's message comes from a pupil, and must not play tricks on a terminal or break a line. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, "\ufffd");
}

const formula = /^\s*[=+\-@＝＋－＠]/;
/** What would lose its zeros or its last digits, or become another value: 007, a long number, 3-12, 1E+5, 1,000, TRUE. */
const numeral = /^(0\d+|\d{12,}|(?=.*\d)(?!\d+$)[\d.,:/%e+$¥()-]+|true|false)$/i;

/** An apostrophe in front keeps text from being computed. */
function field(value: string | number | undefined): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  const text = printable(formula.test(value) || numeral.test(value) ? `'${value}` : value);
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function line(values: readonly (string | number | undefined)[]): string {
  return `${values.map(field).join(",")}\r\n`;
}

/** Without the byte order mark, Chinese Windows reads the file as GBK. */
export function csvHead(language: Language): string {
  return `\ufeff${line(markingWords[language].columns)}`;
}

export function csvMark(pupil: string, file: string, mark: Mark, language: Language): string {
  const { verdict, mistakes, input, remark } = rowOf(mark, language);
  return line([pupil, mark.score, verdict, mistakes, input, remark.line, remark.text, file]);
}

/** For a pupil who has no mark, and why. */
function csvGap(pupil: string, why: string, file = "", more = ""): string {
  return line([pupil, "", why, "", "", "", more, file]);
}

/** A line with no score for each program that was skipped, and for a pupil with none, so that nobody is missed. */
export function csvUnmarked({ pupil, works, skipped }: PupilRow, language: Language): string {
  const { reasons, absent } = markingWords[language];
  if (works.length + skipped.length === 0) return csvGap(pupil, absent);
  return skipped
    .map(({ reason, file }) => csvGap(pupil, codeWords[language].notJudged, file, reasons[reason]))
    .join("");
}

/** The files whose pupil is in doubt come last, and say so. */
function withUnclaimed({ rows, unclaimed }: Table, language: Language): PupilRow[] {
  return [...rows, ...unclaimed.map((row) => ({ ...row, pupil: markingWords[language].perhaps(row.pupil) }))];
}

function linesForOneProblem(row: PupilRow, language: Language): string {
  const words = markingWords[language];
  const { pupil, cells, unfit } = row;
  const lines = cells.flatMap(({ work, rivals, gap }) => {
    if (!work) return gap === "waiting" ? csvGap(pupil, words.waiting) : [];
    return [work, ...rivals].map(({ entry, mark }) =>
      mark && !gap
        ? csvMark(pupil, entry.file, mark, language)
        : csvGap(pupil, words[gap ?? "waiting"], entry.file, mark && words.points(mark.score)),
    );
  });
  const unscored = unfit.map(({ entry, isLeftOut }) =>
    csvGap(pupil, isLeftOut ? words.unscored : words.unfit, entry.file),
  );
  return [...lines, ...unscored, csvUnmarked(row, language)].join("");
}

/** A line for each program that counts, in the columns that the command has for one problem. */
export function csvList(table: Table, language: Language): string {
  return (
    csvHead(language) +
    withUnclaimed(table, language)
      .map((row) => linesForOneProblem(row, language))
      .join("")
  );
}

/** A line for each pupil: the total and the scores, and then what there is to say of each. */
export function csvTable(table: Table, language: Language): string {
  const words = markingWords[language];
  const names = table.problems.map((id) => problemWords[id][language].name);
  const head = [words.pupil, words.total, ...names, ...names.map(words.remarkOn), words.unscored];
  const lines = withUnclaimed(table, language).map((row) => {
    const scores = row.cells.map((cell) => (cell.gap ? words[cell.gap] : scoreIn(cell)));
    const remarks = row.cells.map(({ work, gap }) => {
      const said = !gap && work?.mark ? rowOf(work.mark, language) : undefined;
      return said && [said.verdict, said.mistakes, said.remark.text].filter(Boolean).join(" · ");
    });
    return [row.pupil, row.total, ...scores, ...remarks, unscoredIn(row, language).join(" · ")];
  });
  return `\ufeff${[head, ...lines].map(line).join("")}`;
}
