// Where a path has a total: the cells' own numbers, with the best path through them and a greedy walk beside it.
import type { CellNumbers } from "../../board/presentation.ts";
import type { PackedBoard } from "../../engine/cells.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Walk } from "../../engine/ids.ts";
import { rememberLast } from "../../engine/remember.ts";
import { caseOfBoard, problemOf, rowsOf, rulesOf } from "../../problems/boards.ts";
import { seekPath, setView } from "../../scene/actions.ts";
import { bilingual } from "../../text/language.ts";
import { shuffle, waysToChange } from "../changing.ts";
import { type Content, type Request, revealLabel, type Source } from "../source.ts";

const walkWords = bilingual(
  {
    legends: {
      plain: { main: "格子里是题目给的数" },
      best: { main: "格子里是题目给的数；绿线：最好的路线", still: "格子里是题目给的数；实线：最好的路线" },
      greedy: { main: "绿线：最好的路线；红色虚线：贪心的路线", still: "实线：最好的路线；虚线：贪心的路线" },
    },
    best: (total: number) => `沿着这条线走，一共是 <b>${total}</b>，没有更好的路线了。`,
    hidden: "答案藏起来了。先自己找一找：哪条路线最好？",
    tooLarge: "棋盘太大，不画表格，答案仍然是精确的。",
    tryGreedy: { max: "每步都挑大的，行不行？", min: "每步都挑小的，行不行？" },
    greedyLoses: (greedy: number, best: number) =>
      `只看眼前的一步，叫<b>贪心</b>。像虚线这样走，得到 <b>${greedy}</b>；最好的路线却是 <b>${best}</b>。`,
    greedyTies: (total: number) =>
      `只看眼前的一步，叫<b>贪心</b>。在这个棋盘上它碰巧也得到 <b>${total}</b>，换一个就不一定了。`,
    trap: "换一个贪心会输的棋盘",
    hideGreedy: "收起贪心的路线",
  },
  {
    legends: {
      plain: { main: "The input's numbers" },
      best: {
        main: "The input's numbers; green line: the best path",
        still: "The input's numbers; the line: the best path",
      },
      greedy: {
        main: "Green line: the best path; red dashes: the greedy one",
        still: "Line: the best path; dashes: the greedy one",
      },
    },
    best: (total) => `The line adds up to <b>${total}</b>, and no path does better.`,
    hidden: "The answer is hidden. Look for yourself: which path is best?",
    tooLarge: "A board this large shows no table, but the answer is still exact.",
    tryGreedy: { max: "Why not always step to the larger?", min: "Why not always step to the smaller?" },
    greedyLoses: (greedy, best) =>
      `Looking only one step ahead is called <b>greedy</b>. The dashes get <b>${greedy}</b> that way, and the best path gets <b>${best}</b>.`,
    greedyTies: (total) =>
      `Looking only one step ahead is called <b>greedy</b>. Here it gets <b>${total}</b> too, by luck.`,
    trap: "Use a board where it loses",
    hideGreedy: "Hide the greedy path",
  },
);

/** A large board takes a while, and is drawn again at every pan. */
const remembered = (isGreedy: boolean): ((engine: Engine, board: PackedBoard) => Walk) =>
  rememberLast((engine: Engine, board: PackedBoard) =>
    engine.walk(problemOf(board), caseOfBoard(board), isGreedy),
  );

export const walkOn = remembered(false);
const greedyWalkOn = remembered(true);

/** There may be a million, so it makes no object for each. */
function ownNumbers({ scene: { board }, window: { first, last }, withText }: Request): CellNumbers {
  const rows = rowsOf(board).slice(first[0], last[0] + 1);
  const columns = last[1] - first[1] + 1;
  const shades = new Uint8Array(rows.length * columns);
  const texts = withText ? Array<string>(shades.length).fill("") : undefined;
  const largest = board.numbers?.reduce((a, b) => Math.max(a, b), 1) ?? 1;
  for (const [x, row] of rows.entries()) {
    row.subarray(first[1], last[1] + 1).forEach((number, y) => {
      // Pale, so that a path shows on it.
      shades[x * columns + y] = 2 + (120 * number) / largest;
      if (texts) texts[x * columns + y] = `${number}`;
    });
  }
  return { texts, shades, wrong: new Uint8Array(shades.length), areOwn: true };
}

/** Path 0 is the best, and any later one puts the greedy walk beside it. */
function aboutWalks({ engine, scene, language }: Request): Omit<Content, "cells"> {
  const words = walkWords[language];
  const best = walkOn(engine, scene.board);
  if (scene.path === 0n) {
    const label = words.tryGreedy[rulesOf(scene.board).combine === "min" ? "min" : "max"];
    return {
      path: best.cells,
      legend: words.legends.best,
      sentences: [...(scene.view === "path" ? [] : [words.tooLarge]), words.best(best.total)],
      offer: { label, action: seekPath(1n) },
    };
  }
  const greedy = greedyWalkOn(engine, scene.board);
  const loses = greedy.total !== best.total;
  return {
    path: best.cells,
    rival: greedy.cells,
    legend: words.legends.greedy,
    sentences: [loses ? words.greedyLoses(greedy.total, best.total) : words.greedyTies(best.total)],
    offer: loses
      ? { label: words.hideGreedy, action: seekPath(0n) }
      : { label: words.trap, action: shuffle(engine, 1), changesBoard: true },
  };
}

function ownView(about: (request: Request) => Omit<Content, "cells">): Source {
  return {
    present: (request) => ({
      ...about(request),
      cells: ownNumbers(request),
      focus: request.scene.cell,
      dials: waysToChange(request).dials,
    }),
  };
}

export const walks = ownView(aboutWalks);

export const unwalked: Source = {
  ...ownView(({ language }) => ({
    legend: walkWords[language].legends.plain,
    sentences: [],
    invitation: walkWords[language].hidden,
    offer: { label: revealLabel[language], action: setView("path") },
  })),
  isBare: true,
};
