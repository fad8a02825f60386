// A judgement in sentences. It needs no compiler and no engine, so the page can call it in any language.
import { problemRules } from "../engine/ids.ts";
import type { Language } from "../text/language.ts";
import type { CompileError } from "../toolchain/compile-error.ts";
import type { Execution } from "../toolchain/sandbox.ts";
import { hintWords, timeoutHint, verdictWords } from "./advice.ts";
import { errorWords } from "./error-words.ts";
import { describeReach, inOneLine, printedInOneLine } from "./failure-words.ts";
import type { Finding } from "./finding.ts";
import { describeFinding } from "./finding-words.ts";
import type { Judged, Refused } from "./judgement.ts";
import { noteWords } from "./note-words.ts";
import type { Failure } from "./verdict.ts";
import { codeWords, type Reason } from "./words.ts";

/** `text` starts with its line, if it has one. */
export interface Remark {
  readonly line: number | undefined;
  readonly text: string;
  readonly finding?: Finding;
}

/** In the order in which to show them. */
export interface Description {
  readonly title: string;
  /** On which input it failed and how, or how much was tried. Empty for a compile error. */
  readonly summary: string;
  /** One for each finding, or the compile error. Without a line, it admits that none was found. */
  readonly findings: readonly Remark[];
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

function remark(line: number | undefined, text: string, language: Language): Remark {
  return { line, text: line ? codeWords[language].atLine(line, text) : text };
}

/** Nothing for a wrong answer. */
export function reasonOf({ verdict, board, input, run }: Failure<Execution>): Reason | undefined {
  if (verdict === "wrong-answer") return undefined;
  const isStuck = verdict === "timeout" && timeoutHint(board, input) === "stuck";
  if (run.wantedMore && (isStuck || verdict === "output-limit")) return "waits-for-input";
  return isStuck ? "stuck" : (run.cause ?? "no-output");
}

function describeFailure(failure: Failure<Execution>, language: Language): string {
  const words = codeWords[language];
  const { expected, printed } = failure;
  const input = inOneLine(failure.input, language);
  const reason = reasonOf(failure);
  if (reason) return words.failedOn(input, words.reasons[reason]);
  return words.printed(input, inOneLine(expected, language), printedInOneLine(printed, expected, language));
}

function findingsOf(
  { problem, report, findings, unexplained, mishap }: Judged,
  language: Language,
): Remark[] {
  const words = codeWords[language];
  const shown = { problem, input: report.failure?.input };
  const all = findings.map((finding) => ({
    ...remark(finding.line, describeFinding(finding, shown, language), language),
    finding,
  }));
  if (mishap) return [{ line: undefined, text: words.mishap(mishap) }];
  if (!unexplained) return all;
  const cell = unexplained.cell ? describeFinding(unexplained, shown, language) : "";
  return [{ line: undefined, text: words.noFinding(cell) }, ...all];
}

function titleOf({ verdict, report, findings, unexplained }: Judged, language: Language): string {
  const words = codeWords[language];
  if (verdict === "accepted") return findings.length > 0 || unexplained ? words.byLuck : words.accepted;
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
  const { problem, meantFor, report } = judgement;
  if (!report.failure) return describePass(judgement, language);
  const sentences = [
    describeFailure(report.failure, language),
    report.hint === "line-breaks" && hintWords[language][report.hint],
    describeReach(problem, meantFor, report, language),
  ];
  return sentences.filter(Boolean).join(language === "zh" ? "" : " ");
}

export function describe(judgement: Refused | Judged, language: Language): Description {
  const words = codeWords[language];
  if (judgement.stage === "refused") {
    const { error } = judgement;
    const title = notTheProgramsFault.includes(error.kind) ? words.notJudged : words.compileError;
    const findings = [remark(error.line, errorWords[language][error.kind](error), language)];
    return { title, summary: "", findings, notes: [], warning: undefined };
  }
  const { report, notes } = judgement;
  return {
    title: titleOf(judgement, language),
    summary: summaryOf(judgement, language),
    findings: findingsOf(judgement, language),
    notes: notes.map(({ kind, line, subject }) => remark(line, noteWords[language][kind](subject), language)),
    warning: report.warning && words.warning(describeFailure(report.warning, language)),
  };
}
