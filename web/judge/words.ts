// What the page and the command say about a program that ran.
import { type ProblemId, problemRules } from "../engine/ids.ts";
import { bilingual, plural } from "../text/language.ts";
import { deepestRecursion, mostOutputBytes } from "../toolchain/limits.ts";
import type { Cause } from "../toolchain/sandbox.ts";
import type { Difference } from "./failure-words.ts";

/** A run's own cause, or one that also takes its input or its output into account. */
export type Reason = Cause | "stuck" | "waits-for-input" | "no-output";

const grouped = (amount: number): string => amount.toLocaleString("en");
const secondsFor = (problem: ProblemId): number => problemRules[problem].seconds;
const kilobytes = mostOutputBytes >> 10;

/** "7, 8, 14–24": three or more lines in a row are a range. */
function runsOf(lines: readonly number[], dash: string): string[] {
  return lines.flatMap((line, index) => {
    const [hasBefore, hasAfter] = [lines.includes(line - 1), lines.includes(line + 1)];
    if (hasBefore && (hasAfter || lines.includes(line - 2))) return [];
    const last = lines.slice(index).find((later) => !lines.includes(later + 1)) ?? line;
    return last - line >= 2 ? `${line}${dash}${last}` : `${line}`;
  });
}

const theseInChinese = (patches: number): string => (patches > 1 ? `${patches} 处都改好` : "这样改");
const theseInEnglish = (patches: number): string =>
  ["this edit", "both edits"][patches - 1] ?? `all ${patches} edits`;

export const codeWords = bilingual(
  {
    compileError: "编译错误 CE",
    notJudged: "没有评测",
    accepted: "通过 AC",
    byLuck: "数组越界，碰巧没出错",
    memoryLimit: "超出内存限制 MLE",
    atLines: (lines: readonly number[], text: string) => `第 ${runsOf(lines, "～").join("、")} 行：${text}`,
    onOther: (input: string | undefined) => (input ? `输入 ${input}，` : "换一个输入，"),
    seen: (where: string, line: number | undefined, text: string) =>
      `${where}运行${line ? `到第 ${line} 行` : ""}时看到：${text}`,
    strayed: "这次运行中，数组的下标越界了。",
    byChance: "但这是碰巧，换一台电脑就可能出错。",
    luck: {
      unset: "没赋过值的变量里可能是任何数。换一个数，程序也许能对，但那只是运气。",
      outside:
        "程序用到了数组外面的数。那里碰巧是 0 的时候，答案是对的，分数也是这样算的；可是在评测机上，那里可能是任何数。",
    },
    leadingBlank: "答案的前面有空格或者空行，评测机也算错。",
    passedQuick: (tests: number) => `${tests} 个快速测试全对。`,
    passedAll: (all: number) => `全部 ${grouped(all)} 种可能的输入都对。`,
    passedAllowed: (all: number) => `全部 ${grouped(all)} 种输入都试过了，除了下面说的一种情况，都对。`,
    passedSome: (searched: number, all: number) =>
      `${grouped(all)} 种可能的输入里试了 ${grouped(searched)} 种，都对。全试完太费时。`,
    passedFirst: (searched: number, all: number) =>
      `10 个测试点都对，最大的到 ${grouped(all)}。另外从小到大一个一个地试到了 ${grouped(searched)}，也都对；再往上太费时，没有全试。`,
    passedSeeded: (inOrder: number, seeded: number, isWhole: boolean) =>
      `可能的输入太多，试不完。除了 10 个测试点，还按顺序试了 ${grouped(inOrder)} 个最小的输入${
        seeded === 0 ? "" : `，和 ${grouped(seeded)} 个越来越大的随机输入`
      }${isWhole ? "，一直到题目的上限" : ""}，都对。`,
    printed: (input: string | undefined, { line, expected, printed }: Difference) =>
      `${input ? `输入 ${input}` : "有一个输入"}，${line ? `第 ${line} 组数据的` : ""}正确答案是 ${expected}，程序输出了 ${printed}。`,
    failedOn: (input: string | undefined, reason: string) =>
      `${input ? `输入 ${input} 时` : "有一个输入"}，${reason}`,
    reasons: (problem: ProblemId): Record<Reason, string> => ({
      "out-of-time": `程序没能在 ${secondsFor(problem)} 秒里算完。`,
      stuck: `程序没能在 ${secondsFor(problem)} 秒里算完。输入这么小，本来应该一下子就算完的。`,
      "waits-for-input": "程序读完了全部输入，还在接着读。后面不会再有了。",
      "endless-output": `程序一直在输出，超过了 ${kilobytes} KB。`,
      "no-output": "程序结束了，但是什么也没有输出。",
      "deep-recursion": `递归超过了 ${deepestRecursion / 1e4} 万层，这里不再往下算了。看看递归能不能停下来。`,
      "missing-return": "有一个函数到了结尾也没有 return。",
      "stack-full": "函数里的数组把栈用完了。看看数组是不是太大、递归能不能停下来。",
      "memory-limit": `程序要用的内存超过了 ${problemRules[problem].megabytes} MB。`,
      "divided-by-zero": "程序除以了 0。",
      "bad-address": "程序访问了不属于它的内存。",
      exception: "程序抛出了异常。",
      aborted: "程序中途异常终止了。",
      "exit-status": "程序的返回值不是 0，评测会判 RE。main 的最后要写 return 0;",
    }),
    noEdit: "没有找到是哪一行的错。比一比程序的输出和正确答案，想想差在哪里。",
    onlySeen: "没有找到改法。上面说的是运行时看到的情况，要改的不一定就是那一行。",
    moreLeft: "光改这些还不够，剩下的错还没有找到改法。",
    proofs: {
      compiles: "试过了：这样改，这个编译错误就没有了。",
      complete: (patches: number) => `试过了：${theseInChinese(patches)}，就是 100 分。`,
      butForMethod: (patches: number) =>
        `试过了：${theseInChinese(patches)}，小的输入就都对了。要拿满分，还得换个做法。`,
      partial: (patches: number) =>
        `试过了：${theseInChinese(patches)}，这个毛病就没有了，原来对的也还是对的。`,
    },
    mishap: (error: string) => `查找错误的时候，我们自己的程序出了故障（${error}）。上面的评测结果不受影响。`,
    warning: (what: string) => `下面这种输入很少见，这次不扣分，但改对更稳妥：${what}`,
    startControlled: "这个输入的起点就是马的控制点，卒一步也不能走。",
  },
  {
    compileError: "Compile error (CE)",
    notJudged: "Not judged",
    accepted: "Accepted (AC)",
    byLuck: "Out of bounds, and unharmed by luck",
    memoryLimit: "Memory limit exceeded (MLE)",
    atLines: (lines, text) => `Line${lines.length > 1 ? "s" : ""} ${runsOf(lines, "–").join(", ")}: ${text}`,
    onOther: (input) => ` on ${input ?? "another input"}`,
    seen: (where, line, text) => `Seen in the run${where}${line ? `, at line ${line}` : ""}: ${text}`,
    strayed: "In that run an index went out of bounds.",
    byChance: "But that is by chance, and on another computer it may go wrong.",
    luck: {
      unset:
        "A variable that was never set may hold anything. With another value the answer may be right, but only by luck.",
      outside:
        "The program uses what lies outside an array. If that happens to be 0 the answer is right, and it was scored so. On a judge it may be anything.",
    },
    leadingBlank: "A judge also counts a space or an empty line before the answer as wrong.",
    passedQuick: (tests) => `All ${tests} quick tests are right.`,
    passedAll: (all) => `All ${grouped(all)} possible inputs are right.`,
    passedAllowed: (all) =>
      `All ${grouped(all)} inputs were tried, and those that every statement allows are right.`,
    passedSome: (searched, all) =>
      `${grouped(searched)} of the ${grouped(all)} possible inputs were tried, and are right. Trying them all would take too long.`,
    passedFirst: (searched, all) =>
      `The ten tests, up to ${grouped(all)}, are right, and so is every input up to ${grouped(searched)}. Trying all the rest would take too long.`,
    passedSeeded: (inOrder, seeded, isWhole) =>
      `There are too many inputs to try them all. It is right on the ten tests, and on ${grouped(inOrder)} of the smallest inputs in order${
        seeded === 0 ? "" : ` and ${grouped(seeded)} random ones of growing size`
      }${isWhole ? ", up to the limits" : ""}.`,
    printed: (input, { line, expected, printed }) =>
      `On ${input ?? "one input"} the answer${line ? ` to case ${line}` : ""} is ${expected}, and the program printed ${printed}.`,
    failedOn: (input, reason) => `On ${input ?? "one input"}, ${reason}`,
    reasons: (problem) => ({
      "out-of-time": `it does not finish in ${plural(secondsFor(problem), "second")}.`,
      stuck: `it does not finish in ${plural(secondsFor(problem), "second")}, though so small an input should take no time.`,
      "waits-for-input": "it goes on reading after the end of the input. No more will come.",
      "endless-output": `it keeps printing, past ${kilobytes} KB.`,
      "no-output": "it ended without printing anything.",
      "deep-recursion": `its recursion went over ${grouped(deepestRecursion)} calls deep, and was stopped. Check that it ends.`,
      "missing-return": "a function reached its end without a return.",
      "stack-full": "its local arrays used up the stack. Check their size, and that any recursion stops.",
      "memory-limit": `it needs more than ${problemRules[problem].megabytes} MB of memory.`,
      "divided-by-zero": "it divided by zero.",
      "bad-address": "it touched memory that is not its own.",
      exception: "it threw an exception.",
      aborted: "it aborted.",
      "exit-status":
        "it returned a status other than 0, which a judge takes for a crash. End main with return 0;",
    }),
    noEdit: "No edit was found. Compare its output with the answer: how do they differ?",
    onlySeen: "No edit was found. This is only what the run showed, and the cause may be elsewhere.",
    moreLeft: "That is not all: more is wrong, and no edit was found for it.",
    proofs: {
      compiles: "Tried: with this edit, this compile error is gone.",
      complete: (patches) => `Tried: with ${theseInEnglish(patches)}, it scores 100.`,
      butForMethod: (patches) =>
        `Tried: with ${theseInEnglish(patches)}, small inputs are right. Full marks need another method.`,
      partial: (patches) =>
        `Tried: with ${theseInEnglish(patches)}, this fault is gone, and what passed still passes.`,
    },
    mishap: (error) => `Our own search for the fault failed (${error}). The verdict above stands.`,
    warning: (what) => `A warning, not a failure (some statements rule this input out): ${what}`,
    startControlled: " Here the horse controls the start, so the pawn has no path.",
  },
);
