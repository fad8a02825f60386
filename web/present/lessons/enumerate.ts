import { listCells } from "../../engine/cells.ts";
import { pathLegend } from "../views/one-path.ts";
import { lesson, lessonWords } from "./lesson.ts";

export const enumerate = lesson("enumerate", {
  stepIs: "path",
  isSearch: true,
  telling: ["above", "left", "all"],

  show({ event, cell, path, above, left, all }) {
    const from = listCells(path).at(-2);
    if (!from) return { path };
    const recalled =
      event === "from-above"
        ? ({ text: above, from: "above" } as const)
        : ({ text: left, from: "left" } as const);
    return {
      path,
      moves: [{ from, to: cell }],
      recalled: [{ ...recalled, cell: from }],
      sum: `<a>${above}</a> + <l>${left}</l> = <b>${all}</b>`,
    };
  },

  words: {
    zh: {
      name: "数一数",
      legend: () => pathLegend.zh,
      question: "棋盘一大，手就数不过来了。能让电脑一条一条去找吗？",
      events: {
        "start-blocked": lessonWords.zh.startBlocked,
        "no-path": () => "不能走的点把路挡住了，一条路径也没有。",
        stay: () => "起点就是终点。原地不动也算 1 条路径。",
        "from-above": (f) =>
          `这条路径最后一步从<a>上面</a>来。从上面来的一共有 <a>${f.above}</a> 条，正好是走到 B 上面那个点的路径条数。`,
        "from-left": (f) =>
          `这条路径最后一步从<l>左边</l>来。从左边来的一共有 <l>${f.left}</l> 条，正好是走到 B 左边那个点的路径条数。`,
      },
    },
    en: {
      name: "List",
      legend: () => pathLegend.en,
      question: "Too many to list by hand? Let a computer find them.",
      events: {
        "start-blocked": lessonWords.en.startBlocked,
        "no-path": () => "Blocked cells cut off the way, so there is no path.",
        stay: () => "A is also B. Standing still counts as 1 path.",
        "from-above": (f) =>
          `This path's last move comes from <a>above</a>. Paths that end so: <a>${f.above}</a>, just as many as reach the cell above B.`,
        "from-left": (f) =>
          `This path's last move comes from the <l>left</l>. Paths that end so: <l>${f.left}</l>, just as many as reach the cell left of B.`,
      },
    },
  },
});
