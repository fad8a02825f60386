// What each problem offers beside its recurrence. The rest of the page reads this, and does not ask which problem it has.
import { horseBoard, type PackedBoard } from "../engine/cells.ts";
import { known } from "../engine/engine.ts";
import { type Lesson, largestSide, type ProblemId, problemRules } from "../engine/ids.ts";
import { problemOf } from "./boards.ts";
import { readValues } from "./values.ts";

export type View = "counts" | "through" | "path" | "bare";
export type Preset = "edge" | "overflow" | "start" | "target" | "outside";
type Range = readonly [low: number, high: number];

/** They need a queue, or mathematics that a beginner has not met. */
export const advancedLessons: readonly Lesson[] = ["bfs", "formula"];

export interface Offering {
  /** It opens on the first. Where a path has a total, `path` shows the best one. */
  readonly views: readonly [View, ...View[]];
  /** The lessons that everyone takes, in order, and those for whoever wants more. */
  readonly road: readonly [Lesson, ...Lesson[]];
  readonly further: readonly Lesson[];
  /** The folder of web/listings that has its programs. */
  readonly listings: ProblemId;
  /** The fields of a link that not every problem has. */
  readonly fields: readonly ("values" | "target" | "horses" | "walls" | "number" | "mod" | "mistake")[];
  /** How far each kind of piece may be moved. */
  readonly reach: Readonly<Record<"target" | "horses", Range>>;
  /** Whether its board may go past its statement: any size, walls, more horses, a modulus, and further formats. */
  readonly isOpenEnded?: boolean;
  /** Whether the catalogue of mistakes has models of its programs. */
  readonly hasCatalogue?: boolean;
  /** A board on which every flaw of the four questions changes the answer, if the sample is not one. */
  readonly telling?: PackedBoard;
  /** A board on which a search times out, if a large free one is not the one to show. */
  readonly slow?: PackedBoard;
  /** Whether its limits are so small that a search passes. */
  readonly allowsSearch?: boolean;
  /** A board whose answer outgrows each type. */
  readonly overflowing?: Readonly<Record<"int32" | "int64", PackedBoard>>;
  /** Whether an answer within its statement outgrows a long long. */
  readonly needsBigIntegers?: boolean;
  /** Boards to try, beside its sample. */
  readonly presets?: Readonly<Partial<Record<Preset, PackedBoard>>>;
}

const boardFrom = (problem: ProblemId, values: string): PackedBoard => known(readValues(problem, values));

function usual(problem: ProblemId): Offering {
  const { combine, sides, numbers } = problemRules[problem];
  return {
    views: combine === "sum" ? ["counts", "bare"] : ["path", "counts", "bare"],
    road: ["dfs", "memo", "pull"],
    further: [],
    listings: problem,
    fields: ["values"],
    reach: { target: sides, horses: numbers },
  };
}

const withHorse = {
  views: ["counts", "through", "path", "bare"],
  road: ["enumerate", "dfs", "memo", "pull"],
  further: ["push", "padded", "rolling", "bfs", "formula"],
  listings: "pawn",
  fields: ["target", "horses", "number", "mod", "mistake"],
  hasCatalogue: true,
} as const;

export const offerings: Readonly<Record<ProblemId, Offering>> = {
  pawn: {
    ...withHorse,
    fields: [...withHorse.fields, "walls"],
    reach: { target: [0, largestSide], horses: [0, largestSide] },
    isOpenEnded: true,
    telling: horseBoard(4, 5, 1, 4),
    slow: horseBoard(20, 20, 4, 0),
    overflowing: { int32: horseBoard(20, 20, 4, 0), int64: horseBoard(36, 36, 4, 0) },
    presets: {
      edge: horseBoard(4, 5, 1, 4),
      overflow: horseBoard(20, 20, 4, 0),
      start: horseBoard(4, 4, 1, 2),
      target: horseBoard(4, 4, 3, 2),
      outside: horseBoard(3, 3, 4, 0),
    },
  },
  pawn15: {
    ...usual("pawn15"),
    ...withHorse,
    telling: { ...horseBoard(4, 5, 1, 4), problem: "pawn15" },
    allowsSearch: true,
  },
  peanuts: usual("peanuts"),
  toll: { ...usual("toll"), telling: boardFrom("toll", "3 4 6 8/2 5 7 15/6 8 9 18/10 11 12 19") },
  triangle: { ...usual("triangle"), further: ["upward"] },
  grid: { ...usual("grid"), telling: boardFrom("grid", "0 0 1 0/0 0 0 0/0 0 0 0") },
  stairs: {
    ...usual("stairs"),
    fields: ["values", "number"],
    overflowing: { int32: boardFrom("stairs", "46"), int64: boardFrom("stairs", "92") },
    needsBigIntegers: true,
  },
};

export const offeringOf = (board: PackedBoard): Offering => offerings[problemOf(board)];
