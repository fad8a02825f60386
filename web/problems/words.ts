// Each problem's name, statement and terms. Its limits and its sample come from C++, in `problemRules`.
import { type ProblemId, problemRules } from "../engine/ids.ts";
import { bilingual, type Language, plural } from "../text/language.ts";

export interface ProblemWords {
  readonly name: string;
  /** Where it is set, and under which number. */
  readonly judge: string;
  readonly statement: string;
  /** How an input is written, with its limits. */
  readonly input: string;
  /** What to try first, and what else there is to know about its rules. */
  readonly invitation?: string;
  readonly finePrint?: readonly string[];
}

/** The four questions that the table's method asks of any problem. */
export const parts = ["state", "transition", "boundary", "order"] as const;
export type Part = (typeof parts)[number];

/** What its views and lessons are worded with. Sentences have the marks of text/marks.ts. */
export interface Terms extends Record<Part, string> {
  readonly cell: string;
  readonly start: string;
  readonly end: string;
  /** Where each of the two moves comes from, and the move itself. */
  readonly from: readonly [string, string];
  readonly moves: readonly [string, string];
  /** What the answer is called. */
  readonly answer: string;
  /** What a number in the table means, when that is filled from the start and from the end. */
  readonly meaning: string;
  readonly onwardMeaning: string;
  /** Such a number, said of some stretch of the way. */
  amount(value: string): string;
  /** Which type the answer needs, where an int is not enough. */
  readonly range?: string;
}

export interface ProblemText extends Record<Language, ProblemWords & Terms> {
  readonly link: string;
}

/** A problem's limits, as words in one language. */
interface Limits {
  readonly sides: string;
  readonly numbers: string;
  readonly mostCases: number;
  readonly modulus: number;
}

const between = bilingual(
  ([low, high]: readonly [number, number]): string => `${low} 到 ${high}`,
  ([low, high]) => `${low} to ${high}`,
);

/** What a problem says unless it says otherwise. */
const usualTerms = bilingual<Omit<Terms, "state" | "transition" | "boundary">>(
  {
    cell: "格子",
    start: "起点",
    end: "终点",
    from: ["上面", "左边"],
    moves: ["向下走", "向右走"],
    answer: "路径条数",
    meaning: "从起点走到这里的路径条数",
    onwardMeaning: "从这里走到终点的路径条数",
    amount: (value) => `有 <b>${value}</b> 条路径`,
    order: "从上到下一行一行填，每行从左到右。这样要用<a>上面</a>和<l>左边</l>的时候，它们都已经算好了。",
  },
  {
    cell: "cell",
    start: "the start",
    end: "the end",
    from: ["above", "the left"],
    moves: ["go down", "go right"],
    answer: "Paths",
    meaning: "paths from the start to that cell",
    onwardMeaning: "paths from that cell to the end",
    amount: (value) => `there ${value === "1" ? "is" : "are"} <b>${plural(value, "path")}</b>`,
    order:
      "row by row from the top, and left to right, so that <a>above</a> and <l>left</l> are ready when a cell needs them.",
  },
);

type Wording = (limits: Limits) => ProblemWords & Partial<Terms> & Pick<Terms, Exclude<Part, "order">>;

function problemText(id: ProblemId, link: string, zh: Wording, en: Wording): ProblemText {
  const rules = problemRules[id];
  const limits = (language: Language): Limits => ({
    ...rules,
    sides: between[language](rules.sides),
    numbers: between[language](rules.numbers),
  });
  return {
    link,
    zh: { ...usualTerms.zh, ...zh(limits("zh")) },
    en: { ...usualTerms.en, ...en(limits("en")) },
  };
}

const pawnWords = bilingual(
  ({ sides, numbers }: Limits) => ({
    statement: "卒从 A 走到 B，每步只能向下或向右，不能经过马和它控制的点（×）。<b>一共有几条路径？</b>",
    input: `一行四个数：终点 B 的坐标 n、m（${sides}），马的坐标 x、y（${numbers}）。`,
    invitation: "拖动马或 B 试一试",
    finePrint: [
      "<b>马：</b>马不会动。它控制自己站的点，和“马走日”一步能到的 8 个点，不考虑蹩马腿。马在棋盘外，也照样控制棋盘上的点。",
      "<b>A 或 B 不能走</b>时答案是 0，因为每条路径都要经过它们。有些题解没有检查这一点。",
    ],
    cell: "点",
    start: "起点 A",
    end: "终点 B",
    meaning: "从 A 走到这个点的路径条数",
    onwardMeaning: "从这个点走到 B 的路径条数",
    state: "f[x][y] 表示从 A 走到 (x,\u00a0y) 的路径条数，答案就是 f[n][m]。",
    transition:
      "最后一步不是从<a>上面</a>来，就是从<l>左边</l>来，所以 f[x][y] = <a>f[x-1][y]</a> + <l>f[x][y-1]</l>。",
    boundary: "不能走的点是 0，棋盘外面也当作 0；起点只要能走，就是 f[0][0] = 1。",
  }),
  ({ sides, numbers }) => ({
    statement:
      "A pawn walks down or right from A to B, avoiding the horse and the cells it controls (×). <b>How many paths?</b>",
    input: `One line: B as n m, each ${sides}, and the horse as x y, each ${numbers}.`,
    invitation: "Try dragging the horse or B",
    finePrint: [
      "<b>The horse</b> never moves. It controls its own cell and the eight a knight's move away, and nothing hobbles it. From off the board it still controls the cells that it reaches.",
      "<b>A blocked A or B</b> gives 0, because every path uses both. Some published solutions do not check this.",
    ],
    cell: "cell",
    start: "A",
    end: "B",
    meaning: "paths from A to that cell",
    onwardMeaning: "paths from that cell to B",
    state: "f[x][y] is the number of paths from A to (x,\u00a0y), so the answer is f[n][m].",
    transition:
      "the last move comes from <a>above</a> or from the <l>left</l>, so f[x][y] = <a>f[x-1][y]</a> + <l>f[x][y-1]</l>.",
    boundary: "a blocked cell is 0, and so is anything off the board; if A is free, f[0][0] = 1.",
  }),
);

export const problemWords: Record<ProblemId, ProblemText> = {
  pawn: problemText(
    "pawn",
    "https://www.luogu.com.cn/problem/P1002",
    (limits) => ({
      ...pawnWords.zh(limits),
      name: "过河卒",
      judge: "洛谷 P1002",
      finePrint: [
        ...pawnWords.zh(limits).finePrint,
        "<b>更大的棋盘：</b>原题（NOIP 2002 普及组）里 n 和 m 不超过 20。在这里它们可以从 0 到一千万，答案都是精确值，也可以一次写好几组。A 和 B 重合又能走时，答案是 1。",
      ],
      range: "int 最大约 21 亿，可是 B 在 (20, 20) 时，答案能有几百亿，所以要开 long long。",
    }),
    (limits) => ({
      ...pawnWords.en(limits),
      name: "The pawn",
      judge: "Luogu P1002",
      finePrint: [
        ...pawnWords.en(limits).finePrint,
        "<b>Larger boards:</b> the contest (NOIP 2002) has n and m up to 20. Here they go from 0 to ten million, every count is exact, and you can give several cases. If A is B and is free, there is 1 path.",
      ],
      range:
        "An int ends near 2.1 billion, but with B at (20, 20) there may be tens of billions of paths. So use long long.",
    }),
  ),
  pawn15: problemText(
    "pawn15",
    "https://vijos.org/p/1121",
    (limits) => ({ name: "马拦过河卒", judge: "Vijos 1121", ...pawnWords.zh(limits) }),
    (limits) => ({ name: "The pawn, on a smaller board", judge: "Vijos 1121", ...pawnWords.en(limits) }),
  ),
  peanuts: problemText(
    "peanuts",
    "http://ybt.ssoier.cn:8088/problem_show.php?pid=1284",
    ({ sides, numbers, mostCases }) => ({
      name: "摘花生",
      judge: "一本通 1284",
      statement: "每个格子里都有一些花生。从左上角走到右下角，每步向下或向右，<b>最多能摘到多少颗？</b>",
      input: `先是数据组数 T（最多 ${mostCases}）。每组先是行数 R 和列数 C（${sides}），再是 R 行，每行 C 个数（${numbers}）。`,
      answer: "最多摘到",
      meaning: "从起点走到这一格，最多能摘到几颗",
      onwardMeaning: "从这一格走到终点，最多能摘到几颗",
      amount: (value) => `最多能摘到 <b>${value}</b> 颗`,
      state: "f[x][y] 表示从起点走到 (x,\u00a0y) 最多能摘到几颗。答案在右下角。",
      transition:
        "上面和左边只挑大的那个，再加上这一格的花生：f[x][y] = max(<a>f[x-1][y]</a>, <l>f[x][y-1]</l>) + a[x][y]。",
      boundary: "起点不是 1，而是它自己的花生数。花生没有负数，所以棋盘外面还可以当作 0。",
    }),
    ({ sides, numbers, mostCases }) => ({
      name: "Peanuts",
      judge: "Yibentong 1284",
      statement:
        "Each cell holds some peanuts. Walk from the top left to the bottom right, down or right. <b>What is the most that you can pick?</b>",
      input: `The number of cases T, at most ${mostCases}. For each, R and C, from ${sides}, then R rows of C numbers from ${numbers}.`,
      answer: "Most peanuts",
      meaning: "the most peanuts from the start to that cell",
      onwardMeaning: "the most peanuts from that cell to the end",
      amount: (value) => `the most that can be picked is <b>${value}</b>`,
      state:
        "f[x][y] is the most that can be picked on the way to (x,\u00a0y), and the answer is at the bottom right.",
      transition:
        "take the larger, not the sum, and add this cell: f[x][y] = max(<a>f[x-1][y]</a>, <l>f[x][y-1]</l>) + a[x][y].",
      boundary:
        "the start holds its own peanuts, not 1. No number is negative, so off the board may still count as 0.",
    }),
  ),
  toll: problemText(
    "toll",
    "http://ybt.ssoier.cn:8088/problem_show.php?pid=1287",
    ({ sides, numbers }) => ({
      name: "最低通行费",
      judge: "一本通 1287",
      statement: "经过每个格子都要交钱。从左上角走到右下角，每步向下或向右，<b>最少要交多少？</b>",
      input: `先是边长 N（${sides}），再是 N 行，每行 N 个数（${numbers}）。`,
      answer: "最少要交",
      meaning: "从起点走到这一格，最少要交多少",
      onwardMeaning: "从这一格走到终点，最少要交多少",
      amount: (value) => `最少要交 <b>${value}</b>`,
      state: "f[x][y] 表示从起点走到 (x,\u00a0y) 最少要交多少。答案在右下角。",
      transition: "挑小的，再加上这一格：f[x][y] = min(<a>f[x-1][y]</a>, <l>f[x][y-1]</l>) + a[x][y]。",
      boundary:
        "起点是它自己的数。棋盘外面<b>不能当作 0</b>，不然 min 总会挑中它；第 1 行只能从左边来，第 1 列只能从上面来。",
    }),
    ({ sides, numbers }) => ({
      name: "The least toll",
      judge: "Yibentong 1287",
      statement:
        "Each cell charges a toll. Walk from the top left to the bottom right, down or right. <b>What is the least that you can pay?</b>",
      input: `N, from ${sides}, then N rows of N numbers from ${numbers}.`,
      answer: "Least toll",
      meaning: "the least toll from the start to that cell",
      onwardMeaning: "the least toll from that cell to the end",
      amount: (value) => `the least toll is <b>${value}</b>`,
      state:
        "f[x][y] is the least that can be paid on the way to (x,\u00a0y), and the answer is at the bottom right.",
      transition:
        "take the smaller, and add this cell: f[x][y] = min(<a>f[x-1][y]</a>, <l>f[x][y-1]</l>) + a[x][y].",
      boundary:
        "the start holds its own toll. Off the board is <b>not 0</b>, or min would always take it: row 1 comes only from the left, and column 1 only from above.",
    }),
  ),
  triangle: problemText(
    "triangle",
    "https://www.luogu.com.cn/problem/P1216",
    ({ sides, numbers }) => ({
      name: "数字三角形",
      judge: "洛谷 P1216",
      statement: "从三角形的顶上走到最后一行，每步走到左下或右下。<b>经过的数加起来，最大是多少？</b>",
      input: `先是行数 r（${sides}），再是 r 行，第 i 行有 i 个数（${numbers}）。`,
      start: "顶上",
      end: "最后一行",
      from: ["右上", "左上"],
      moves: ["向左下走", "向右下走"],
      answer: "最大的和",
      meaning: "从顶上走到这一格，最大的和",
      onwardMeaning: "从这一格走到最后一行，最大的和",
      amount: (value) => `最大的和是 <b>${value}</b>`,
      state: "f[x][y] 表示从顶上走到 (x,\u00a0y) 最大的和。终点不止一个，答案是最后一行里最大的。",
      transition:
        "在<a>右上</a>和<l>左上</l>里挑大的，再加上这一格：f[x][y] = max(<a>f[x-1][y]</a>, <l>f[x-1][y-1]</l>) + a[x][y]。",
      boundary: "顶上是它自己的数。每行两端的数，上方只有一个数；没有负数，所以缺的那个可以当作 0。",
      order: "从上到下一行一行填，要用上一行的时候，它已经算好了。",
    }),
    ({ sides, numbers }) => ({
      name: "The number triangle",
      judge: "Luogu P1216",
      statement:
        "Walk from the top of a triangle to its last row, each step down to the left or to the right. <b>What is the greatest sum of the numbers on the way?</b>",
      input: `r, from ${sides}, then r rows. Row i has i numbers from ${numbers}.`,
      start: "the top",
      end: "the last row",
      from: ["the upper right", "the upper left"],
      moves: ["go down to the left", "go down to the right"],
      answer: "Greatest sum",
      meaning: "the greatest sum from the top to that cell",
      onwardMeaning: "the greatest sum from that cell to the last row",
      amount: (value) => `the greatest sum is <b>${value}</b>`,
      state:
        "f[x][y] is the greatest sum from the top to (x,\u00a0y). There are many ends, so the answer is the largest in the last row.",
      transition:
        "take the larger of the two above, and add this cell: f[x][y] = max(<a>f[x-1][y]</a>, <l>f[x-1][y-1]</l>) + a[x][y].",
      boundary:
        "the top holds its own number. Each end of a row has only one number above it. None is negative, so the missing one may count as 0.",
      order: "row by row from the top, so that the row above is ready when it is needed.",
    }),
  ),
  grid: problemText(
    "grid",
    "https://atcoder.jp/contests/dp/tasks/dp_h",
    ({ sides, modulus }) => ({
      name: "网格路径",
      judge: "AtCoder DP H（Grid 1）",
      statement: `从左上角走到右下角，每步向下或向右，不能经过障碍。<b>一共有几条路径？</b>答案对 ${modulus} 取模。`,
      input: `先是行数 H 和列数 W（${sides}），再是 H 行，每行 W 个字符：. 能走，# 是障碍。起点和终点都能走。`,
      answer: `路径条数 mod ${modulus}`,
      meaning: "从起点走到这里的路径条数（取模后）",
      onwardMeaning: "从这里走到终点的路径条数（取模后）",
      amount: (value) => `的路径条数取模后是 <b>${value}</b>`,
      state: "f[x][y] 表示从起点走到 (x,\u00a0y) 的路径条数，答案在右下角。",
      transition: `上面加左边，每加一次都要取模：f[x][y] = (<a>f[x-1][y]</a> + <l>f[x][y-1]</l>) % ${modulus}。`,
      boundary: "起点是 1。障碍是 0，棋盘外面也当作 0。",
    }),
    ({ sides, modulus }) => ({
      name: "Grid 1",
      judge: "AtCoder DP H",
      statement: `Walk from the top left to the bottom right, down or right, and avoid the walls. <b>How many paths are there</b>, modulo ${modulus}?`,
      input: `H and W, from ${sides}, then H rows of W characters: . is free, and # is a wall. Both corners are free.`,
      answer: `Paths mod ${modulus}`,
      meaning: "paths from the start to that cell, after the modulus",
      onwardMeaning: "paths from that cell to the end, after the modulus",
      amount: (value) => `the count of paths, after the modulus, is <b>${value}</b>`,
      state:
        "f[x][y] is the number of paths from the start to (x,\u00a0y). The answer is at the bottom right.",
      transition: `above plus left, reduced after every sum: f[x][y] = (<a>f[x-1][y]</a> + <l>f[x][y-1]</l>) % ${modulus}.`,
      boundary: "the start is 1. A wall is 0, and so is anything off the board.",
    }),
  ),
  stairs: problemText(
    "stairs",
    "https://www.luogu.com.cn/problem/P1255",
    ({ sides }) => ({
      name: "数楼梯",
      judge: "洛谷 P1255",
      statement: "楼梯有 N 级，每步上一级或两级。<b>走到顶一共有几种走法？</b>",
      input: `一个数 N（${sides}）。`,
      cell: "台阶",
      start: "地面",
      end: "楼梯顶",
      from: ["低一级的台阶", "低两级的台阶"],
      moves: ["上一级", "上两级"],
      answer: "走法",
      meaning: "走到这一级有几种走法",
      onwardMeaning: "从这一级走到顶有几种走法",
      amount: (value) => `有 <b>${value}</b> 种走法`,
      state: "表只有一行：f[i] 表示走到第 i 级有几种走法，答案就是 f[n]。",
      transition: "最后一步不是上一级，就是上两级，所以 f[i] = <l>f[i-1]</l> + <b>f[i-2]</b>。",
      boundary: "站在地面上不走，也算一种走法，f[0] = 1。第 1 级只能从地面走上来，所以也是 1。",
      order: "从低往高填，轮到 f[i] 时，前面两级都算好了。",
      range: "N 到 46，int 就装不下了；到 92，long long 也装不下。题目里 N 最大是 5000，所以要用高精度。",
    }),
    ({ sides }) => ({
      name: "Stairs",
      judge: "Luogu P1255",
      statement: "Climb N stairs, one or two at a time. <b>How many ways are there to the top?</b>",
      input: `One number, N, from ${sides}.`,
      cell: "stair",
      start: "the ground",
      end: "the top",
      from: ["one stair down", "two stairs down"],
      moves: ["climb one", "climb two"],
      answer: "Ways",
      meaning: "the ways to reach that stair",
      onwardMeaning: "the ways from that stair to the top",
      amount: (value) => `there ${value === "1" ? "is" : "are"} <b>${plural(value, "way")}</b>`,
      state: "the table is one row. f[i] is the number of ways to stair i, so the answer is f[n].",
      transition: "the last step climbs one stair or two, so f[i] = <l>f[i-1]</l> + <b>f[i-2]</b>.",
      boundary:
        "standing on the ground is one way, so f[0] = 1. Stair 1 is reached only from there, so it is 1 too.",
      order: "from the bottom up, so that the two before f[i] are ready in time.",
      range:
        "At N = 46 the answer outgrows an int, and at 92 a long long. N goes up to 5,000, so it needs big integers.",
    }),
  ),
};

export function wordsOf(problem: ProblemId, language: Language): ProblemWords & Terms {
  return problemWords[problem][language];
}
