import { legendOf } from "../saying.ts";
import { lesson, lessonWords } from "./lesson.ts";

export const memo = lesson("memo", {
  isOnward: true,
  // Only a board of one cell has a step that knows the answer.
  telling: ["known"],
  show: ({ path }) => ({ path }),
  tags: ({ finishesCaller }) => (finishesCaller ? ["remember"] : []),

  words: {
    zh: {
      name: "记忆化",
      legend: (say) => `${legendOf(say, say.onwardMeaning)}；粗线：正在搜的路`,
      finished: lessonWords.zh.searched,
      question: "记下来以后，每个数只算了一次。能不能不用递归，按顺序直接算？",
      events: {
        "start-blocked": lessonWords.zh.startBlocked,
        first: (f, { place, end }) =>
          `第一次来到${place(f.cell)}，还没算过从这里到${end}的答案。先接着搜，搜完就记下来。`,
        "dead-end": (f, { place, end }) =>
          `${place(f.cell)}的下面和右边都不能走，从这里到${end}有 <b>0</b> 条路径。0 也要记下来。`,
        repeat: (f, { place, end, amount }) =>
          `${place(f.cell)}以前算过：从这里到${end}${amount(f.known)}。直接拿来用，不用再搜。`,
        arrive: (f, { end, adds }) =>
          `走到${end}了，${adds ? `答案就是这一格的 <b>${f.known}</b>` : "算 1 种走法"}。往回退的时候，${adds ? "两种走法里挑好的，加上那一格自己的数" : "把两种走法的数加起来"}，记下来。`,
      },
    },
    en: {
      name: "Remember",
      legend: (say) => `${legendOf(say, say.onwardMeaning)}; thick line: the path being searched`,
      finished: lessonWords.en.searched,
      question: "Now each number is worked out once. Could they be worked out in order, with no recursion?",
      events: {
        "start-blocked": lessonWords.en.startBlocked,
        first: (f, { place, end }) =>
          `${place(f.cell)} is new, so the answer from there to ${end} is not known yet. Search on, and remember the result.`,
        "dead-end": (f, { place, end }) =>
          `${place(f.cell)} has no way down or right, so <b>0</b> paths lead to ${end}. A 0 is remembered too.`,
        repeat: (f, { place, end, amount }) =>
          `${place(f.cell)} is remembered: from there to ${end} ${amount(f.known)}. No need to search again.`,
        arrive: (f, { end, adds }) =>
          `The search has reached ${end}, which gives ${adds ? `its own <b>${f.known}</b>` : "1 way"}. On the way back, each cell remembers ${adds ? "the better of its two ways, plus its own number" : "the sum of its two ways"}.`,
      },
    },
  },
});
