// A finding's sentence. wasm/trace/facts.cpp checks each thing that one says, so change the two together.
import { type ChangeKind, type FindingKind, type ProblemId, problemRules } from "../engine/ids.ts";
import { at, bilingual, type Language } from "../text/language.ts";
import type { Finding } from "./finding.ts";

/** `cell` and `other` are spelt. `size` is an array's lengths, and `from` the call that `other` stands for. */
type Figures = Omit<Finding, "cell" | "other"> &
  Record<"cell" | "other" | "size" | "from" | "count" | "blocked" | "order", string>;

const nouns = bilingual(
  {
    count: { sum: "路径条数", max: "最大和", min: "最小和" },
    horse: { blocked: "控制点", order: "：输入先给 B 的行、列，再给马的行、列" },
    wall: { blocked: "障碍", order: "" },
  },
  {
    count: { sum: "count", max: "greatest total", min: "least total" },
    horse: { blocked: "controlled", order: ": the input is B's row and column, and then the horse's" },
    wall: { blocked: "blocked", order: "" },
  },
);

const symptoms = bilingual<Record<FindingKind, (f: Figures) => string>>(
  {
    "unused-comparison": () => "== 只是比较，不会改变左边的值，赋值要写一个 =",
    "assigning-test": () => "条件里的 = 是赋值，不是比较，比较要写 ==",
    "empty-body": () => "括号后面紧跟着一个 ;，这个 if 或循环就什么也不做了",
    "comma-in-format": () => "scanf 的格式里有逗号，可输入的数是用空格隔开的，逗号后面的数就读不到了",
    "comma-in-reading": () => "cin 读几个数，中间要用 >>，逗号后面的变量没有读入",
    "scanf-argument": (f) =>
      f.type
        ? `scanf 的格式和变量的类型 ${f.type} 不一致：int 用 %d，long long 用 %lld`
        : "scanf 里的变量前面要加 &",
    "unused-result": () => "这个值没有被用上；要把它当作函数的结果，前面要写 return",
    "unsynced-streams": () =>
      "写了 sync_with_stdio(false)，cin、cout 就不能再和 scanf、printf、getchar、fclose 一起用了，删掉这一句",
    "swallowed-line": () =>
      "这行注释的最后是一个 \\（有的汉字存成 GBK 后也是这样，比如“運”），下一行也成了注释，没有运行",
    "missing-return": (f) =>
      `${f.name} 说好要返回一个值，却没有 return：要用它的结果就补上，不用就把它的类型改成 void`,
    "huge-array": (f) => `数组 ${f.name} 要占 ${f.value} MB，超出了内存限制`,
    "plain-search": (f) =>
      `${f.element} 被重复调用了至少 ${f.value} 次，路径一条一条地试会超时，要用递推或记忆化搜索`,
    "plain-queue": (f) => `入队了至少 ${f.value} 次，比棋盘上的点多得多，路径一条一条地试会超时，要用递推`,
    "memo-ignored": (f) => `${f.element} 已经算过，结果是 ${f.value}，却被当成没算过，又搜了一遍`,
    "memo-unset": (f) => `${f.element} 还没有算过，里面的 ${f.value} 却被当成结果返回了`,
    "no-return": (f) => `${f.element} 应该返回一个值，却没有 return 就结束了`,
    "going-back": (f) => `${f.element} 还没结束，${f.from} 又调用了它，搜索在绕圈子：这道题不能往回走`,
    "endless-recursion": (f) => `递归一层套一层，到了 ${f.element} 还没有停下来`,
    "endless-loop": (f) => `这个循环转了 ${f.value} 次还没有结束`,
    "endless-input": (f) => `输入已经读完了，这个循环还在不停地读，转了 ${f.value} 次还没有结束`,
    "out-of-bounds": (f) => `${f.element} 数组越界了${f.size && `（大小是 ${f.size}）`}，答案对不对全凭运气`,
    "small-array": (f) =>
      `数组开小了：${f.name} 的大小是 ${f.size}，程序却用到了${f.element === f.name ? `下标 ${f.value}` : ` ${f.element}`}`,
    "narrow-variable": (f) =>
      f.type
        ? `答案是 ${f.truth}，${f.name} 的类型是 ${f.type}，装不下，要开 long long`
        : "这里的类型装不下算出的数，要开 long long",
    "big-integers": (f) =>
      `${f.name} 的类型是 ${f.type}，数装不下了；最大的答案连 long long 也装不下，要用高精度`,
    "run-together": () => "几组数据的答案挤在了同一行，每个答案后面要换行",
    "off-board": (f) =>
      `算 ${f.cell} 时用到了棋盘外面 ${f.other} 的 ${f.value}，可是没有路从那里来；它的${f.count}应该是 ${f.truth}`,
    uninitialised: (f) => `${f.element} 还没有赋值就被用到了，局部变量不会自动清零`,
    uncleared: (f) => `${f.element} 里还留着上一组数据的 ${f.value}，每读一组新数据都要先清空`,
    "wrong-result": (f) => `答案应该是 ${f.truth}，这里却把 ${f.element} 定成了 ${f.value}`,
    "divided-by-zero": () => "这里的除数是 0",
    "exit-status": (f) => `程序结束时返回了 ${f.value}，不是 0，评测机会判运行时错误`,
    "input-order": (f) => `有数读进了不该放它的变量${f.order}`,
    "no-output": (f) => `答案是 ${f.truth}，也要输出，程序却什么也没输出就结束了`,
    "extra-output": () => "这里多输出了内容，评测时只能输出答案",
    misprinted: (f) =>
      `算出的 ${f.truth} 是对的，输出的却不是这个整数：long long 要用 cout 或 %lld 输出，前后不加别的字`,
    "wrong-output": (f) => `答案应该是 ${f.truth}，这里输出的却是别的值`,
    "marker-printed": (f) => `${f.cell} 是${f.blocked}，答案应该是 0，这里却把标记 ${f.value} 输出了`,
    "marker-added": (f) => `${f.cell} 是${f.blocked}，它的标记 ${f.value} 被当成路径条数加了进去`,
    unmarked: (f) => `${f.cell} 是${f.blocked}，但没有被标记`,
    "wrongly-marked": (f) => `${f.cell} 不是控制点，却被标记了`,
    "marks-misplaced": (f) => `${f.name} 里的标记和递推用的坐标对不上，${f.cell} 能不能走就判断错了`,
    "mark-erased": (f) => `${f.cell} 是${f.blocked}，它的标记后来又被覆盖了`,
    "blocked-counted": (f) => `${f.cell} 是${f.blocked}，${f.count}应该是 0，${f.element} 却是 ${f.value}`,
    "blocked-walked": (f) => `${f.cell} 是${f.blocked}，走到它的路径却也被数了进去`,
    "no-seed": (f) =>
      `递推开始前，没有哪个点被设成 1，加来加去都是 0；${f.cell} 的${f.count}应该是 ${f.truth}`,
    skipped: (f) => `${f.cell} 被跳过了，没有算，它的${f.count}应该是 ${f.truth}`,
    overwritten: (f) => `${f.element} 本来是对的 ${f.truth}，后来又被改成了 ${f.value}`,
    "constant-count": (f) => `${f.element} 被直接定为 ${f.value}，但 ${f.cell} 的${f.count}应该是 ${f.truth}`,
    "wrong-source": (f) => `算 ${f.cell} 时用到了 ${f.other} 的值，但它不是能一步走到的那两个点`,
    stale: (f) => `${f.other} 是${f.blocked}，跳过时没有清零，滚动数组里的旧值被加进了 ${f.cell}`,
    "read-early": (f) => `算 ${f.cell} 时要用 ${f.other}，可那时 ${f.other} 还没算好`,
    "missing-source": (f) => `算 ${f.cell} 时没有用上 ${f.other} 的${f.count}`,
    unreduced: (f) => `${f.element} 是 ${f.value}，没有取模；取模以后应该是 ${f.truth}`,
    "wrong-count": (f) => `${f.cell} 的${f.count}应该是 ${f.truth}，程序算出的却是 ${f.value}`,
    "wrong-answer": () => "程序在这组输入上没有算对",
  },
  {
    "unused-comparison": () => "== only compares and changes nothing, so to assign, write one =",
    "assigning-test": () => "the = in this test assigns and does not compare, so write ==",
    "empty-body": () => "a ; comes straight after the brackets, so this if or loop does nothing",
    "comma-in-format": () =>
      "the format of scanf has a comma and the input has none, so the numbers after it are never read",
    "comma-in-reading": () => "cin takes >> between variables, and those after a comma are never read",
    "scanf-argument": (f) =>
      f.type
        ? `the format of scanf does not suit the type ${f.type}: use %d for int, and %lld for long long`
        : "a variable in scanf needs & before it",
    "unused-result": () =>
      "this value is not used, and to be the function's result it needs return before it",
    "unsynced-streams": () =>
      "after sync_with_stdio(false), cin and cout cannot be used with scanf, printf, getchar or fclose, so delete this statement",
    "swallowed-line": () =>
      "this comment ends in \\, as some characters do when saved as GBK, so the next line is part of it and never runs",
    "missing-return": (f) =>
      `${f.name} promises a value and has no return: add one if the result is used, or else make its type void`,
    "huge-array": (f) => `the array ${f.name} takes ${f.value} MB, which is over the memory limit`,
    "plain-search": (f) =>
      `${f.element} is called at least ${f.value} times; trying paths one by one is too slow, so fill a table or keep a memo`,
    "plain-queue": (f) =>
      `the queue is pushed to at least ${f.value} times, far more than the board has cells; trying paths one by one is too slow, so fill a table`,
    "memo-ignored": (f) =>
      `${f.element} was already worked out as ${f.value}, but is taken for unknown and searched again`,
    "memo-unset": (f) =>
      `${f.element} has not been worked out yet, but the ${f.value} in it is returned as its ${f.count}`,
    "no-return": (f) => `${f.element} should return a value, but ends without a return`,
    "going-back": (f) =>
      `${f.from} calls ${f.element}, which has not finished, so the search goes round in circles: no step may go back`,
    "endless-recursion": (f) => `the recursion has got as far as ${f.element}, and has not stopped`,
    "endless-loop": (f) => `this loop has gone round ${f.value} times and still has not ended`,
    "endless-input": (f) => `the input has ended, but this loop goes on reading, ${f.value} times and more`,
    "out-of-bounds": (f) =>
      `${f.element} is outside the array${f.size && ` (its size is ${f.size})`}, so the program passes or fails by luck`,
    "small-array": (f) =>
      `the array ${f.name} is too small: its size is ${f.size}, but the program uses ${f.element === f.name ? `the index ${f.value}` : f.element}`,
    "narrow-variable": (f) =>
      f.type
        ? `the answer is ${f.truth}, and the type of ${f.name} is ${f.type}, which cannot hold that, so use long long`
        : "the type here cannot hold the count, so use long long",
    "big-integers": (f) =>
      `the type of ${f.name} is ${f.type}, which overflows, and the largest answers do not fit even a long long, so use big integers`,
    "run-together": () => "the answers of several cases are on one line, and each needs a line of its own",
    "off-board": (f) =>
      `${f.cell} takes ${f.value} from ${f.other}, which is off the board, so no path comes from there; its ${f.count} is ${f.truth}`,
    uninitialised: (f) => `${f.element} is used before it is set, and a local variable does not start at 0`,
    uncleared: (f) =>
      `${f.element} still holds ${f.value} from an earlier case, so clear it for each new one`,
    "wrong-result": (f) => `the answer is ${f.truth}, but this sets ${f.element} to ${f.value}`,
    "divided-by-zero": () => "the divisor here is 0",
    "exit-status": (f) =>
      `the program ends by returning ${f.value} and not 0, which a judge takes for a crash`,
    "input-order": (f) => `a number is read into the wrong variable${f.order}`,
    "no-output": (f) =>
      `the answer is ${f.truth}, which must be printed too, but the program ends without printing anything`,
    "extra-output": () => "this prints something extra, and a judge wants the answer alone",
    misprinted: (f) =>
      `the result ${f.truth} is right, but that integer is not what gets printed: print a long long with cout or %lld, and no words beside it`,
    "wrong-output": (f) => `the answer is ${f.truth}, but this prints something else`,
    "marker-printed": (f) =>
      `${f.cell} is ${f.blocked}, so the answer is 0, but this prints its mark, ${f.value}`,
    "marker-added": (f) =>
      `${f.cell} is ${f.blocked}, and its mark, ${f.value}, is added as if it were a count`,
    unmarked: (f) => `${f.cell} is ${f.blocked}, but is never marked`,
    "wrongly-marked": (f) => `${f.cell} is not controlled, but gets marked`,
    "marks-misplaced": (f) =>
      `the marks in ${f.name} do not line up with the table's coordinates, so ${f.cell} is misjudged`,
    "mark-erased": (f) => `${f.cell} is ${f.blocked}, but its mark is overwritten later`,
    "blocked-counted": (f) =>
      `${f.cell} is ${f.blocked}, so its ${f.count} is 0, but ${f.element} is ${f.value}`,
    "blocked-walked": (f) => `${f.cell} is ${f.blocked}, but a path that steps on it is counted`,
    "no-seed": (f) =>
      `no cell is set to 1 before the sums begin, so they are all 0; the ${f.count} of ${f.cell} is ${f.truth}`,
    skipped: (f) => `${f.cell} is skipped, though its ${f.count} should be ${f.truth}`,
    overwritten: (f) => `${f.element} was ${f.truth}, which is right, and is then changed to ${f.value}`,
    "constant-count": (f) =>
      `${f.element} is simply set to ${f.value}, but the ${f.count} of ${f.cell} is ${f.truth}`,
    "wrong-source": (f) =>
      `${f.cell} is worked out from ${f.other}, which is not one of the two cells a step away`,
    stale: (f) =>
      `${f.other} is ${f.blocked} and is skipped without being set to 0, so an old value of the rolling table goes into ${f.cell}`,
    "read-early": (f) => `${f.cell} uses ${f.other} before ${f.other} has been worked out`,
    "missing-source": (f) => `${f.cell} leaves out the ${f.count} of ${f.other}`,
    unreduced: (f) =>
      `${f.element} is ${f.value}, which is not taken by the modulus: that would give ${f.truth}`,
    "wrong-count": (f) => `the ${f.count} of ${f.cell} is ${f.truth}, but the program gets ${f.value}`,
    "wrong-answer": () => "the program gets this input wrong",
  },
);

/** What an experiment changed. It points at the slip, and keeps the edit itself for when it is asked for. */
const changes = bilingual<Record<ChangeKind, string>>(
  {
    comparison: "比较符号",
    entry: "一个数",
    logic: " && 和 || ",
    leap: " break 或 continue ",
    extreme: " max 或 min",
    number: "一个数",
    index: "下标",
    variable: "变量名",
    transposition: "下标",
    sign: "加减号",
    gathering: "赋值号",
    offset: "偏移量",
    term: "加法",
    decision: "条件",
    omission: "赋值",
  },
  {
    comparison: "a comparison",
    entry: "a number",
    logic: "an && or an ||",
    leap: "the break or continue",
    extreme: "the max or min",
    number: "a number",
    index: "an index",
    variable: "a variable's name",
    transposition: "the indices",
    sign: "a plus or minus",
    gathering: "the assignment",
    offset: "an offset",
    term: "the sum",
    decision: "the condition",
    omission: "the assignment",
  },
);

const framing = bilingual(
  {
    elsewhere: (input: string) => `输入 ${input} 时，`,
    change: (what: string) => `；改一改这一行的${what.trimEnd()}，这个错就没有了`,
    more: (lines: readonly number[]) => `；第 ${lines.join("、")} 行也是一样`,
    sentence: (text: string) => `${text}。`,
  },
  {
    elsewhere: (input) => `with the input ${input}, `,
    change: (what) => `; a change to ${what} on this line removes the fault`,
    more: (lines) => `; the same goes for ${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")}`,
    // A sentence that starts with one of the learner's names keeps that name as it is.
    sentence: (text) =>
      `${text.replace(/^(the|this|after|with|no|a) (?!is |calls )/, (word) => word.charAt(0).toUpperCase() + word.slice(1))}.`,
  },
);

/** A long input is cut short. Whoever shows it whole has it in the finding. */
function brief(input: string): string {
  const longest = 40;
  const line = input.replaceAll("\n", " / ");
  return line.length > longest ? `${line.slice(0, longest).replace(/ \S*$/, "")} …` : line;
}

/** These say themselves what to change. */
const selfEvident: readonly FindingKind[] = ["extra-output", "input-order", "exit-status"];

/** The problem, and the input that the verdict has shown. */
export interface Setting {
  readonly problem: ProblemId;
  readonly input: string | undefined;
}

/** One sentence, without the number of its line. It names its input unless that has been shown. */
export function describeFinding(
  finding: Finding,
  { problem, input: shown }: Setting,
  language: Language,
): string {
  const { shape, combine } = problemRules[problem];
  const { kind, name, cell, other, input, change, moreLines } = finding;
  const words = framing[language];
  const symptom = symptoms[language][kind]({
    ...finding,
    ...nouns[language][shape === "piece" ? "horse" : "wall"],
    count: nouns[language].count[combine],
    cell: cell ? at(cell) : "",
    other: at(other),
    size: other.filter((length) => length > 0).join(" × "),
    from: `${name}(${other.join(", ")})`,
  });
  return words.sentence(
    [
      input === shown ? "" : words.elsewhere(brief(input)),
      symptom,
      change && !selfEvident.includes(kind) ? words.change(changes[language][change]) : "",
      moreLines.length > 0 ? words.more(moreLines) : "",
    ].join(""),
  );
}
