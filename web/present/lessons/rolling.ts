import type { Cell } from "../../engine/cells.ts";
import { at } from "../../text/language.ts";
import { type Filled, filling, isWorkedOut, workedEvents } from "./filling.ts";
import { lesson } from "./lesson.ts";

const slot = ([, y]: Cell): string => `f[${y}]`;
const fills = filling(false, (say) => ({ ...say, slot }));

const valueBy =
  (move: number) =>
  (frame: Filled): string =>
    frame.sources.find((source) => source.move === move)?.value ?? "0";
const [above, left] = [valueBy(0), valueBy(1)];

export const rolling = lesson("rolling", {
  ...fills,

  // The number from above has just been overwritten.
  show(frame, say) {
    const [x, y] = frame.cell;
    const recalled =
      isWorkedOut(frame) && x > 0 ? [{ cell: [x - 1, y], text: above(frame), from: "above" } as const] : [];
    return { ...fills.show(frame, say), recalled };
  },

  words: {
    zh: {
      name: "滚动数组",
      legend: () => "点上的数：数组 f 里现在存着的",
      events: {
        ...workedEvents(),
        blocked: (f) =>
          above(f) === "0"
            ? `${at(f.cell)} 不能走，${slot(f.cell)} 要填 0。`
            : `${at(f.cell)} 不能走，必须把 ${slot(f.cell)} 改成 0，不然里面还留着上一行的 ${above(f)}。`,
        edge: (f) =>
          f.cell[0] === 0
            ? `${slot(f.cell)} 原来是 0，加上<l>左边</l>的 <l>${left(f)}</l>，就是走到 ${at(f.cell)} 的路径条数。`
            : `${at(f.cell)} 只能从<a>上面</a>来。f[0] 里存的正是上面的 <a>${above(f)}</a>，不用改。`,
        sum: (f) =>
          `${slot(f.cell)} 里还存着<a>上面</a>的 <a>${above(f)}</a>，加上<l>左边</l>的 <l>${left(f)}</l>，就变成 ${f.value}。旧的数以后用不到了，盖掉没关系。`,
      },
    },
    en: {
      name: "One row",
      legend: () => "Numbers: what the array f holds now",
      events: {
        ...workedEvents(),
        blocked: (f) =>
          `${at(f.cell)} is blocked. Set ${slot(f.cell)} to 0${above(f) === "0" ? "" : `, or it would keep the ${above(f)} of the row above`}.`,
        edge: (f) =>
          f.cell[0] === 0
            ? `${slot(f.cell)} was 0. Add the <l>${left(f)}</l> on its <l>left</l> to get the paths to ${at(f.cell)}.`
            : `${at(f.cell)} is reached only from <a>above</a>, and f[0] already holds that <a>${above(f)}</a>.`,
        sum: (f) =>
          `${slot(f.cell)} still holds the <a>${above(f)}</a> from <a>above</a>. Adding the <l>${left(f)}</l> on its <l>left</l> makes it ${f.value}. No other cell needs the old number.`,
      },
    },
  },
});
