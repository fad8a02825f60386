// What the page and the command say about a program that ran.
import { bilingual } from "../text/language.ts";
import { deepestRecursion, memoryBytes, mostOperations, mostOutputBytes } from "../toolchain/limits.ts";
import type { Cause } from "../toolchain/sandbox.ts";

/** A run's own cause, or one that also takes its input or its output into account. */
export type Reason = Cause | "stuck" | "waits-for-input" | "no-output";

const grouped = (amount: number): string => amount.toLocaleString("en");
const megabytes = memoryBytes >> 20;
const kilobytes = mostOutputBytes >> 10;

export const codeWords = bilingual(
  {
    compileError: "编译错误 CE",
    notJudged: "没有评测",
    accepted: "通过 AC",
    byLuck: "答案都对，但是靠运气",
    memoryLimit: "超出内存限制 MLE",
    atLine: (line: number, text: string) => `第 ${line} 行：${text}`,
    passedQuick: (tests: number) => `${tests} 个快速测试全对。`,
    passedAll: (all: number) => `全部 ${grouped(all)} 种可能的输入都对。`,
    passedAllowed: (all: number) => `全部 ${grouped(all)} 种输入都试过了，题面允许的都对。`,
    passedSome: (searched: number, all: number) =>
      `程序比较费时，${grouped(all)} 种输入里只试了 ${grouped(searched)} 种，没有发现错误。`,
    passedFirst: (searched: number, all: number) =>
      `10 个测试点都对，最大的到 ${grouped(all)}。另外从小到大一个一个地试到了 ${grouped(searched)}，也都对；再往上太费时，没有全试。`,
    passedSeeded: (inOrder: number, seeded: number, isWhole: boolean) =>
      `可能的输入太多，试不完。除了 10 个测试点，还按顺序试了 ${grouped(inOrder)} 个最小的输入${
        seeded === 0 ? "" : `，和 ${grouped(seeded)} 个越来越大的随机输入`
      }${isWhole ? "，一直到题目的上限" : ""}，都对。`,
    printed: (input: string, expected: string, printed: string) =>
      `输入 ${input}，正确答案是 ${expected}，程序输出了 ${printed}。`,
    failedOn: (input: string, reason: string) => `输入 ${input} 时，${reason}`,
    reasons: {
      "out-of-time": `程序运算了 ${mostOperations / 1e8} 亿次还没算完。`,
      stuck: `程序运算了 ${mostOperations / 1e8} 亿次还没算完。输入这么小，要么是循环停不下来，要么是搜到棋盘外面很远的地方去了。`,
      "waits-for-input": "程序读完了全部输入，还在接着读。后面不会再有了。",
      "endless-output": `程序一直在输出，超过了 ${kilobytes} KB。`,
      "no-output": "程序结束了，但是什么也没有输出。",
      "deep-recursion": `递归超过了 ${deepestRecursion / 1e4} 万层，这里不再往下算了。看看递归能不能停下来。`,
      "missing-return": "有一个函数到了结尾也没有 return。",
      "stack-full": "函数里的数组把栈用完了。看看数组是不是太大、递归能不能停下来。",
      "memory-limit": `程序要用的内存超过了 ${megabytes} MB。`,
      "divided-by-zero": "程序除以了 0。",
      "bad-address": "程序访问了不属于它的内存。",
      exception: "程序抛出了异常。",
      aborted: "程序中途异常终止了。",
      "exit-status": "程序的返回值不是 0，评测会判 RE。main 的最后要写 return 0;",
    } satisfies Record<Reason, string>,
    noFinding: (cell: string) => `${cell}没能找出是哪一行的问题。`,
    mishap: (error: string) => `查找错误的时候，我们自己的程序出了故障（${error}）。上面的评测结果不受影响。`,
    repair: "这一行改成：",
    removal: "删掉这一行。",
    warning: (what: string) => `提醒，不算错（有的题面不允许这样的输入）：${what}`,
  },
  {
    compileError: "Compile error (CE)",
    notJudged: "Not judged",
    accepted: "Accepted (AC)",
    byLuck: "Right answers, but by luck",
    memoryLimit: "Memory limit exceeded (MLE)",
    atLine: (line, text) => `Line ${line}: ${text}`,
    passedQuick: (tests) => `All ${tests} quick tests are right.`,
    passedAll: (all) => `All ${grouped(all)} possible inputs are right.`,
    passedAllowed: (all) =>
      `All ${grouped(all)} inputs were tried, and those that every statement allows are right.`,
    passedSome: (searched, all) =>
      `The program is heavy, so ${grouped(searched)} of the ${grouped(all)} inputs were tried. No fault showed.`,
    passedFirst: (searched, all) =>
      `The ten tests, up to ${grouped(all)}, are right, and so is every input up to ${grouped(searched)}. Trying all the rest would take too long.`,
    passedSeeded: (inOrder, seeded, isWhole) =>
      `There are too many inputs to try them all. It is right on the ten tests, and on ${grouped(inOrder)} of the smallest inputs in order${
        seeded === 0 ? "" : ` and ${grouped(seeded)} random ones of growing size`
      }${isWhole ? ", up to the limits" : ""}.`,
    printed: (input, expected, printed) =>
      `On ${input} the answer is ${expected}, and the program printed ${printed}.`,
    failedOn: (input, reason) => `On ${input}, ${reason}`,
    reasons: {
      "out-of-time": `it had not finished after ${mostOperations / 1e9} billion operations.`,
      stuck: `it had not finished after ${mostOperations / 1e9} billion operations. On so small an input, either a loop does not end or a search goes far off the board.`,
      "waits-for-input": "it goes on reading after the end of the input. No more will come.",
      "endless-output": `it keeps printing, past ${kilobytes} KB.`,
      "no-output": "it ended without printing anything.",
      "deep-recursion": `its recursion went over ${grouped(deepestRecursion)} calls deep, and was stopped. Check that it ends.`,
      "missing-return": "a function reached its end without a return.",
      "stack-full": "its local arrays used up the stack. Check their size, and that any recursion stops.",
      "memory-limit": `it needs more than ${megabytes} MB of memory.`,
      "divided-by-zero": "it divided by zero.",
      "bad-address": "it touched memory that is not its own.",
      exception: "it threw an exception.",
      aborted: "it aborted.",
      "exit-status":
        "it returned a status other than 0, which a judge takes for a crash. End main with return 0;",
    },
    noFinding: (cell) => `${cell} No line was found to blame.`.trim(),
    mishap: (error) => `Our own search for the line failed (${error}). The verdict above stands.`,
    repair: "Change the line to:",
    removal: "Delete the line.",
    warning: (what) => `A warning, not a failure (some statements rule this input out): ${what}`,
  },
);
