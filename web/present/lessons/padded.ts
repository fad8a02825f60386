import type { Cell } from "../../engine/cells.ts";
import { at } from "../../text/language.ts";
import { legendOf } from "../saying.ts";
import { type Filled, filling, isWorkedOut, workedEvents } from "./filling.ts";
import { lesson } from "./lesson.ts";

const border = 2;
const shifted = ([x, y]: Cell): string => `f[${x + border}][${y + border}]`;
const fills = filling(false, (say) => ({ ...say, slot: shifted }));

/** A source that is off the board is a 0 of the border. */
function withBorder(frame: Filled): Filled {
  const [x, y] = frame.cell;
  const zeros: Filled["sources"] = [
    { move: 0, cell: [x - 1, y], value: "0" },
    { move: 1, cell: [x, y - 1], value: "0" },
  ];
  const sources = zeros.map((zero) => frame.sources.find(({ move }) => move === zero.move) ?? zero);
  return isWorkedOut(frame) ? { ...frame, sources } : frame;
}

export const padded = lesson("padded", {
  ...fills,
  border,
  show: (frame, say) => fills.show(withBorder(frame), say),
  quiz: (frame, say, held) => fills.quiz(withBorder(frame), say, held),

  words: {
    zh: {
      name: "坐标偏移",
      legend: (say) => legendOf(say, say.meaning),
      events: {
        ...workedEvents(),
        start: () => "坐标整体 +2，起点 A 现在是 f[2][2]，填 <b>1</b>。多出来的两行两列全是 0。",
        blocked: (f) =>
          `原来的 ${at(f.cell)} 不能走，${shifted(f.cell)} 保持 0。就算控制点在棋盘外，+2 以后下标也不会是负数。`,
        edge: (f) =>
          `原来的 ${at(f.cell)} 现在是 ${shifted(f.cell)}。它的${f.cell[0] === 0 ? "<a>上面</a>" : "<l>左边</l>"}是多出来的 0，照样相加，不用判断越界。`,
        sum: (f) => `原来的 ${at(f.cell)} 现在是 ${shifted(f.cell)}，还是<a>上面</a>加<l>左边</l>。`,
      },
    },
    en: {
      name: "Shift by 2",
      legend: (say) => legendOf(say, say.meaning),
      events: {
        ...workedEvents(),
        start: () =>
          "Every coordinate is shifted by 2, so A is f[2][2]: write <b>1</b>. The two extra rows and columns hold 0.",
        blocked: (f) =>
          `${at(f.cell)} is blocked, so ${shifted(f.cell)} stays 0. Even a mark off the board has no negative index now.`,
        edge: (f) =>
          `The old ${at(f.cell)} is now ${shifted(f.cell)}. ${f.cell[0] === 0 ? "<a>Above</a> it" : "To its <l>left</l>"} is a 0 of the border, so add as usual, with no bounds check.`,
        sum: (f) =>
          `The old ${at(f.cell)} is now ${shifted(f.cell)}: <a>above</a> plus <l>left</l>, as before.`,
      },
    },
  },
});
