// The marks as lines of a CSV file for Excel and WPS.

import { codeWords } from "../judge/words.ts";
import { problemWords } from "../problems/words.ts";
import type { Language } from "../text/language.ts";
import type { Skipped, Submission } from "./gather.ts";
import type { Mark } from "./mark.ts";
import { rowOf, unscoredIn } from "./row.ts";
import type { PupilRow, Table } from "./table.ts";
import { markingWords } from "./words.ts";

/** A name or a compiler's message comes from a pupil, and must not play tricks on a terminal or break a line. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, "\ufffd");
}

const formula = /^\s*[=+\-@＝＋－＠]/;
/** What would lose its zeros or its last digits, or become a date: 007, a long student number, 3-12. */
const numeral = /^(0\d+|\d{12,}|\d+([-/.:e]\d+)+)$/i;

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

export function csvMark(
  { file, pupil }: Pick<Submission, "file" | "pupil">,
  mark: Mark,
  language: Language,
): string {
  const { verdict, mistakes, input, remark } = rowOf(mark, language);
  return line([pupil, mark.score, verdict, mistakes, input, remark.line, remark.text, file]);
}

/** A program that was skipped has a line with no score, so that its pupil is not missed. */
export function csvSkipped(skipped: readonly Skipped[], language: Language): string {
  const { reasons } = markingWords[language];
  return skipped
    .filter(({ pupil }) => pupil !== undefined)
    .map(({ pupil, reason, file }) =>
      line([pupil, "", codeWords[language].notJudged, "", "", "", reasons[reason], file]),
    )
    .join("");
}

/** For a pupil who has no mark, and why. */
function csvGap(pupil: string, why: string, file = ""): string {
  return line([pupil, "", why, "", "", "", "", file]);
}

/** A line for each pupil who has a folder and no program. */
export function csvAbsent(rows: readonly PupilRow[], language: Language): string {
  return rows
    .filter(({ total, skipped }) => total === undefined && skipped.length === 0)
    .map(({ pupil }) => csvGap(pupil, markingWords[language].absent))
    .join("");
}

function linesForOneProblem(
  { pupil, cells: [work], gaps: [gap], unfit, skipped }: PupilRow,
  language: Language,
): string {
  const words = markingWords[language];
  return [
    work?.mark && csvMark(work.entry, work.mark, language),
    gap && gap !== "unscored" ? csvGap(pupil, words[gap], work?.entry.file) : "",
    ...unfit.map(({ entry }) => csvGap(pupil, words.unfit, entry.file)),
    csvSkipped(skipped, language),
  ].join("");
}

/** A line for each program, as the command writes it for one problem. */
export function csvList({ rows }: Table, language: Language): string {
  return csvHead(language) + rows.map((row) => linesForOneProblem(row, language)).join("");
}

/** A line for each pupil: the total and the scores, and then what there is to say of each. */
export function csvTable({ problems, rows }: Table, language: Language): string {
  const words = markingWords[language];
  const names = problems.map((id) => problemWords[id][language].name);
  const head = [words.pupil, words.total, ...names, ...names.map(words.remarkOn), words.unscored];
  const lines = rows.map((row) => {
    const scores = row.gaps.map((gap, column) => (gap ? words[gap] : row.cells[column]?.mark?.score));
    const remarks = row.cells.map((work) => {
      const said = work?.mark && rowOf(work.mark, language);
      return said && [said.verdict, said.mistakes, said.remark.text].filter(Boolean).join(" · ");
    });
    return [row.pupil, row.total, ...scores, ...remarks, unscoredIn(row, language).join(" · ")];
  });
  return `\ufeff${[head, ...lines].map(line).join("")}`;
}
