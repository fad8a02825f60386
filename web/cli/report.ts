// What `check` prints, as text or as JSON.
import { hintWords, verdictWords } from "../judge/advice.ts";
import { shortened } from "../judge/failure-words.ts";
import { explanationsOf } from "../judge/printed-answer.ts";
import type { Report } from "../judge/trial.ts";
import type { Failure } from "../judge/verdict.ts";
import { offeringOf } from "../problems/offering.ts";
import { bilingual, plural } from "../text/language.ts";
import { describeFixes, describeSuspects } from "./suspects.ts";
import { language } from "./terminal.ts";

const words = bilingual(
  {
    passed: (amount: number) => `通过 AC：${amount} 个测试点全对。`,
    smallestInput: "  找到的最小输入：",
    expected: "  正确答案：",
    printed: "  程序输出：",
    ended: "  结束方式：",
    brief: (input: string, outcome: string, expected: string) =>
      `输入 ${input} 时${outcome}，正确答案是 ${expected}`,
    prints: (printed: string) => `输出了 ${printed}`,
    remaining: (brief: string) => `还有别的错误：${brief}。`,
    warning: (brief: string) => `警告，不算失败（有的题面不允许这样的输入）：${brief}。`,
  },
  {
    passed: (amount) => `Accepted (AC): passed ${plural(amount, "test")}.`,
    smallestInput: "  smallest failing input found: ",
    expected: "  expected: ",
    printed: "  printed:  ",
    ended: "  ended by: ",
    brief: (input, outcome, expected) => `on ${input}, ${outcome}, where ${expected} is right`,
    prints: (printed) => `it prints ${printed}`,
    remaining: (brief) => `Another fault remains: ${brief}.`,
    warning: (brief) => `Warning, not a failure (some statements rule this input out): ${brief}.`,
  },
)[language];

/** Quoted unless it is a plain number, so that it cannot play tricks on the terminal. */
function quoted(printed: string): string {
  return /^[\w.+-]+$/.test(printed) ? printed : JSON.stringify(printed);
}

const mostLines = 30;

/** Several lines go under the label, ready to copy. The JSON has those that are too many for a terminal. */
export function labelled(label: string, text: string): string {
  const lines = (text.split("\n").length > mostLines ? shortened(text, language) : text).split("\n");
  return lines.length === 1 ? label + text : [label.trimEnd(), ...lines].join("\n    ");
}

function describeFailure({ verdict, input, expected, printed, run }: Failure): string {
  const lines = [
    verdictWords[language][verdict],
    labelled(words.smallestInput, input),
    labelled(words.expected, expected),
  ];
  if (verdict === "wrong-answer")
    lines.push(
      labelled(
        words.printed,
        /^\d+(\n\d+)*$/.test(printed) && expected.includes("\n") ? printed : quoted(printed),
      ),
    );
  if (run.ending) lines.push(words.ended + run.ending);
  return lines.join("\n");
}

function briefly({ verdict, input, expected, printed }: Failure): string {
  const outcome =
    verdict === "wrong-answer" ? words.prints(quoted(printed)) : verdictWords[language][verdict];
  return words.brief(input, outcome, expected);
}

function adviceOn({ failure, suspects, confirmed, remaining, hint }: Report): string[] {
  const lines = hint ? [hintWords[language][hint]] : [];
  const [suspect] = suspects;
  if (suspect || (failure?.verdict === "wrong-answer" && offeringOf(failure.board).hasCatalogue && !hint))
    lines.push(describeSuspects(confirmed ? "confirmed" : "likely", suspects));
  // One output on every input says too little to hand out code for.
  if (suspect && hint !== "constant") lines.push(describeFixes(suspect));
  if (remaining) lines.push(words.remaining(briefly(remaining)));
  return lines;
}

/** `notes` follow the advice. */
export function reportText(report: Report, notes: readonly string[]): string {
  const { tests, failure, warning, warningSuspects } = report;
  const lines = failure ? [describeFailure(failure), ...adviceOn(report)] : [words.passed(tests)];
  lines.push(...notes);
  if (warning) {
    const isStart = warningSuspects[0]?.some(({ id }) => id === "start-unchecked");
    lines.push(words.warning(briefly(warning) + (isStart ? " (start-unchecked)" : "")));
  }
  return lines.join("\n");
}

function failureJson({ verdict, input, expected, printed, run }: Failure): object {
  return { verdict, input, expected, printed, ending: run.ending };
}

export function reportJson({
  tests,
  failure,
  suspects,
  confirmed,
  warning,
  warningSuspects,
}: Report): object {
  return {
    passed: !failure,
    verdict: failure?.verdict ?? "accepted",
    tests,
    failure: failure ? failureJson(failure) : null,
    explanations: explanationsOf(suspects),
    confirmed,
    warnings: warning ? [{ ...failureJson(warning), explanations: explanationsOf(warningSuspects) }] : [],
  };
}
