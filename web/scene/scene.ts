import { type Cell, horseBoard, type PackedBoard } from "../engine/cells.ts";
import type { Fault, NumberType } from "../engine/engine.ts";
import type { Lesson, ProblemId } from "../engine/ids.ts";
import { defaultProblem } from "../engine/solving.ts";
import type { View } from "../problems/offering.ts";

/** The learner is filling the table of a lesson. */
export interface Quiz {
  /** How their last guess went. After the last cell it is `solved`, and nothing more is asked. */
  readonly outcome: "asked" | "right" | "wrong" | "solved";
  readonly guess: string;
  /** Wrong guesses at this cell. */
  readonly misses: number;
}

export const newQuiz: Quiz = { outcome: "asked", guess: "", misses: 0 };

/** Everything that a link can say. */
export interface Scene {
  /** Always the board's. */
  readonly problem: ProblemId;
  readonly board: PackedBoard;
  readonly view: View;
  /** The selected cell. */
  readonly cell: Cell | undefined;
  /** The cells that have been clicked in the bare view. */
  readonly uncovered: readonly Cell[];
  /** From 0. Past the end means the last, here and for `step`. */
  readonly path: bigint;
  readonly lesson: Lesson | undefined;
  readonly step: bigint;
  readonly quiz: Quiz | undefined;
  readonly number: NumberType;
  readonly mod: number | undefined;
  readonly mistake: readonly Fault[];
}

export const defaultScene: Scene = {
  problem: defaultProblem,
  board: horseBoard(6, 6, 3, 3),
  view: "counts",
  cell: undefined,
  uncovered: [],
  path: 0n,
  lesson: undefined,
  step: 0n,
  quiz: undefined,
  number: "exact",
  mod: undefined,
  mistake: [],
};
