// The table as a faulty program fills it.
import { unknown } from "../../board/presentation.ts";
import { type Cell, sameCell } from "../../engine/cells.ts";
import { known } from "../../engine/engine.ts";
import { neverEnds } from "../../engine/ids.ts";
import { at, bilingual } from "../../text/language.ts";
import { numbersOf, viewWindow } from "../cells.ts";
import { legendOf, type Saying, sayingOf } from "../saying.ts";
import type { Source } from "../source.ts";

export const mistakeWords = bilingual(
  {
    legend: (say: Saying) => ({ main: legendOf(say, "有错的程序算出来的"), wrong: "算错了" }),
    prints: (printed: string) => `有这个错误的程序会输出 <b>${printed}</b>。`,
    neverEnds: "有这个错误的程序在这个棋盘上会超时，等不到输出。",
    doesNotShow: "在这个棋盘上，这个错误显不出来。",
    firstWrong: (cell: Cell, theirs: string, right: string) =>
      `第一个出错的点是 ${at(cell)}：程序里是 <b>${theirs}</b>，应该是 <b>${right}</b>。`,
    compared: (cell: Cell, theirs: string, right: string) =>
      `在 ${at(cell)}，程序里是 <b>${theirs}</b>，正确的是 <b>${right}</b>。`,
  },
  {
    legend: (say) => ({ main: legendOf(say, "what the faulty program computes"), wrong: "wrong" }),
    prints: (printed) => `A program with this mistake prints <b>${printed}</b>.`,
    neverEnds: "A program with this mistake times out on this board, and prints nothing.",
    doesNotShow: "The mistake does not show on this board.",
    firstWrong: (cell, theirs, right) =>
      `The first wrong cell is ${at(cell)}: the program has <b>${theirs}</b>, and it should be <b>${right}</b>.`,
    compared: (cell, theirs, right) =>
      `At ${at(cell)} the program has <b>${theirs}</b>, and the right number is <b>${right}</b>.`,
  },
);

export const mistake: Source = {
  present(request) {
    const { engine, scene, language, isMasked } = request;
    const words = mistakeWords[language];
    const view = known(engine.mistakeView(scene.board, viewWindow(request), scene.cell, scene.mistake));
    const { printed, firstWrong } = view;
    const focus = scene.cell ?? firstWrong;
    const isSecret = isMasked && sameCell(focus, scene.board.target);
    const [theirs, right] = isSecret ? [unknown, unknown] : [view.theirs, view.right];
    const isFocusWrong = sameCell(focus, firstWrong);
    const sentences = [printed === neverEnds ? words.neverEnds : words.prints(isMasked ? unknown : printed)];
    if (printed !== neverEnds && !firstWrong) sentences.push(words.doesNotShow);
    if (printed !== neverEnds && focus)
      sentences.push((isFocusWrong ? words.firstWrong : words.compared)(focus, theirs, right));
    return {
      cells: numbersOf(view.cells),
      focus,
      isFocusWrong,
      legend: words.legend(sayingOf(scene.board, language)),
      sentences,
      isDiscreet: true,
    };
  },
};
