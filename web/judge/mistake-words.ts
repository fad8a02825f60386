// Each mistake: its name, and its cause in one sentence.

import type { Mistake } from "../engine/ids.ts";
import { jumps } from "../engine/ids.ts";
import { bilingual } from "../text/language.ts";

interface Wording {
  readonly name: string;
  readonly cause: (variant: number) => string;
}

const jump = (variant: number): string => `dx = ${jumps[variant]?.[0]}, dy = ${jumps[variant]?.[1]}`;

/** The forms of `edge-ones`, as the edges that they fill: both, row 0 or column 0. */
export const edgeForms = [0, 0, 1, 2, 1, 2] as const;
/** The forms of the two faulty guards, as the tests that are wrong. (a, b) is the cell to mark. */
export const shortGuards = [
  ["a > 0", "b > 0"],
  ["a > 0"],
  ["b > 0"],
  ["a < n", "b < m"],
  ["a < n"],
  ["b < m"],
  ["a > 0", "a < n", "b > 0", "b < m"],
] as const;
export const swappedGuards = [["a <= m", "b <= n"], ["a <= m"], ["b <= n"]] as const;
export const wrapWidths = [21, 22, 21, 22, 22] as const;

/** For a form of `edge-ones` that ignores the marks, the form of `guard-off-by-one` that fills the same table. */
export function twinGuard(variant: number): number | undefined {
  return variant === 1 || variant > 3 ? edgeForms[variant] : undefined;
}

function edgeCause(
  edges: readonly string[],
  past: (edge: string) => string,
  all: (edge: string, tests: readonly string[]) => string,
): Wording["cause"] {
  return (variant) => {
    const edge = `${edges[edgeForms[variant] ?? 0]}`;
    const tests = shortGuards[twinGuard(variant) ?? -1];
    return tests ? all(edge, tests) : past(edge);
  };
}

export const mistakeWords = bilingual<Record<Mistake, Wording>>(
  {
    "start-unchecked": {
      name: "没检查起点",
      cause: () => "起点 A 是马的控制点时，程序还是把它算成了 1。",
    },
    "marker-printed": {
      name: "把标记当成了答案",
      cause: () => "程序用 -1 标记控制点，B 是控制点时，就把 -1 输出了。",
    },
    "edge-ones": {
      name: "第 0 行或第 0 列全填了 1",
      cause: edgeCause(
        ["第 0 行和第 0 列", "第 0 行", "第 0 列"],
        (edge) => `${edge}被控制点挡住以后，后面的点走不到了，程序却还是填了 1。`,
        (edge, tests) =>
          `${edge}上的控制点没起作用，整条边都是 1：要么是直接全填了 1，要么是标记 (a, b) 的条件写成了 ${tests.join("、")}。`,
      ),
    },
    "target-unchecked": {
      name: "没检查终点",
      cause: () => "终点 B 是马的控制点时，程序还是把路径条数加了进去。",
    },
    "bounds-swapped": {
      name: "n 和 m 写反了",
      cause: () => "循环的范围或者输出的下标里，n 和 m 写反了，所以它们不相等时就输出 0。",
    },
    "horse-ignored": {
      name: "没有用上马的标记",
      cause: () => "程序算出来的是没有马时的路径条数：控制点没标上，或者标了却没用。",
    },
    "origin-overwritten": {
      name: "f[0][0] 变成了 0",
      cause: () => "起点的 1 没填上，或者被递推式改回了 0，于是整张表都是 0。",
    },
    "row-wrap": {
      name: "标记时数组越界",
      cause: (variant) =>
        `标记棋盘外的控制点时没有判断越界，结果标到了相邻的一行上（数组每行 ${wrapWidths[variant]} 个）。`,
    },
    "own-cell-unmarked": {
      name: "漏了马自己站的点",
      cause: () => "程序标记了马能跳到的 8 个点，却没有标记马自己站的点。",
    },
    "jump-missing": {
      name: "漏了马的一个方向",
      cause: (variant) => `马的 8 个方向里，有一个漏了或者写错了：${jump(variant)}。`,
    },
    "horse-swapped": {
      name: "马的 x 和 y 弄反了",
      cause: () => "程序把马的行和列弄反了，标记到了别的地方。",
    },
    "sizes-as-cells": {
      name: "少算了一行一列",
      cause: () => "程序输出的是走到 (n − 1, m − 1) 的路径条数，不是走到 B 的。",
    },
    "guard-off-by-one": {
      name: "判断越界时少了等号",
      cause: (variant) =>
        `标记控制点 (a, b) 之前，条件写成了 ${shortGuards[variant]?.join("、")}，棋盘边上的控制点就漏掉了。`,
    },
    "guard-swapped": {
      name: "判断越界时 n 和 m 用错了",
      cause: (variant) =>
        `标记控制点 (a, b) 之前，条件写成了 ${swappedGuards[variant]?.join("、")}，n 和 m 不相等时就会漏掉控制点。`,
    },
    "array-too-small": {
      name: "数组开小了",
      cause: () => "坐标一大，下标就超出了数组，读写到了别的地方。",
    },
    "plain-search": {
      name: "一条一条地搜路径",
      cause: () => "程序把每条路径都走了一遍。路径最多有上千亿条，走不完。",
    },
    "memo-forgets-zero": {
      name: "记忆化没记住 0",
      cause: (variant) =>
        `程序把 0 当成了“还没算过”。马把${variant === 0 ? "起点" : "终点"}围住时，大片的点答案都是 0，它们被算了一遍又一遍。`,
    },
    int32: {
      name: "爆 int 了",
      cause: () => "路径条数超过了 int 的范围（大约 21 亿），溢出了。",
    },
    uint32: {
      name: "unsigned int 也不够大",
      cause: () => "路径条数超过了 unsigned int 的范围（大约 43 亿），溢出了。",
    },
    int64: {
      name: "爆 long long 了",
      cause: () => "棋盘比原题大得多，路径条数连 long long 也装不下。",
    },
    double: {
      name: "用了 double",
      cause: (variant) =>
        variant === 0
          ? "程序用 double 存路径条数，cout 只输出 6 位有效数字。"
          : "程序用 double 存路径条数，数太大时末尾几位就不准了。",
    },
  },
  {
    "start-unchecked": {
      name: "The start is not checked",
      cause: () => "The program counts A as 1 even when the horse controls it.",
    },
    "marker-printed": {
      name: "A marker is printed",
      cause: () => "The program marks controlled cells with -1, and prints that when B is one of them.",
    },
    "edge-ones": {
      name: "Row 0 or column 0 is all ones",
      cause: edgeCause(
        ["row 0 and column 0", "row 0", "column 0"],
        (edge) => `Past a controlled cell in ${edge} nothing can be reached, but the program still writes 1.`,
        (edge, tests) =>
          `The table holds 1 all along ${edge}, controlled or not. Either the program writes those ones, or it marks (a, b) only if ${tests.join(" and ")}.`,
      ),
    },
    "target-unchecked": {
      name: "The target is not checked",
      cause: () => "The program adds paths into B even when the horse controls it.",
    },
    "bounds-swapped": {
      name: "n and m are swapped",
      cause: () =>
        "n and m change places in the loops or in the cell that is printed, so it prints 0 unless they are equal.",
    },
    "horse-ignored": {
      name: "The horse is ignored",
      cause: () =>
        "The program counts the paths of a board with no horse: its marks are never made, or never used.",
    },
    "origin-overwritten": {
      name: "f[0][0] becomes 0",
      cause: () => "The 1 on A is missing, or the recurrence resets it, so the whole table is 0.",
    },
    "row-wrap": {
      name: "A mark goes out of bounds",
      cause: (variant) =>
        `A controlled cell off the board is marked unchecked, and lands in a neighbouring row of an array ${wrapWidths[variant]} wide.`,
    },
    "own-cell-unmarked": {
      name: "The horse's own cell is not marked",
      cause: () => "The program marks the eight jumps, but not the cell that the horse stands on.",
    },
    "jump-missing": {
      name: "One jump is missing",
      cause: (variant) => `One of the horse's eight jumps is left out or mistyped: ${jump(variant)}.`,
    },
    "horse-swapped": {
      name: "The horse's x and y are swapped",
      cause: () => "The program takes the horse's row for its column, and marks the wrong cells.",
    },
    "sizes-as-cells": {
      name: "One row and column short",
      cause: () => "The program prints the count for (n − 1, m − 1), not for B.",
    },
    "guard-off-by-one": {
      name: "A bounds test is off by one",
      cause: (variant) =>
        `It marks (a, b) only if ${shortGuards[variant]?.join(" and ")}, which misses controlled cells on the edge of the board.`,
    },
    "guard-swapped": {
      name: "A bounds test mixes up n and m",
      cause: (variant) =>
        `It marks (a, b) only if ${swappedGuards[variant]?.join(" and ")}, which misses controlled cells when n and m differ.`,
    },
    "array-too-small": {
      name: "An array is too small",
      cause: () => "Large coordinates run past the end of an array, and read or write something else.",
    },
    "plain-search": {
      name: "It searches path by path",
      cause: () => "The program walks every path, and there can be over a hundred billion.",
    },
    "memo-forgets-zero": {
      name: "The memo forgets zeros",
      cause: (variant) =>
        `The program takes 0 for “not yet known”. When the horse shuts ${variant === 0 ? "A" : "B"} in, most cells are 0, and each is worked out again and again.`,
    },
    int32: {
      name: "int overflows",
      cause: () => "The count is past what an int holds, about 2.1 billion.",
    },
    uint32: {
      name: "unsigned int overflows",
      cause: () => "The count is past what an unsigned int holds, about 4.3 billion.",
    },
    int64: {
      name: "long long overflows",
      cause: () => "The board is far larger than the judge's, and the count is past what a long long holds.",
    },
    double: {
      name: "The count is a double",
      cause: (variant) =>
        variant === 0
          ? "The program counts in a double, and cout prints only six figures of it."
          : "The program counts in a double, which loses the last digits of a large number.",
    },
  },
);
