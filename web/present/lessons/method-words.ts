// The four questions, and what comes of a wrong answer to each. The right answers are among each problem's words.
import type { Flaw } from "../../engine/ids.ts";
import type { Part } from "../../problems/words.ts";
import { bilingual } from "../../text/language.ts";
import type { Saying } from "../saying.ts";

type FlawWords = Record<Exclude<Flaw, "none">, readonly [name: string, says: (say: Saying) => string]>;

export const methodWords = bilingual(
  {
    lead: "这个方法叫<b>动态规划</b>（DP）。每做一道题，都先问这四个问题：",
    parts: {
      state: ["状态", "表里的数表示什么？"],
      transition: ["转移", "它由哪些数算出来？"],
      boundary: ["边界", "哪些数不用算？"],
      order: ["顺序", "先算谁，后算谁？"],
    } satisfies Record<Part, [name: string, asks: string]>,
    flaws: {
      "yes-or-no": ["只记能不能到", () => "如果只记“能不能走到”，能到就填 1，有几种走法就不知道了。"],
      "own-only": ["只记这一格", () => "如果只记这一格自己的数，前面走过的格子就全忘了。"],
      "above-only": [
        "只看一边",
        ({ from }) => `如果只看<b>${from[0]}</b>，从<b>${from[1]}</b>来的走法就全漏掉了。`,
      ],
      "no-start": [
        "不填起点",
        ({ adds, slot }) =>
          `如果不给 ${slot([0, 0])} 填数，${adds ? "每条路线就都少算了第一格" : "加来加去都是 0"}。`,
      ],
      "edge-ones": [
        "边上填 1",
        () => "如果把最上面一行和最左边一列能走的地方都直接填 1，那么被挡在后面、走不到的地方也成了 1。",
      ],
      "zero-outside": [
        "外面当作 0",
        () => "如果把棋盘外面当作 0，边上的格子就总是挑中它，好像可以从外面直接走进来。",
      ],
      backwards: [
        "倒着循环",
        ({ end, from }) => `如果从${end}倒着填，要用${from[0]}和${from[1]}的时候，它们还没算，都是 0。`,
      ],
    } as FlawWords,
    answered: (name: string, answer: string) => `<b>${name}</b>：${answer}`,
    breaking: "故意写错看看：",
    rightWay: "棋盘上是写错以后的样子。下面是正确的写法：",
    prints: (printed: string, answer: string) => `程序输出 <b>${printed}</b>，正确答案是 <b>${answer}</b>。`,
    lucky: "在这个棋盘上，输出碰巧还是对的：过了一组数据，不等于程序没错。",
    tellingBoard: "换一个会出错的棋盘",
    orderLegend: "连线：填表的顺序",
  },
  {
    lead: "This is <b>dynamic programming</b> (DP). Ask every problem these four questions:",
    parts: {
      state: ["State", "What does a number mean?"],
      transition: ["Transition", "What is it made from?"],
      boundary: ["Base cases", "Which are given?"],
      order: ["Order", "Which comes first?"],
    },
    flaws: {
      "yes-or-no": [
        "Yes or no",
        ({ cell }) => `If a ${cell} only holds 1 for “it can be reached”, the number of ways is lost.`,
      ],
      "own-only": [
        "This cell only",
        () => "If a cell only holds its own number, all the way to it is forgotten.",
      ],
      "above-only": [
        "One source only",
        ({ from }) => `If only <b>${from[0]}</b> is looked at, every way from <b>${from[1]}</b> is lost.`,
      ],
      "no-start": [
        "No start",
        ({ adds, slot }) =>
          `If ${slot([0, 0])} is never set, ${adds ? "every path lacks its first number" : "there are only zeros to add"}.`,
      ],
      "edge-ones": [
        "Edges of 1",
        () =>
          "If every free cell of the top row and the left column is set to 1, so is one that is cut off behind a blocked cell.",
      ],
      "zero-outside": [
        "0 outside",
        () =>
          "If off the board counts as 0, a cell on the edge always takes that, as if it could be entered from outside.",
      ],
      backwards: [
        "Backwards",
        ({ end, cell }) =>
          `If the loops run back from ${end}, a ${cell} uses its sources while they are still 0.`,
      ],
    },
    answered: (name, answer) => `<b>${name}</b>: ${answer}`,
    breaking: "Get it wrong on purpose:",
    rightWay: "The board shows what the mistake does. This is the right code:",
    prints: (printed, answer) => `The program prints <b>${printed}</b>, and the answer is <b>${answer}</b>.`,
    lucky: "On this board the output is right by luck: passing one test proves little.",
    tellingBoard: "Use a board where it fails",
    orderLegend: "The line: the order of filling",
  },
);
