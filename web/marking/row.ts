// A mark in a few words, for the page and the spreadsheet alike.
import { describe, type Remark } from "../judge/describe.ts";
import { errorWords } from "../judge/error-words.ts";
import { shortened } from "../judge/failure-words.ts";
import { type Named, namesIn } from "../judge/finding-words.ts";
import type { Language } from "../text/language.ts";
import type { Mark } from "./mark.ts";
import type { PupilRow } from "./table.ts";
import { markingWords } from "./words.ts";

export interface Row {
  readonly verdict: string;
  /** Every answer was right, and not by luck. Nothing until its faults have been looked for. */
  readonly isClean: boolean | undefined;
  /** The names of its patches and its method. */
  readonly mistakes: string;
  /** Only its start if it is long. */
  readonly input: string;
  /** The first finding or, without one, what happened. */
  readonly remark: Pick<Remark, "line" | "text">;
}

/** With the input that shows it. */
export type Shown = Named & { readonly input: string };

/** What its patches and its method name, each once. */
export function mistakesIn({ judgement }: Mark, language: Language): Shown[] {
  const findings = !judgement || judgement.stage === "refused" ? [] : judgement.findings;
  const all = findings.flatMap((finding) =>
    namesIn(finding, language).map((named) => ({ ...named, input: finding.input })),
  );
  return all.filter(({ kind }, index) => all.findIndex((other) => other.kind === kind) === index);
}

export function rowOf(mark: Mark, language: Language): Row {
  const words = markingWords[language];
  const { score, judgement, mishap } = mark;
  if (!judgement) {
    const text = mishap ? errorWords[language][mishap.kind](mishap) : "";
    return {
      verdict: words.unexplained,
      isClean: undefined,
      mistakes: "",
      input: "",
      remark: { line: undefined, text },
    };
  }
  const { title, summary, findings, notes } = describe(judgement, language);
  const failure = judgement.stage === "refused" ? undefined : judgement.report.failure;
  return {
    verdict: failure && score === 100 ? words.failsElsewhere(title) : title,
    isClean: !failure && findings.length === 0,
    mistakes: mistakesIn(mark, language)
      .map(({ name }) => name)
      .join(" + "),
    input: shortened(failure?.input ?? "", language),
    // A program that passes here may still score 0 elsewhere, for the name of a file.
    remark: findings[0] ?? (failure ? undefined : notes[0]) ?? { line: undefined, text: summary },
  };
}

/** Each of a pupil's programs that has no score, and why. */
export function unscoredIn({ cells, unfit, skipped }: PupilRow, language: Language): string[] {
  const words = markingWords[language];
  const undecided = cells.flatMap(({ work, rivals }) => (work && rivals.length > 0 ? [work, ...rivals] : []));
  return [
    ...undecided.map(({ entry, mark }) =>
      words.because(entry.file, `${words.undecided} ${words.points(mark?.score ?? 0)}`),
    ),
    ...unfit.map(({ entry, isLeftOut }) =>
      words.because(entry.file, isLeftOut ? words.unscored : words.unfit),
    ),
    ...skipped.map(({ file, reason }) => words.because(file, words.reasons[reason])),
  ];
}
