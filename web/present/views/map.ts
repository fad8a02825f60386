// A board too large for a number on each cell.
import { largestTable } from "../../engine/ids.ts";
import { bilingual } from "../../text/language.ts";
import { waysToChange } from "../changing.ts";
import type { Source } from "../source.ts";
import { aboutTheCount } from "./remarks.ts";

const mapWords = bilingual(
  {
    legend: "棋盘太大，不画表格",
    counts: "棋盘太大，上面不再写数，但答案仍然是精确的。",
    through: `要看经过的比例，n 和 m 最多是 ${largestTable}，这个棋盘太大了。`,
    path: `要一条条看路径，n 和 m 最多是 ${largestTable}，这个棋盘太大了。`,
    mistake: `要画出错误的表格，n 和 m 最多是 ${largestTable}。`,
  },
  {
    legend: "A board this large shows no table",
    counts: "On a board this large the cells show no numbers, but the count is still exact.",
    through: `Shares are shown for n and m up to ${largestTable}, and this board is larger.`,
    path: `Single paths are shown for n and m up to ${largestTable}, and this board is larger.`,
    mistake: `A wrong table can be drawn for n and m up to ${largestTable}.`,
  },
);

export const map: Source = {
  present(request) {
    const { scene, language } = request;
    const words = mapWords[language];
    const wanted = scene.mistake.length > 0 ? "mistake" : scene.view;
    return {
      ...waysToChange(request),
      focus: scene.cell,
      legend: { main: words.legend },
      sentences: [
        ...(wanted === "counts" || wanted === "bare" ? [] : [words[wanted]]),
        ...aboutTheCount(request),
      ],
      invitation: words.counts,
    };
  },
};
