import { legendOf } from "../saying.ts";
import { filling, workedEvents } from "./filling.ts";
import { lesson } from "./lesson.ts";

export const pull = lesson("pull", {
  ...filling(),

  words: {
    zh: {
      name: "递推（填表）",
      legend: (say) => legendOf(say, say.meaning),
      question: "按顺序填表，每个数只算一次。换一道题，这个方法还能用吗？",
      events: workedEvents(),
    },
    en: {
      name: "Table",
      legend: (say) => legendOf(say, say.meaning),
      question: "Each number once, in order. Would the same method solve another problem?",
      events: workedEvents(),
    },
  },
});

export const upward = lesson("upward", {
  ...filling(true),

  words: {
    zh: { name: "从下往上填", legend: (say) => legendOf(say, say.onwardMeaning), events: workedEvents(true) },
    en: {
      name: "From the bottom up",
      legend: (say) => legendOf(say, say.onwardMeaning),
      events: workedEvents(true),
    },
  },
});
