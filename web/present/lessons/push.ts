import { listCells } from "../../engine/cells.ts";
import { at, plural } from "../../text/language.ts";
import { legendOf } from "../saying.ts";
import { lesson, lessonWords } from "./lesson.ts";
import { movesTo, named } from "./onward.ts";

export const push = lesson("push", {
  stepIs: "cell",
  telling: ["count"],
  show: ({ cell, receivers }) => ({ moves: listCells(receivers).map((to) => ({ from: cell, to })) }),

  tags: ({ cell, receivers }) => movesTo(cell, receivers),

  words: {
    zh: {
      name: "刷表法",
      legend: (say) => legendOf(say, say.meaning),
      events: {
        "start-blocked": lessonWords.zh.startBlocked,
        sum: (f) =>
          `走到 ${at(f.cell)} 有 <b>${f.count}</b> 条路径，每条都能再走一步，所以把 ${f.count} 加到 ${named.zh(f.receivers)} 上。`,
        "dead-end": (f) =>
          `走到 ${at(f.cell)} 有 <b>${f.count}</b> 条路径。它的下面和右边都不能走，不用再往后加。`,
        blocked: (f) => `${at(f.cell)} 不能走，跳过它。`,
        unreached: (f) => `走不到 ${at(f.cell)}，它是 0，加到后面也不会改变什么。`,
        arrive: (f) => `轮到终点 B 了，它里面一共有 <b>${f.count}</b> 条路径，不用再往后加。`,
      },
    },
    en: {
      name: "Push forward",
      legend: (say) => legendOf(say, say.meaning),
      events: {
        "start-blocked": lessonWords.en.startBlocked,
        sum: (f) =>
          `${at(f.cell)} has <b>${plural(f.count, "path")}</b>, and each can go one move further, so add ${f.count} to ${named.en(f.receivers)}.`,
        "dead-end": (f) =>
          `${at(f.cell)} has <b>${plural(f.count, "path")}</b>. There is no way down or right, so nothing is passed on.`,
        blocked: (f) => `${at(f.cell)} is blocked, so skip it.`,
        unreached: (f) => `No path reaches ${at(f.cell)}, so passing on its 0 changes nothing.`,
        arrive: (f) => `Last comes B, which holds <b>${plural(f.count, "path")}</b> in all.`,
      },
    },
  },
});
