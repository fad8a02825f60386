// Each mistake's fix in words. examples/ has the code.
import type { Mistake } from "../engine/ids.ts";
import { bilingual } from "../text/language.ts";

export const fixWords = bilingual<Record<Mistake, string>>(
  {
    "start-unchecked": "先看 A 能不能走，能走才填 1。",
    "marker-printed": "另开一个 bool 数组做标记，f 里只存路径条数。",
    "edge-ones": "边上的点也要从前一个点推过来，前一个是 0，它就是 0。",
    "target-unchecked": "B 和别的点一样，不能走就是 0。",
    "bounds-swapped": "行 x 从 0 到 n，列 y 从 0 到 m，最后输出 f[n][m]，不是 f[m][n]。",
    "horse-ignored": "读入以后再标记；填每个点之前，先看它是不是控制点。",
    "origin-overwritten": "起点要单独填 1，不能套递推式。",
    "row-wrap": "先判断这个点在不在棋盘上再标记，数组也开大一些。",
    "own-cell-unmarked": "控制点一共有 9 个，把马站的点也标上。",
    "jump-missing": "对照一下方向数组，再看看循环有没有把每个方向都走到。",
    "horse-swapped": "第三个数是马的行，第四个数是马的列，和 n、m 的顺序一样。",
    "sizes-as-cells": "坐标从 0 开始，B 就是 (n, m)，循环条件要用 <=。坐标偏移过的话，输出时也要偏移。",
    int32: "开 long long。用 printf 的话，%d 也要改成 %lld。",
    uint32: "开 long long。用 printf 的话，要写 %lld。",
    int64: "改用高精度；题目要求取模的话，每加一次就取一次模。",
    double: "路径条数是整数，用 long long 来存；还装不下就用高精度。",
    "guard-off-by-one": "第 0 行、第 0 列、第 n 行、第 m 列都在棋盘上，四个条件都要带等号。",
    "guard-swapped": "行和 n 比，列和 m 比。",
    "array-too-small": "坐标最大是 20，偏移以后还要更大。每个数组都开到 30 × 30。",
    "plain-search": "改用递推：每个点的路径条数，等于上面的加左边的。",
    "memo-forgets-zero": "另开一个 bool 数组，记下哪些点已经算过。",
  },
  {
    "start-unchecked": "Write the 1 only if A is free.",
    "marker-printed": "Keep the marks in an array of their own, and only counts in f.",
    "edge-ones": "Take each edge cell from the one before it: after a 0 comes a 0.",
    "target-unchecked": "Treat B like any other cell: if it is blocked, it holds 0.",
    "bounds-swapped": "Row x goes from 0 to n, and column y from 0 to m. Then print f[n][m], not f[m][n].",
    "horse-ignored": "Mark after reading the input, and check the mark before filling each cell.",
    "origin-overwritten": "Give A its 1 in a case of its own, and keep the sum away from it.",
    "row-wrap": "Mark a cell only if it is on the board, and give the arrays room.",
    "own-cell-unmarked": "There are nine controlled cells: mark the horse's own too.",
    "jump-missing": "Check each offset, and that the loop goes through them all.",
    "horse-swapped": "The third number is the row and the fourth the column, in the same order as n and m.",
    "sizes-as-cells":
      "Coordinates start at 0 and B is (n, m), so the loops need <=. In a shifted table, shift the cell that you print too.",
    int32: "Use long long. With printf, change %d to %lld as well.",
    uint32: "Use long long. With printf, write %lld.",
    int64: "Use big integers or, if the problem has a modulus, reduce after each addition.",
    double: "A count is a whole number: use long long, or big integers beyond that.",
    "guard-off-by-one":
      "Rows 0 and n and columns 0 and m are on the board, so all four tests need the equals sign.",
    "guard-swapped": "Compare the row with n, and the column with m.",
    "array-too-small": "Coordinates reach 20, and more when shifted. Make every array 30 × 30.",
    "plain-search": "Fill a table instead: each cell is the one above plus the one on its left.",
    "memo-forgets-zero": "Keep a bool array of the cells that are already worked out.",
  },
);

export const aboutExamples = bilingual(
  "例子里 f 存路径条数，blocked 标记控制点，(hx, hy) 是马，坐标从 0 算起。“-”是错的写法，“+”是对的。",
  "In the example, f holds the counts, blocked marks the controlled cells, and (hx, hy) is the horse, counted from 0. “-” is wrong, and “+” is right.",
);
