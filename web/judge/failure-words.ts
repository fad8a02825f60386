// What is said of any failure, whether the program ran in the sandbox or by itself.
import { type ProblemId, problemRules } from "../engine/ids.ts";
import { isSameQuestion } from "../problems/boards.ts";
import { wordsOf } from "../problems/words.ts";
import { bilingual, type Language } from "../text/language.ts";
import type { Report } from "./trial.ts";

const words = bilingual(
  {
    lines: (start: string, amount: number) => `${start}\n…（一共 ${amount} 行）`,
    nothing: "（空的）",
    sides: { row: "级数", square: "边长", triangle: "行数", rectangle: "行数和列数" },
    digits: (start: string, end: string, amount: number) => `${start}…${end}（${amount} 位）`,
    other: (name: string) => `这个程序做的好像是“${name}”：那道题的样例，它答对了。`,
    smaller: (name: string, most: number) =>
      `“${name}”的坐标最大只到 ${most}，那道题的 10 个测试点它都能通过。`,
    rightUpTo: (side: string, size: number, most: number) =>
      `试过的输入里，${side}不超过 ${size} 的都对；这道题最大到 ${most}。`,
  },
  {
    lines: (start, amount) => `${start}\n… (${amount} lines in all)`,
    nothing: "(nothing)",
    sides: { row: "N", square: "N", triangle: "rows", rectangle: "sides" },
    digits: (start, end, amount) => `${start}…${end} (${amount} digits)`,
    other: (name) => `This seems to be a program for “${name}”: it gets that problem’s sample right.`,
    smaller: (name, most) => `It passes the ten tests of “${name}”, whose coordinates go only up to ${most}.`,
    rightUpTo: (side, size, most) =>
      `It is right on every input tried with ${side} up to ${size}, but the problem goes up to ${most}.`,
  },
);

const [longest, mostLines] = [60, 12];

const cut = (line: string): string => (line.length > longest ? `${line.slice(0, longest)}…` : line);

/** An input or an answer, short enough to read. Its lines stay lines, and a long number keeps both ends. */
export function shortened(text: string, language: Language): string {
  if (/^\d+$/.test(text) && text.length > longest)
    return words[language].digits(text.slice(0, 12), text.slice(-12), text.length);
  const lines = text.split("\n");
  if (lines.length <= mostLines) return lines.map(cut).join("\n");
  const start = lines.slice(0, 4).map(cut).join("\n");
  // Of a text that was cut short already, the length is not known.
  return text.endsWith("…") ? `${start}\n…` : words[language].lines(start, lines.length);
}

/** Each side fits in a sentence. */
export interface Difference {
  /** Of an answer that has several, from 1. */
  readonly line: number | undefined;
  readonly printed: string;
  readonly expected: string;
}

/** What a program printed is quoted unless it is a plain number, so that it cannot pass for one. */
export function firstDifference(printed: string, expected: string, language: Language): Difference {
  const [printedLines, expectedLines] = [printed.split("\n"), expected.split("\n")];
  const differing = expectedLines.findIndex((line, index) => line !== printedLines[index]);
  // What follows the answer goes with its last line.
  const index = differing < 0 || expectedLines.length === 1 ? expectedLines.length - 1 : differing;
  const isLast = index === expectedLines.length - 1;
  const own = printedLines.slice(index, isLast ? undefined : index + 1).join("\n");
  const short = /^\d+$/.test(own) ? shortened(own, language) : cut(own);
  return {
    line: expectedLines.length > 1 ? index + 1 : undefined,
    printed: own === "" ? words[language].nothing : /^[\w.+-]+$/.test(own) ? short : JSON.stringify(short),
    expected: shortened(expectedLines[index] ?? "", language),
  };
}

/** Below this, that small inputs pass says nothing about size. */
const leastTellingSize = 12;

/** Where a failing program is right: for another problem, or up to some size. */
export function describeReach(
  problem: ProblemId,
  meantFor: ProblemId | undefined,
  { rightUpTo }: Report,
  language: Language,
): string | undefined {
  const { shape, sides } = problemRules[problem];
  if (meantFor) {
    const { name } = wordsOf(meantFor, language);
    const other = problemRules[meantFor];
    return isSameQuestion(problem, meantFor)
      ? words[language].smaller(name, other.sides[1])
      : words[language].other(name);
  }
  if (shape === "piece" || rightUpTo < leastTellingSize) return undefined;
  const side = words[language].sides[shape];
  return words[language].rightUpTo(side, rightUpTo, sides[1]);
}
