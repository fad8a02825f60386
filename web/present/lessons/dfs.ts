import { bilingual } from "../../text/language.ts";
import { legendOf } from "../saying.ts";
import { lesson, lessonWords } from "./lesson.ts";

const visit = bilingual(
  (visits: string): string =>
    visits === "1" ? "这里是第一次来。" : `这里已经来了 <b>${visits}</b> 次，每次都要从这里重新搜一遍。`,
  (visits) =>
    visits === "1"
      ? "This is its first visit."
      : `This is visit <b>${visits}</b>, and each one searches from here all over again.`,
);

export const dfs = lesson("dfs", {
  isSearch: true,
  telling: ["found", "total", "best"],
  show: ({ path }) => ({ path }),

  words: {
    zh: {
      name: "深搜",
      legend: (say) => legendOf(say, "这里被走到过几次"),
      finished: lessonWords.zh.searched,
      question: "输入一大，同一个地方就会被搜一遍又一遍。能不能把算过的记下来？",
      events: {
        "start-blocked": lessonWords.zh.startBlocked,
        start: (_, { start, moves }) => `从${start}出发。每到一处，先试着${moves[0]}，再试着${moves[1]}。`,
        move0: (f, { moves, place }) => `先${moves[0]}，来到${place(f.cell)}。${visit.zh(f.visits)}`,
        move1: (f, { moves, place }) =>
          `不能${moves[0]}，就${moves[1]}，来到${place(f.cell)}。${visit.zh(f.visits)}`,
        back: (f, { moves, place }) =>
          `${moves[0]}的路都试完了，退回来（回溯），改成${moves[1]}，来到${place(f.cell)}。${visit.zh(f.visits)}`,
        arrive: (f, { end, adds }) =>
          adds
            ? `走到${end}了，这条路线加起来是 <b>${f.total}</b>。到现在为止，最好的是 <b>${f.best}</b>。`
            : `走到${end}了！这是找到的第 <b>${f.found}</b> 种走法。`,
      },
    },
    en: {
      name: "Search",
      legend: (say) => legendOf(say, `visits to that ${say.cell} so far`),
      finished: lessonWords.en.searched,
      question:
        "On a large input the same places are searched again and again. Could the results be remembered?",
      events: {
        "start-blocked": lessonWords.en.startBlocked,
        start: (_, { start, cell, moves }) =>
          `Begin at ${start}. From each ${cell}, first ${moves[0]}, and later ${moves[1]}.`,
        move0: (f, { moves, place }) => `First ${moves[0]}, to ${place(f.cell)}. ${visit.en(f.visits)}`,
        move1: (f, { moves, place }) =>
          `There is no way to ${moves[0]}, so ${moves[1]}, to ${place(f.cell)}. ${visit.en(f.visits)}`,
        back: (f, { moves, place }) =>
          `Every way by the first move is tried, so back up and ${moves[1]}, to ${place(f.cell)}. ${visit.en(f.visits)}`,
        arrive: (f, { end, adds }) =>
          adds
            ? `This path has reached ${end}, and adds up to <b>${f.total}</b>. The best so far is <b>${f.best}</b>.`
            : `This path has reached ${end}! That is way number <b>${f.found}</b>.`,
      },
    },
  },
});
