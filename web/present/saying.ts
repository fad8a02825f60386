// The words that a sentence about one board is made from, whatever its problem.
import type { Cell, PackedBoard } from "../engine/cells.ts";
import { addsNumbers, problemOf } from "../problems/boards.ts";
import { placeOf, slotOf } from "../problems/naming.ts";
import { type Terms, wordsOf } from "../problems/words.ts";
import type { Language } from "../text/language.ts";

export interface Saying extends Terms {
  readonly board: PackedBoard;
  readonly language: Language;
  /** Whether a path has a total. Otherwise paths are counted. */
  readonly adds: boolean;
  place(cell: Cell): string;
  slot(cell: Cell): string;
}

export function sayingOf(board: PackedBoard, language: Language): Saying {
  return {
    ...wordsOf(problemOf(board), language),
    board,
    language,
    adds: addsNumbers(board),
    place: (cell) => placeOf(board, cell, language),
    slot: (cell) => slotOf(board, cell),
  };
}

/** What the numbers on the cells mean. */
export function legendOf({ language, cell }: Saying, meaning: string): string {
  return language === "zh" ? `${cell}上的数：${meaning}` : `Numbers: ${meaning}`;
}
