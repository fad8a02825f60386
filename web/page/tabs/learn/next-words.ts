// What comes after the lessons. The tutorial lists the same problems.
import { bilingual, type Language } from "../../../text/language.ts";

const addresses = {
  stairs: "www.luogu.com.cn/problem/P1255",
  obstacles: "leetcode.cn/problems/unique-paths-ii/",
  grid: "atcoder.jp/contests/dp/tasks/dp_h",
  peanuts: "ybt.ssoier.cn/problem_show.php?pid=1284",
  toll: "ybt.ssoier.cn/problem_show.php?pid=1287",
  triangle: "www.luogu.com.cn/problem/P1216",
  vast: "atcoder.jp/contests/dp/tasks/dp_y",
};

type Problems = Record<keyof typeof addresses, [name: string, change: string]>;

export const nextWords = bilingual(
  {
    question: "学完了，自己试一试吧。",
    practise: "练一练",
    exercises: {
      free: "没有马。拖动 B，让路径正好有 35 条。",
      narrow: "只拖动马，让路径只剩 2 条。",
      shut: "只拖动马，让 A 和 B 都能走，却一条路径也没有。",
    },
    begin: "开始",
    done: "做到了！",
    onward: "接着做这些题：和过河卒比，哪里不一样？",
    yourTurn: "这道题，你来写一个程序试试？",
    write: "写程序",
    colon: "：",
    problems: {
      peanuts: [
        "摘花生（一本通 1284）",
        "<b>状态</b>是最多摘几颗，<b>转移</b>是上面和左边取大的，再加上这一格。",
      ],
      toll: ["最低通行费（一本通 1287）", "改成取小的，<b>边界</b>外面就不能当作 0，要当作很大的数。"],
      triangle: ["数字三角形（洛谷 P1216）", "<b>顺序</b>可以反过来，从最底下一行往上推，答案在顶上。"],
      grid: ["网格路径（AtCoder DP H）", "不能走的点由输入给出，<b>转移</b>时每加一次都要取模。"],
      stairs: ["数楼梯（洛谷 P1255）", "<b>状态</b>只有一维，f[i] = f[i-1] + f[i-2]，要用高精度。"],
      obstacles: ["不同路径 II（力扣 63）", "和网格路径一样，只是不用取模。"],
      vast: ["Grid 2（AtCoder DP Y）", "很难。棋盘太大，<b>状态</b>只记在障碍上，要用组合数与容斥。"],
    } as Problems,
  },
  {
    question: "That is all. Now try it yourself.",
    practise: "Exercises",
    exercises: {
      free: "With no horse, drag B until there are exactly 35 paths.",
      narrow: "Move only the horse, and leave just 2 paths.",
      shut: "Move only the horse, so that A and B are free and yet there is no path.",
    },
    begin: "Start",
    done: "Done!",
    onward: "Next problems: how does each differ from the pawn’s?",
    yourTurn: "Now write a program for this one yourself.",
    write: "Write it",
    colon: ": ",
    problems: {
      peanuts: [
        "Peanuts (一本通 1284)",
        "the <b>state</b> is the most picked; the <b>transition</b> adds this cell to the larger of above and left.",
      ],
      toll: [
        "The least toll (一本通 1287)",
        "take the smaller, so the <b>base cases</b> off the board are huge, not 0.",
      ],
      triangle: [
        "Number triangle (Luogu P1216)",
        "the <b>order</b> can be from the bottom row up, to the answer on top.",
      ],
      grid: [
        "Grid 1 (AtCoder DP H)",
        "the input lists the walls, and the <b>transition</b> takes a remainder after each sum.",
      ],
      stairs: [
        "Stairs (Luogu P1255)",
        "the <b>state</b> has one index, f[i] = f[i-1] + f[i-2], in big integers.",
      ],
      obstacles: ["Unique Paths II (LeetCode 63)", "the same as Grid 1, with no modulus."],
      vast: [
        "Grid 2 (AtCoder DP Y)",
        "hard. The board is vast, so only walls have a <b>state</b>, as in the lesson Formula.",
      ],
    },
  },
);

export interface NextProblem {
  readonly id: string;
  readonly address: string;
  readonly name: string;
  /** Which of the four answers changes, with <b> marks. */
  readonly change: string;
}

/** In the order to try them. */
export function nextProblems(language: Language): NextProblem[] {
  return Object.entries(nextWords[language].problems).map(([id, [name, change]]) => {
    const address = `https://${addresses[id as keyof Problems]}`;
    return {
      id,
      name,
      change,
      address: language === "zh" ? address : address.replace("leetcode.cn", "leetcode.com"),
    };
  });
}
