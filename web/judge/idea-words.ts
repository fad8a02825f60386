// Why a finding matters, in a coach's words. Each is true of the problem: only the finding speaks of the program.
import { type ProblemId, problemRules } from "../engine/ids.ts";
import { methodWords } from "../present/lessons/method-words.ts";
import { problemWords } from "../problems/words.ts";
import { at, bilingual, type Language } from "../text/language.ts";
import type { Finding } from "./finding.ts";
import { cutOffBy, type Idea, ideaOf, questions } from "./ideas.ts";

interface Setting {
  readonly combine: "sum" | "max" | "min";
  readonly hasHorse: boolean;
  readonly hasCases: boolean;
  /** How the problem's input is written. */
  readonly input: string;
  readonly cell: string;
  /** The controlled cell that cuts an edge short, and whether that edge is row 0. */
  readonly blocker: string;
  readonly isRow: boolean;
}

interface Wording {
  readonly name: string;
  readonly why?: (setting: Setting) => string;
}

const ideaWords = bilingual<Record<Idea, Wording>>(
  {
    reading: { name: "读入", why: ({ input }) => `这道题的输入是这样的。${input}` },
    marks: {
      name: "哪些点不能走",
      why: ({ hasHorse }) =>
        `${hasHorse ? "马站的点和它一步能跳到的 8 个点，只要在棋盘上，就不能走。" : ""}递推只看标记，标记错一个，路径就可能多数或者少数。`,
    },
    "own-cell": {
      name: "马站的点也不能走",
      why: ({ cell }) => `${cell} 是马自己站的点，卒也不能走。控制点一共是 9 个，不是 8 个。`,
    },
    blocked: {
      name: "不能走的点是 0",
      why: () => "不能走的点，路径条数必须是 0，起点、终点和边上的点也一样。不然，经过它的路径也会被数进去。",
    },
    "cut-off": {
      name: "边上的点不一定是 1",
      why: ({ blocker, isRow }) =>
        `${blocker} 是控制点，卒过不去，所以它${isRow ? "右边" : "下面"}的点都是 0：第 0 ${isRow ? "行" : "列"}的点只能从${isRow ? "左边" : "上面"}走来。`,
    },
    seed: {
      name: "第一个数",
      why: ({ combine, hasCases }) =>
        combine === "sum"
          ? "别的点都是从起点推出来的。站在起点不动，也算 1 种走法，这个 1 要直接给，不能套递推式。"
          : `别的点都是从第一个点推出来的。它前面没有点，所以它的值就是它自己的数。${hasCases ? "每一组数据都要从头算：数组不会自己清零。" : ""}`,
    },
    given: {
      name: "哪些数能直接填",
      why: () => "直接填的数，要对每一组输入都成立。会跟着输入变的数，就得从前面的点推出来。",
    },
    "off-board": {
      name: "棋盘外面没有路",
      why: ({ combine }) =>
        `边上的点只能从棋盘里面走来。${combine === "min" ? "数路径时，棋盘外面当作 0 正好；求最小值时，0 却成了最便宜的一条路。" : "棋盘外面的数，不能影响它的值。"}`,
    },
    afresh: {
      name: "每组数据从头算",
      why: () => "每组数据都是一张新棋盘。上一组算出的数，不能带到下一组里。",
    },
    "last-step": {
      name: "想最后一步",
      why: ({ combine }) =>
        `走到一个点，最后一步最多有两种走法。${{ sum: "把两种的条数加起来，不重也不漏。", max: "两种里挑大的，再加上这个点自己的数。", min: "两种里挑小的，再加上这个点自己的数。" }[combine]}`,
    },
    modulus: {
      name: "边加边取模",
      why: () => "路径多得连 long long 也装不下。每加一次就取一次模，余数不变，数也不会溢出。",
    },
    "sources-first": {
      name: "用到的数要先算好",
      why: () => "轮到一个点时，它要用的点必须已经算好，不然拿到的就不是最后的值。",
    },
    "every-cell": {
      name: "每个点都要轮到",
      why: () => "每个能走的点都要算一次。漏掉一个，后面用到它的点就会跟着错。",
    },
    once: { name: "算好就不再改", why: () => "一个点算好以后，后面的点还要用它，所以不能再改。" },
    repeats: {
      name: "每个点只算一次",
      why: () =>
        "不管怎么走到一个点，后面的路都一样，搜索却每次重走一遍。开一张表，每个点只算一次，把结果记下来。",
    },
    memo: {
      name: "算过，还是没算过",
      why: () => "“还没算过”要用一个不可能是结果的记号，一开始每个点都得是这个记号。0 也可能是算出来的结果。",
    },
    marker: {
      name: "标记不是路径条数",
      why: () => "表里的数表示路径条数。标记也放在这张表里的话，每次用到它，都得先把它当成 0。",
    },
    range: {
      name: "数有多大",
      why: () =>
        "每种类型能存的数都有上限：int 是 21 亿多，long long 是 19 位。超过了不会报错，只会变成别的数。",
    },
    answer: {
      name: "答案是哪个数",
      why: () => "先说清楚表里的每个数表示什么，再看题目问的是其中的哪一个。",
    },
    arrays: {
      name: "数组",
      why: () => "大小是 N 的数组，下标只能从 0 到 N − 1。大小要照着题目的数据范围来定，不能只看样例。",
    },
    ending: { name: "要能停下来", why: () => "循环和递归都要有出口，而且每走一步，都要离出口更近。" },
    printing: { name: "输出", why: () => "评测机只拿输出和答案逐字比较，多一点、少一点都算错。" },
    language: { name: "C++ 的写法" },
    slip: { name: "这一行" },
  },
  {
    reading: { name: "Reading the input", why: ({ input }) => `This is the problem’s input. ${input}` },
    marks: {
      name: "Which cells are blocked",
      why: ({ hasHorse }) =>
        `${hasHorse ? "The horse’s cell and its eight jumps are blocked, wherever they are on the board. " : ""}The sums know only the marks, so one wrong mark can add paths or lose them.`,
    },
    "own-cell": {
      name: "The horse’s own cell",
      why: ({ cell }) =>
        `The horse stands on ${cell}, so the pawn cannot. It controls nine cells, not eight.`,
    },
    blocked: {
      name: "A blocked cell is 0",
      why: () =>
        "A blocked cell must count 0, at the start, at the target and on an edge too. Otherwise the paths through it are counted.",
    },
    "cut-off": {
      name: "An edge is not all 1",
      why: ({ blocker, isRow }) =>
        `${blocker} is controlled and the pawn cannot pass, so every cell ${isRow ? "to its right is 0: row 0 is reached only from the left" : "below it is 0: column 0 is reached only from above"}.`,
    },
    seed: {
      name: "The first number",
      why: ({ combine, hasCases }) =>
        combine === "sum"
          ? "Every other cell comes from the start. Standing still there is 1 way, and that 1 is given, not summed."
          : `Every other cell comes from the first. Nothing is before it, so its value is its own number.${hasCases ? " Each case starts afresh, and no array clears itself." : ""}`,
    },
    given: {
      name: "Which numbers are given",
      why: () =>
        "A number that is simply set must hold for every input. One that depends on the input comes from the cells before it.",
    },
    "off-board": {
      name: "No path comes from off the board",
      why: ({ combine }) =>
        `A cell on an edge is reached only from inside. ${combine === "min" ? "In counting, 0 is just right for off the board. In a least total, 0 becomes the cheapest way in." : "What lies outside must not change its value."}`,
    },
    afresh: {
      name: "Each case starts afresh",
      why: () => "Each case is a new board, so nothing from the one before may reach it.",
    },
    "last-step": {
      name: "Think of the last step",
      why: ({ combine }) =>
        `There are at most two last steps to a cell. ${{ sum: "Add the counts of both, each once.", max: "Take the greater, and add the cell’s own number.", min: "Take the smaller, and add the cell’s own number." }[combine]}`,
    },
    modulus: {
      name: "Reduce as you add",
      why: () =>
        "The paths outgrow even a long long. Taking the modulus after each sum keeps the remainder, and nothing overflows.",
    },
    "sources-first": {
      name: "Sources come first",
      why: () =>
        "The cells that a cell uses must be finished by its turn, or it takes what they held before.",
    },
    "every-cell": {
      name: "Every cell has its turn",
      why: () => "Every free cell must be worked out. Leave one out, and those that use it go wrong too.",
    },
    once: {
      name: "Finished is finished",
      why: () => "Later cells use a finished one, so it must not change.",
    },
    repeats: {
      name: "Each cell only once",
      why: () =>
        "However a cell is reached, the way on is the same, and a search walks it again each time. Keep a table, and work each cell out once.",
    },
    memo: {
      name: "Known, or not yet",
      why: () =>
        "“Not yet known” needs a sign that no result can be, and every cell must start with it. 0 can be a result.",
    },
    marker: {
      name: "A mark is not a count",
      why: () =>
        "A number in the table is a count. A mark that is kept there must be taken as 0 wherever it is used.",
    },
    range: {
      name: "How large the numbers get",
      why: () =>
        "Every type has a limit: about 2.1 billion for int, and 19 digits for long long. Past it there is no error, only another number.",
    },
    answer: {
      name: "Which number is the answer",
      why: () => "Say what each number in the table means, and then see which of them the problem asks for.",
    },
    arrays: {
      name: "Arrays",
      why: () =>
        "An array of size N has indices 0 to N − 1. Take its size from the problem’s limits, not from the sample.",
    },
    ending: {
      name: "Coming to an end",
      why: () => "A loop or a recursion needs a way out, and each step must come nearer to it.",
    },
    printing: {
      name: "Output",
      why: () => "A judge only compares the output with the answer, so anything more or less is wrong.",
    },
    language: { name: "Writing C++" },
    slip: { name: "This line" },
  },
);

/** Such as "边界 · 第一个数". `name` is the catalogue's, if that is confirmed. */
export function headingOf(idea: Idea, language: Language, name = ideaWords[language][idea].name): string {
  const question = questions[idea];
  return question ? `${methodWords[language].parts[question].name} · ${name}` : name;
}

/** Nothing where the finding says it all. */
export function whyOf(finding: Finding, problem: ProblemId, language: Language): string | undefined {
  const { combine, shape, mostCases } = problemRules[problem];
  const blocker = cutOffBy(finding, problem);
  return ideaWords[language][ideaOf(finding, problem)].why?.({
    combine,
    hasCases: mostCases > 1,
    hasHorse: shape === "piece",
    input: problemWords[problem][language].input,
    cell: finding.cell ? at(finding.cell) : "",
    blocker: blocker ? at(blocker) : "",
    isRow: finding.cell?.[0] === 0,
  });
}
