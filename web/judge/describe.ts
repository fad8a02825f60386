// A judgement in sentences. It needs no compiler and no engine, so the page can call it in any language.
import { type ProblemId, problemRules } from "../engine/ids.ts";
import { blockerAt } from "../problems/blocking.ts";
import type { Language } from "../text/language.ts";
import type { CompileError } from "../toolchain/compile-error.ts";
import type { Repair } from "../toolchain/repair.ts";
import type { Execution } from "../toolchain/sandbox.ts";
import { hintWords, timeoutHint, verdictWords } from "./advice.ts";
import { errorWords } from "./error-words.ts";
import { describeReach, firstDifference, shortened } from "./failure-words.ts";
import { type Finding, lineOf, linesOf } from "./finding.ts";
import { describeFinding, namesIn } from "./finding-words.ts";
import type { Judged, Refused } from "./judgement.ts";
import { noteWords } from "./note-words.ts";
import type { Failure } from "./verdict.ts";
import { codeWords, type Reason } from "./words.ts";

/** `text` starts with its lines, if it has any. */
export interface Remark {
  /** The one to look at. */
  readonly line: number | undefined;
  readonly lines: readonly number[];
  readonly text: string;
  readonly finding?: Finding;
  readonly repair?: Repair | undefined;
}

/** In the order in which to show them. */
export interface Description {
  readonly title: string;
  /** On which input it failed and how, or how much was tried. Empty for a compile error. */
  readonly summary: string;
  /** The input that those are about, if it has several lines. One line is quoted in the sentence. */
  readonly input: string | undefined;
  /** One for each finding, or the compile error. */
  readonly findings: readonly Remark[];
  /** What trying their repairs has shown. */
  readonly proof: string | undefined;
  /** What was looked for, and not found. */
  readonly shortfall: string | undefined;
  readonly notes: readonly Remark[];
  /** About a ruled-out input. It goes last, and quietly. */
  readonly warning: string | undefined;
}

const notTheProgramsFault: readonly CompileError["kind"][] = [
  "too-long",
  "other-language",
  "unsupported",
  "compiler-failed",
  "compiler-timeout",
];

function atLines(lines: readonly number[], text: string, language: Language): string {
  return lines.length > 0 ? codeWords[language].atLines(lines, text) : text;
}

function remark(line: number | undefined, text: string, language: Language): Remark {
  const lines = line ? [line] : [];
  return { line, lines, text: atLines(lines, text, language) };
}

/** A patch or a method by its lines and its names, without the reasons. Nothing for any other remark. */
export function headingOf({ finding, lines }: Remark, language: Language): string | undefined {
  const names = finding ? namesIn(finding, language).map(({ name }) => name) : [];
  return names.length > 0 ? atLines(lines, names.join(" + "), language) : undefined;
}

/** Nothing for a wrong answer. */
export function reasonOf({ verdict, board, input, run }: Failure<Execution>): Reason | undefined {
  if (verdict === "wrong-answer") return undefined;
  const isStuck = verdict === "timeout" && timeoutHint(board, input) === "stuck";
  if (run.wantedMore && (isStuck || verdict === "output-limit")) return "waits-for-input";
  return isStuck ? "stuck" : (run.cause ?? "no-output");
}

const ifOneLine = (input: string): string | undefined => (input.includes("\n") ? undefined : input);

function describeFailure(problem: ProblemId, failure: Failure<Execution>, language: Language): string {
  const words = codeWords[language];
  const { expected, printed } = failure;
  const input = ifOneLine(failure.input);
  const reason = reasonOf(failure);
  if (reason) return words.failedOn(input, words.reasons(problem)[reason]);
  return words.printed(input, firstDifference(printed, expected, language));
}

function remarkOn(finding: Finding, { report }: Judged, language: Language): Remark {
  const [line, lines, text] = [lineOf(finding), linesOf(finding), describeFinding(finding, language)];
  if (finding.type !== "observation") {
    const repair = finding.type === "patch" ? finding.repair : undefined;
    return { line, lines, text: atLines(lines, text, language), finding, repair };
  }
  const input = finding.input.trim();
  const words = codeWords[language];
  const where = input === report.failure?.input.trim() ? "" : words.onOther(ifOneLine(input));
  return { line, lines, text: words.seen(where, line, text), finding };
}

const countOf = (wanted: Finding["type"], { findings }: Judged): number =>
  findings.filter(({ type }) => type === wanted).length;

function proofOf(judged: Judged, language: Language): string | undefined {
  const { complete, butForMethod, partial } = codeWords[language].proofs;
  const patches = countOf("patch", judged);
  const say = !judged.isComplete ? partial : countOf("method", judged) > 0 ? butForMethod : complete;
  return patches > 0 ? say(patches) : undefined;
}

function shortfallOf(judged: Judged, language: Language): string | undefined {
  const words = codeWords[language];
  const { stage, report, meantFor, isComplete, mishap } = judged;
  if (mishap) return words.mishap(mishap);
  if (stage !== "patched" && stage !== "searching" && stage !== "done") return undefined;
  if (countOf("patch", judged) > 0) return isComplete ? undefined : words.moreLeft;
  if (countOf("observation", judged) > 0) return words.onlySeen;
  return report.failure && !meantFor && countOf("method", judged) === 0 ? words.noEdit : undefined;
}

function titleOf({ verdict, report, findings }: Judged, language: Language): string {
  const words = codeWords[language];
  if (verdict === "accepted") return findings.length > 0 ? words.byLuck : words.accepted;
  const isMemory = verdict === "crash" && report.failure?.run.cause === "memory-limit";
  return isMemory ? words.memoryLimit : verdictWords[language][verdict];
}

function describePass(
  { problem, stage, report, plan, searched, exhaustive }: Judged,
  language: Language,
): string {
  const words = codeWords[language];
  const { isExhaustive, inOrder, seeded } = plan;
  if (stage !== "done") return words.passedQuick(report.tests);
  if (exhaustive) return report.warning ? words.passedAllowed(inOrder) : words.passedAll(inOrder);
  if (isExhaustive)
    return (problemRules[problem].shape === "row" ? words.passedFirst : words.passedSome)(searched, inOrder);
  const first = Math.min(searched, inOrder);
  return words.passedSeeded(first, searched - first, searched === inOrder + seeded);
}

function summaryOf(judgement: Judged, language: Language): string {
  const words = codeWords[language];
  const { problem, meantFor, verdict, report, findings } = judgement;
  const luck = report.failure?.run.luck;
  const sentences = report.failure
    ? [
        describeFailure(problem, report.failure, language),
        /^\s/.test(report.failure.printed) && words.leadingBlank,
        luck ? words.luck[luck] : verdict === "out-of-bounds" && words.strayed,
        report.hint === "line-breaks" && hintWords[language][report.hint],
        describeReach(problem, meantFor, report, language),
      ]
    : [describePass(judgement, language), findings.length > 0 && words.byChance];
  return sentences.filter(Boolean).join(language === "zh" ? "" : " ");
}

function describeWarning(problem: ProblemId, failure: Failure<Execution>, language: Language): string {
  const words = codeWords[language];
  const why = blockerAt(failure.board, [0, 0]) ? words.startControlled : "";
  return words.warning(describeFailure(problem, failure, language)) + why;
}

export function describe(judgement: Refused | Judged, language: Language): Description {
  const words = codeWords[language];
  if (judgement.stage === "refused") {
    const { error } = judgement;
    const title = notTheProgramsFault.includes(error.kind) ? words.notJudged : words.compileError;
    const { line, kind, repair } = error;
    const said = remark(line, errorWords[language][kind](error), language);
    const proof = repair && words.proofs.compiles;
    return {
      title,
      summary: "",
      input: undefined,
      findings: [{ ...said, repair }],
      proof,
      shortfall: undefined,
      notes: [],
      warning: undefined,
    };
  }
  const { report, findings, notes } = judgement;
  const input = (report.failure ?? findings[0])?.input.trim() ?? "";
  return {
    title: titleOf(judgement, language),
    summary: summaryOf(judgement, language),
    input: input.includes("\n") ? shortened(input, language) : undefined,
    findings: findings.map((finding) => remarkOn(finding, judgement, language)),
    proof: proofOf(judgement, language),
    shortfall: shortfallOf(judgement, language),
    notes: notes.map(({ kind, line, subject, wanted }) =>
      remark(line, noteWords[language][kind](subject, wanted), language),
    ),
    warning: report.warning && describeWarning(judgement.problem, report.warning, language),
  };
}
