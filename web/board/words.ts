// What is written on the board, and the legend of its own signs.
import { bilingual } from "../text/language.ts";

export const boardWords = bilingual(
  {
    start: "起点 A",
    target: "终点 B",
    ends: ["起点", "终点"] as [string, string],
    ground: "地面",
    own: { main: "方框里的小字：这一格自己的数" },
    rows: "行 x ↓",
    columns: "列 y →",
    shaded: { main: "越绿数越大，放大可以看到数", still: "底纹越浓，数越大" },
    controlled: { main: "马的控制点，不能走" },
    wall: { main: "障碍" },
    rounded: { main: "斜体是近似值，选中它看精确值", still: "斜体是近似值" },
    wrong: (why: string) => ({ main: `红色方块：${why}`, still: `方块：${why}` }),
  },
  {
    start: "Start A",
    target: "Target B",
    ends: ["Start", "End"],
    ground: "ground",
    own: { main: "Small tags: each cell's own number" },
    rows: "row x ↓",
    columns: "column y →",
    shaded: { main: "Greener is larger; zoom in to read", still: "Heavier shade, larger number" },
    controlled: { main: "controlled, no entry" },
    wall: { main: "wall" },
    rounded: { main: "Italics are rounded; hover for all digits", still: "Italics are rounded" },
    wrong: (why) => ({ main: `Red squares: ${why}`, still: `Squares: ${why}` }),
  },
);
