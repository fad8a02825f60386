import { byteSize } from "../../text/figures.ts";
import { at, bilingual } from "../../text/language.ts";
import { lesson, lessonWords } from "./lesson.ts";
import { movesTo, named } from "./onward.ts";

const memoryLimit = 128n << 20n;

const memory = bilingual(
  (size: string, isOver: boolean): string => `队列占用内存 ${size}${isOver ? "，超过 128 MB，会 MLE" : ""}`,
  (size, isOver) => `The queue takes ${size}${isOver ? ", over the 128 MB limit: MLE" : ""}`,
);

const waiting = bilingual(
  (queue: string): string => (queue === "0" ? "队列空了。" : `队列里现在有 <b>${queue}</b> 个点。`),
  (queue) => `The queue now holds <b>${queue}</b>.`,
);

export const bfs = lesson("bfs", {
  isSearch: true,
  telling: ["found", "queue"],

  show: ({ event, path, bytes }, { language }) => ({
    path,
    sum:
      event === "start-blocked" ? undefined : memory[language](byteSize(bytes), BigInt(bytes) > memoryLimit),
  }),

  tags: ({ cell, added }) => movesTo(cell, added),

  words: {
    zh: {
      name: "广搜",
      legend: () => "点上的数：队列里有几个这样的点",
      events: {
        "start-blocked": lessonWords.zh.startBlocked,
        remove: (f) =>
          `从队首取出 ${at(f.cell)}，把它能走到的 ${named.zh(f.added)} 放到队尾。${waiting.zh(f.queue)}`,
        "dead-end": (f) => `从队首取出 ${at(f.cell)}，它已经无路可走。${waiting.zh(f.queue)}`,
        arrive: (f) => `从队首取出的是终点 B，这是第 <b>${f.found}</b> 条路径。${waiting.zh(f.queue)}`,
      },
    },
    en: {
      name: "Breadth first",
      legend: () => "Numbers: copies of that cell in the queue",
      events: {
        "start-blocked": lessonWords.en.startBlocked,
        remove: (f) =>
          `Take ${at(f.cell)} from the front, and put ${named.en(f.added)} at the back. ${waiting.en(f.queue)}`,
        "dead-end": (f) => `Take ${at(f.cell)} from the front: it leads nowhere. ${waiting.en(f.queue)}`,
        arrive: (f) => `The front of the queue is B: path number <b>${f.found}</b>. ${waiting.en(f.queue)}`,
      },
    },
  },
});
