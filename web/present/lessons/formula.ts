import { listCells } from "../../engine/cells.ts";
import type { Frames } from "../../engine/ids.ts";
import { at, plural } from "../../text/language.ts";
import { lesson } from "./lesson.ts";

const mostTerms = 9;

function subtraction({ all, hits, onward, safe }: Frames["formula"]): string | undefined {
  const terms = hits.flatMap((first, index) => (first === "0" ? [] : [` − ${first}×${onward[index]}`]));
  if (terms.length === 0) return undefined;
  return `${all}${terms.slice(0, mostTerms).join("")}${terms.length > mostTerms ? " − …" : ""} = <b>${safe}</b>`;
}

export const formula = lesson("formula", {
  telling: ["all", "safe"],
  show: (frame) => ({ rings: listCells(frame.earlier), sum: subtraction(frame) }),

  words: {
    zh: {
      name: "组合数与容斥",
      legend: () => "点上的数：有几条路径在这里第一次碰到不能走的点",
      // The last step's own sentence ends with the answer.
      finished: () => "",
      events: {
        "first-hit": (f) =>
          `先当作哪里都能走，用组合数算出到 ${at(f.cell)} 有 <b>${f.all}</b> 条路径。它们都是走到这里才第一次碰到不能走的点。`,
        hit: (f) =>
          `当作哪里都能走，到 ${at(f.cell)} 有 ${f.all} 条路径。半路就碰到不能走的点的路径不算，还剩 <b>${f.safe}</b> 条。${f.all === f.safe ? "" : "减掉的每一项 = 圈出来的数 × 从那里到这里的走法。"}`,
        target: (f) =>
          `当作哪里都能走，到 B 有 ${f.all} 条路径。碰到不能走的点的路径不算，剩下 <b>${f.safe}</b> 条。`,
        "target-twice": (f) =>
          `当作哪里都能走，到 B 有 ${f.all} 条路径。如果把经过每个不能走的点的路径都减掉，要减 ${f.plain}，多减了 ${f.twice}：碰到好几个这种点的路径，被减了好几次。只在第一次碰到的地方减，剩下 <b>${f.safe}</b> 条。`,
      },
    },
    en: {
      name: "Formula",
      legend: () => "Numbers: paths whose first blocked cell is that one",
      finished: () => "",
      events: {
        "first-hit": (f) =>
          `On a free board a binomial gives <b>${plural(f.all, "path")}</b> to ${at(f.cell)}. No blocked cell is on the way, so this is their first hit.`,
        hit: (f) =>
          `A free board has ${plural(f.all, "path")} to ${at(f.cell)}. Take away those that hit an earlier blocked cell, and <b>${f.safe}</b> hit this one first.${f.all === f.safe ? "" : " Each term is a ringed number × the ways from there to here."}`,
        target: (f) =>
          `A free board has ${plural(f.all, "path")} to B. Take away those that hit a blocked cell, and the count is <b>${f.safe}</b>.`,
        "target-twice": (f) =>
          `A free board has ${plural(f.all, "path")} to B. Subtracting the paths through each blocked cell takes ${f.plain}, which is ${f.twice} too many: a path that hits two is taken twice. Take each only at its first hit, and the count is <b>${f.safe}</b>.`,
      },
    },
  },
});
