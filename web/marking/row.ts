// A mark in a few words, for the page and the spreadsheet alike.
import type { Fault } from "../engine/engine.ts";
import { describe, type Remark } from "../judge/describe.ts";
import { inOneLine } from "../judge/failure-words.ts";
import { headingOf } from "../judge/idea-words.ts";
import { ideaOf } from "../judge/ideas.ts";
import { mistakeWords } from "../judge/mistake-words.ts";
import type { Language } from "../text/language.ts";
import type { Mark } from "./mark.ts";
import type { PupilRow } from "./table.ts";
import { markingWords } from "./words.ts";

export interface Row {
  readonly verdict: string;
  /** Every answer was right, and not by luck. */
  readonly isClean: boolean;
  /** The names of its mistakes, if the outputs show any, or else of its ideas. */
  readonly mistakes: string;
  /** On one line, and only its start if it is long. */
  readonly input: string;
  /** The first finding or, without one, what happened. */
  readonly remark: Remark;
}

/** The catalogue's mistakes that the program's outputs show. */
export function faultsOf({ judgement }: Mark): readonly Fault[] {
  if (judgement.stage === "refused") return [];
  const { failure, suspects, hint } = judgement.report;
  // Too many different slips print one output for every input.
  return !failure || hint === "constant" ? [] : (suspects[0] ?? []);
}

/** The ideas behind its findings, where the catalogue has no name for what is wrong. */
export function ideasIn(mark: Mark, language: Language): string[] {
  const { judgement } = mark;
  if (judgement.stage === "refused" || faultsOf(mark).length > 0) return [];
  const ideas = new Set(judgement.findings.map((finding) => ideaOf(finding, judgement.problem)));
  return [...ideas].filter((idea) => idea !== "slip").map((idea) => headingOf(idea, language));
}

export function isConfirmed({ judgement }: Mark): boolean {
  return judgement.stage !== "refused" && judgement.report.confirmed;
}

export function rowOf(mark: Mark, language: Language): Row {
  const words = markingWords[language];
  const { score, judgement } = mark;
  const { title, summary, findings, notes } = describe(judgement, language);
  const [first = { line: undefined, text: summary }] = findings;
  if (judgement.stage === "refused")
    return { verdict: title, isClean: false, mistakes: "", input: "", remark: first };

  const { failure, tests } = judgement.report;
  const names = faultsOf(mark)
    .map(({ id }) => mistakeWords[language][id].name)
    .join(" + ");
  // A program that passes here may still score 0 elsewhere, for the name of a file.
  const happened = failure
    ? { line: undefined, text: summary }
    : (notes[0] ?? { line: undefined, text: words.tried(tests) });
  return {
    verdict: failure && score === 100 ? words.failsElsewhere(title) : title,
    isClean: !failure && findings.length === 0,
    mistakes:
      names && !isConfirmed(mark) ? words.probably(names) : names || ideasIn(mark, language).join(" + "),
    input: inOneLine(failure?.input ?? "", language),
    remark: first.line ? first : happened,
  };
}

/** Each of a pupil's programs that has no score, and why. */
export function unscoredIn({ unfit, skipped }: PupilRow, language: Language): string[] {
  const words = markingWords[language];
  return [
    ...unfit.map(({ entry }) => words.because(entry.file, words.unfit)),
    ...skipped.map(({ file, reason }) => words.because(file, words.reasons[reason])),
  ];
}
