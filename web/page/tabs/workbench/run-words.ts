import type { Cell } from "../../../engine/cells.ts";
import type { Held, Write } from "../../../judge/replay.ts";
import { at, bilingual } from "../../../text/language.ts";

/** The word joiner keeps a printed tag from being read as a mark. */
const quoted = (output: string): string => `<b>${output.replaceAll("<", "<\u2060")}</b>`;

export const runWords = bilingual(
  {
    legend: (name: string, isOnward: boolean, isCut: boolean) =>
      `点上的数：你的程序里的 ${name}${isOnward ? "（从这个点走到 B）" : ""}${isCut ? "，只记录了前面一段" : ""}`,
    wrongCells: "算错了",
    printsRight: (printed: string) => `你的程序输出 ${quoted(printed)}，是对的。`,
    printsWrong: (printed: string, expected: string) =>
      `你的程序输出 ${quoted(printed)}，正确答案是 ${quoted(expected)}。`,
    holds: ({ cell, element, value, truth, isWrong }: Held) =>
      isWrong
        ? `${element} 算错了：应该是 <b>${truth}</b>，你算成了 <b>${value}</b>。它是棋盘上的 ${at(cell)}。`
        : `${element} 是 <b>${value}</b>。它是棋盘上的 ${at(cell)}。`,
    neverSet: (cell: Cell) => `你的程序没有给 ${at(cell)} 填过数。`,
    wrote: ({ line, element, value, reads }: Write) =>
      `第 ${line} 行把 ${element} 填成 <b>${value}</b>${reads.length > 0 ? `，用到了 ${reads.map(at).join("、")}` : ""}。`,
    shouldBe: (truth: string) => `这个点应该是 <b>${truth}</b>。`,
    toFirstWrong: "跳到第一次填错",
    marks: "绿圈：你的程序标记的点",
    marked: (count: number) => `你的程序标记了 <b>${count}</b> 个点，正好是这个棋盘上全部的控制点。`,
    unmarked: (cell: Cell) => `${at(cell)} 是控制点，你的程序没有标记它。`,
    overmarked: (cell: Cell) => `${at(cell)} 不是控制点，你的程序却标记了它。`,
    noSums: "还没有看到你的程序用一个点去算另一个点。",
    tooLarge: "这个输入太大，不显示你的表",
    running: "正在这个棋盘上运行你的程序…",
    noNumbers: "点上的数：你的程序算出来的",
    noTable: "没有在你的程序里找到递推的表",
    notAnInput: (largest: number) =>
      `这个棋盘不能当作程序的输入：只能有一匹马，没有障碍，n、m 是 1 到 ${largest}，马的坐标不超过 ${largest}。`,
  },
  {
    legend: (name, isOnward, isCut) =>
      `Numbers: your program’s ${name}${isOnward ? " (paths from there to B)" : ""}${isCut ? ", early in its run" : ""}`,
    wrongCells: "wrong",
    printsRight: (printed) => `Your program prints ${quoted(printed)}, which is right.`,
    printsWrong: (printed, expected) =>
      `Your program prints ${quoted(printed)}, and the answer is ${quoted(expected)}.`,
    holds: ({ cell, element, value, truth, isWrong }) =>
      isWrong
        ? `${element} is wrong: it should be <b>${truth}</b>, and you made it <b>${value}</b>. On the board it is ${at(cell)}.`
        : `${element} is <b>${value}</b>. On the board it is ${at(cell)}.`,
    neverSet: (cell) => `Your program never fills in ${at(cell)}.`,
    wrote: ({ line, element, value, reads }) =>
      `Line ${line} sets ${element} to <b>${value}</b>${reads.length > 0 ? `, from ${reads.map(at).join(" and ")}` : ""}.`,
    shouldBe: (truth) => `This cell should be <b>${truth}</b>.`,
    toFirstWrong: "First wrong write",
    marks: "Green rings: the cells that your program marks",
    marked: (count) => `Your program marks <b>${count}</b>: just the controlled cells of this board.`,
    unmarked: (cell) => `${at(cell)} is controlled, and your program does not mark it.`,
    overmarked: (cell) => `${at(cell)} is not controlled, and your program marks it.`,
    noSums: "Your program is not yet seen to work one cell out from another.",
    tooLarge: "This input is too large for your table to be shown",
    running: "Running your program on this board…",
    noNumbers: "Numbers: what your program computes",
    noTable: "No table was found in your program",
    notAnInput: (largest) =>
      `This board is no input for your program. That has one horse and no walls, n and m from 1, and no number over ${largest}.`,
  },
);
