// Boards with every edge of the rules, and what is on the board at a step of a lesson.
import { cellsIn, packCells } from "../../../web/engine/cells.ts";
import { shownAt } from "../../support/showing.js";
import { key } from "./plain-lessons.js";

const inputs = ["6 6 3 3", "4 5 1 4", "5 4 4 1", "3 3 4 0", "2 3 9 9", "0 5 9 9", "5 0 9 9", "0 0 5 5"];
const withNoPath = ["4 4 1 2", "4 4 0 0", "4 4 3 2", "4 4 4 4", "0 5 2 2", "0 0 0 0"];

export const boards = [
  ...[...inputs, ...withNoPath].map((input) => {
    const [n, m, ...horse] = input.split(" ").map(Number);
    return { name: input, target: [n, m], horses: [horse], walls: [] };
  }),
  {
    name: "a board cut in two by walls",
    target: [3, 1],
    horses: [],
    walls: [
      [1, 0],
      [2, 1],
    ],
  },
];

export function shownOn({ target, horses, walls }, scene, options) {
  return shownAt(
    { board: { target, horses: packCells(horses), walls: packCells(walls) }, ...scene },
    options,
  );
}

/** By the cell, leaving out those with none. */
export function numbersOn({ window, cells }) {
  const entries = cellsIn(window).map((cell, index) => [key(cell), cells.texts[index]]);
  return Object.fromEntries(
    entries.filter(([, text]) => text !== "").map(([at, text]) => [at, Number(text)]),
  );
}

/** A mark on a word must be that of its side. */
export function miscoloured(text) {
  const sides = { a: /^(-?\d+|上面|above|f\[x-1\]\[y\])$/i, l: /^(-?\d+|左边|(the )?left|f\[x\]\[y-1\])$/ };
  return [...text.matchAll(/<([al])>(.*?)<\/\1>/g)].filter(([, mark, word]) => !sides[mark].test(word));
}
