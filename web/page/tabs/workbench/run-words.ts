import type { Cell } from "../../../engine/cells.ts";
import type { Difference } from "../../../judge/failure-words.ts";
import type { Held, LearnerTable, Write } from "../../../judge/replay.ts";
import { legendOf, type Saying } from "../../../present/saying.ts";
import { at, bilingual, plural, typeset } from "../../../text/language.ts";
import type { Outside } from "../../../toolchain/sandbox.ts";

/** The word joiner keeps a printed tag from being read as a mark. */
const quoted = (output: string): string => `<b>${output.replaceAll("<", "<\u2060")}</b>`;

/** For a sentence that names a cell, and quotes no output. */
const spaced = (sentence: string): string => typeset(sentence, "zh");

export const runWords = bilingual(
  {
    legend: ({ name, isOnward }: LearnerTable, isCut: boolean, say: Saying) =>
      legendOf(
        say,
        `你的程序里的 ${name}${isOnward ? spaced(`（从这里走到${say.end}）`) : ""}${isCut ? "，只记录了前面一段" : ""}`,
      ),
    wrongCells: "算错了",
    allRight: "每一组数据，你的程序都输出对了。",
    printsRight: (printed: string) => `你的程序输出 ${quoted(printed)}，是对的。`,
    printsWrong: ({ line, printed, expected }: Difference) =>
      `${line ? `输出的第 ${line} 行，` : ""}你的程序输出 ${quoted(printed)}，正确答案是 ${quoted(expected)}。`,
    holds: ({ cell, element, value, truth, isWrong }: Held, { place }: Saying) =>
      spaced(
        `${element} ${isWrong ? `算错了：应该是 <b>${truth}</b>，你算成了` : "是"} <b>${value}</b>。它对应${place(cell)}。`,
      ),
    byLine: (line: number) => `这个数是程序的第 ${line} 行填的。`,
    neverSet: (cell: Cell, { place }: Saying) => spaced(`${place(cell)}还没有填过数。`),
    wrote: ({ line, element, value, reads }: Write, { place }: Saying) =>
      spaced(
        `第 ${line} 行把 ${element} 填成 <b>${value}</b>${reads.length > 0 ? `，用到了${reads.map(place).join("、")}` : ""}。`,
      ),
    shouldBe: (truth: string) => `这里应该是 <b>${truth}</b>。`,
    toFirstWrong: "跳到第一次填错",
    unread: (all: number, read: number) =>
      `输入里有 <b>${all}</b> 个数，${read < all ? "只看到你的程序读了" : "你的程序却要读"} <b>${read}</b> 个。`,
    misread: "读入还不对。照着程序开头的注释看一看：每个数是不是都存进了该存的变量，顺序和下标对不对。",
    strays: ({ line, index }: Outside) =>
      `第 ${line} 行用到的下标${index === undefined ? "" : ` ${index} `}在数组外面。看看循环从哪里开始、到哪里停，数组够不够大。`,
    marks: "圆圈：你的程序标记的点",
    marked: (count: number) => `你的程序标记了 <b>${count}</b> 个点，正好是这个棋盘上全部的控制点。`,
    unmarked: (cell: Cell) => `${at(cell)} 是控制点，你的程序没有标记它。`,
    overmarked: (cell: Cell) => `${at(cell)} 不是控制点，你的程序却标记了它。`,
    filled: (count: number) => `你的程序填对了 <b>${count}</b> 个数。`,
    noneFilled: "输入都读进来了。棋盘上还没有你的程序填的数。",
    tooLarge: "这个输入太大，不显示你的表",
    running: "正在这个棋盘上运行你的程序…",
    noNumbers: (say: Saying) => legendOf(say, "你的程序算出来的"),
    noTable: "棋盘上画不出你的表，这不影响得分",
    notAnInput: (largest: number) =>
      `这个棋盘不能当作程序的输入：只能有一匹马，没有障碍，n、m 是 1 到 ${largest}，马的坐标不超过 ${largest}。`,
  },
  {
    legend: ({ name, isOnward }, isCut, say) =>
      legendOf(
        say,
        `your program’s ${name}${isOnward ? ` (from there to ${say.end})` : ""}${isCut ? ", early in its run" : ""}`,
      ),
    wrongCells: "wrong",
    allRight: "Your program prints the right answer for every case.",
    printsRight: (printed) => `Your program prints ${quoted(printed)}, which is right.`,
    printsWrong: ({ line, printed, expected }) =>
      `${line ? `On line ${line} of its output, your` : "Your"} program prints ${quoted(printed)}, and the answer is ${quoted(expected)}.`,
    holds: ({ cell, element, value, truth, isWrong }, { place }) =>
      `${element} is ${isWrong ? `wrong: it should be <b>${truth}</b>, and you made it ` : ""}<b>${value}</b>. On the board it is ${place(cell)}.`,
    byLine: (line) => `Line ${line} of the program wrote it.`,
    neverSet: (cell, { place }) => `Your program never fills in ${place(cell)}.`,
    wrote: ({ line, element, value, reads }, { place }) =>
      `Line ${line} sets ${element} to <b>${value}</b>${reads.length > 0 ? `, from ${reads.map(place).join(" and ")}` : ""}.`,
    shouldBe: (truth) => `It should be <b>${truth}</b>.`,
    toFirstWrong: "First wrong write",
    unread: (all, read) =>
      `The input has <b>${plural(all, "number")}</b>, and your program was seen to read <b>${read}</b>.`,
    misread:
      "The input is not read rightly yet. Does each number go into the variable, and at the index, that the comments at the top give it?",
    strays: ({ line, index }) =>
      `On line ${line}, the index${index === undefined ? "" : ` ${index}`} is outside its array. Where does the loop start and stop, and is the array large enough?`,
    marks: "Rings: the cells that your program marks",
    marked: (count) => `Your program marks <b>${count}</b>: just the controlled cells of this board.`,
    unmarked: (cell) => `${at(cell)} is controlled, and your program does not mark it.`,
    overmarked: (cell) => `${at(cell)} is not controlled, and your program marks it.`,
    filled: (count) => `Your program fills in <b>${plural(count, "number")}</b> rightly.`,
    noneFilled: "The input is read. No cell of the board has a number from your program yet.",
    tooLarge: "This input is too large for your table to be shown",
    running: "Running your program on this board…",
    noNumbers: (say) => legendOf(say, "what your program computes"),
    noTable: "Your table cannot be drawn here, which does not affect the score",
    notAnInput: (largest) =>
      `This board is no input for your program. That has one horse and no walls, n and m from 1, and no number over ${largest}.`,
  },
);
