// What a failure suggests when the catalogue has nothing, or not everything, to say about it.
import { movesOf } from "../engine/cells.ts";
import type { Observation } from "../engine/engine.ts";
import { bilingual } from "../text/language.ts";
import { answerIn, isNumber } from "./printed-answer.ts";
import type { Failure, Verdict } from "./verdict.ts";

export const verdictWords = bilingual<Record<Verdict, string>>(
  {
    "wrong-answer": "答案错误 WA",
    timeout: "超时 TLE",
    crash: "运行时错误 RE",
    "no-output": "没有输出",
    "output-limit": "输出太多 OLE",
    "out-of-bounds": "数组越界",
  },
  {
    "wrong-answer": "Wrong answer (WA)",
    timeout: "Time limit exceeded (TLE)",
    crash: "Crash (RE)",
    "no-output": "No output",
    "output-limit": "Too much output (OLE)",
    "out-of-bounds": "Index out of bounds",
  },
);

export const hintWords = bilingual(
  {
    stuck:
      "这么小的输入，一条一条地搜也该算完了。查一查有没有死循环、有没有搜到棋盘外面去，或者程序还在等更多的输入。",
    slow: "输入一大就算不完：可能是在一条一条地搜路径，也可能是数组越界引起了死循环。",
    silent: "如果用了 freopen，答案就写进文件里去了。看看题目要不要文件读写、文件名对不对：洛谷不用文件。",
    "extra-text": "除了答案，程序还输出了别的。提示语、调试输出和“请按任意键继续”都会被判 WA，要删掉。",
    "leading-blank": "数是对的，但是前面多了空格或者空行。评测机只不管行末的空格和最后的空行。",
    "line-breaks": "数都对，但是换行不对。每组数据的答案要单独占一行，中间不要空行。",
    constant: "不管输入什么，输出都一样。先看看程序有没有读到输入：freopen 的文件不存在时，就什么也读不到。",
    crash: "程序没有正常结束。常见的原因是数组开小了、下标是负数、递归停不下来，或者 main 没有 return 0。",
    flood: "程序一直在输出：删掉调试输出，再看看循环能不能结束。",
  },
  {
    stuck:
      "Even a search would finish an input this small. Look for an endless loop, a search that leaves the board, or a wait for more input than there is.",
    slow: "It stops finishing once the input is large. It may search path by path, or an index out of bounds may keep a loop from ending.",
    silent:
      "With freopen, the answer goes to a file. Check whether the problem uses files, and their names: Luogu uses none.",
    "extra-text":
      "It prints more than the answer. A prompt, debug output and “Press any key” are all judged wrong: remove them.",
    "leading-blank":
      "The number is right, but has a space or an empty line before it. A judge ignores blanks only at the end of a line, and of the output.",
    "line-breaks":
      "The numbers are right, but the lines are not. Give each case’s answer a line of its own, with no empty line between.",
    constant:
      "It prints the same whatever the input. Check that it reads the input at all: a freopen of a missing file leaves nothing to read.",
    crash:
      "It did not end normally. The usual causes are an array too small, a negative index, endless recursion, or a main that does not return 0.",
    flood: "It keeps printing. Remove debug output, and check that its loops end.",
  },
);

export type Hint = keyof (typeof hintWords)["zh"];

/** A board with this many moves has under 13,000 paths. */
const mostTinyMoves = 16;

/** In characters. A longer input has many cases. */
const longestTiny = 400;

export function timeoutHint(board: Observation["board"], input = ""): Hint {
  return movesOf(board) <= mostTinyMoves && input.length <= longestTiny ? "stuck" : "slow";
}

/** Whether several inputs all gave one output. */
export function isConstant(observations: readonly Observation[]): boolean {
  return (
    observations.length >= 2 && observations.every(({ printed }) => printed === observations[0]?.printed)
  );
}

export function hintFor(
  failure: Failure,
  observations: readonly Observation[],
  isExplained: boolean,
): Hint | undefined {
  const { verdict, board, input, run, expected } = failure;
  if (verdict === "timeout") return isExplained ? undefined : timeoutHint(board, input);
  if (verdict === "no-output") return "silent";
  if (verdict === "output-limit") return "flood";
  if (verdict !== "wrong-answer") return verdict === "crash" ? "crash" : undefined;
  if (/^\s/.test(failure.printed) && failure.printed.trim() === expected) return "leading-blank";
  const [words, answers] = [run.printed.trim().split(/\s+/), expected.split("\n")];
  if (answers.length > 1 && words.join("") === answers.join("")) return "line-breaks";
  const isBare = words.length <= answers.length && words.every(isNumber);
  if (answerIn(run.printed, expected) && !isBare) return "extra-text";
  return isConstant(observations) ? "constant" : undefined;
}
