// The idea behind a finding: which of the four questions it belongs to, and which known mistake it is.
import { controlledCells } from "../board/blocking.ts";
import { boardOfInput, type Cell, type PackedBoard, sameCell } from "../engine/cells.ts";
import type { Fault } from "../engine/engine.ts";
import { type FindingKind, type Mistake, type ProblemId, problemRules } from "../engine/ids.ts";
import type { Part } from "../problems/words.ts";
import type { Finding } from "./finding.ts";
import { withTwins } from "./fixes.ts";
import type { Judged } from "./judgement.ts";

/** Each idea, and the question that it answers. Some are about C++ or the judge, and answer none. */
export const questions = {
  reading: undefined,
  marks: "boundary",
  "own-cell": "boundary",
  blocked: "boundary",
  "cut-off": "boundary",
  seed: "boundary",
  given: "boundary",
  "off-board": "boundary",
  afresh: "boundary",
  "last-step": "transition",
  modulus: "transition",
  "sources-first": "order",
  "every-cell": "order",
  once: "order",
  repeats: "state",
  memo: "state",
  marker: "state",
  range: "state",
  answer: "state",
  arrays: undefined,
  ending: undefined,
  printing: undefined,
  language: undefined,
  slip: undefined,
} as const satisfies Record<string, Part | undefined>;

export type Idea = keyof typeof questions;

const usualIdeas: Record<FindingKind, Idea> = {
  "unused-comparison": "language",
  "unused-result": "language",
  "assigning-test": "language",
  "empty-body": "language",
  "comma-in-reading": "reading",
  "comma-in-format": "reading",
  "scanf-argument": "reading",
  "unsynced-streams": "language",
  "swallowed-line": "language",
  "missing-return": "language",
  "huge-array": "arrays",
  "plain-search": "repeats",
  "plain-queue": "repeats",
  "memo-ignored": "memo",
  "memo-unset": "memo",
  "no-return": "language",
  "going-back": "last-step",
  "endless-recursion": "ending",
  "endless-loop": "ending",
  "endless-input": "reading",
  "out-of-bounds": "arrays",
  "small-array": "arrays",
  "narrow-variable": "range",
  "big-integers": "range",
  "run-together": "printing",
  "off-board": "off-board",
  uninitialised: "language",
  uncleared: "afresh",
  "divided-by-zero": "language",
  "exit-status": "language",
  "input-order": "reading",
  "no-output": "printing",
  "extra-output": "printing",
  misprinted: "printing",
  "wrong-output": "answer",
  "wrong-result": "answer",
  "marker-printed": "marker",
  "marker-added": "marker",
  unmarked: "marks",
  "wrongly-marked": "marks",
  "marks-misplaced": "marks",
  "mark-erased": "marks",
  "blocked-counted": "blocked",
  "blocked-walked": "blocked",
  "no-seed": "seed",
  skipped: "every-cell",
  overwritten: "once",
  "constant-count": "given",
  "wrong-source": "last-step",
  stale: "blocked",
  "read-early": "sources-first",
  "missing-source": "last-step",
  unreduced: "modulus",
  "wrong-count": "last-step",
  "wrong-answer": "slip",
};

const start: Cell = [0, 0];

/** Only a problem with a horse has a catalogue, and cells that the input does not spell. */
function boardOf({ input }: Finding, problem: ProblemId): PackedBoard | undefined {
  return problemRules[problem].shape === "piece" ? boardOfInput(input) : undefined;
}

const isHorse = (cell: Cell | undefined, { horses: [x = -1, y = -1] }: PackedBoard): boolean =>
  sameCell(cell, [x, y]);

/** The controlled cell that stands before the finding's, along row 0 or column 0. */
export function cutOffBy(finding: Finding, problem: ProblemId): Cell | undefined {
  const [board, [x, y] = start] = [boardOf(finding, problem), finding.cell];
  if (!board || (x > 0 && y > 0)) return undefined;
  return controlledCells(board).find(([a, b]) => a >= 0 && b >= 0 && a <= x && b <= y && a + b < x + y);
}

export function ideaOf(finding: Finding, problem: ProblemId): Idea {
  const { kind, cell } = finding;
  const [idea, board] = [usualIdeas[kind], boardOf(finding, problem)];
  const isValue = kind === "wrong-count" || kind === "overwritten" || kind === "constant-count";
  if (isValue && sameCell(cell, start)) return "seed";
  if (idea === "given" && cutOffBy(finding, problem)) return "cut-off";
  return kind === "unmarked" && board && isHorse(cell, board) ? "own-cell" : idea;
}

type Sign = (finding: Finding, board: PackedBoard) => boolean;

const is =
  (kinds: readonly FindingKind[], where: (cell: Cell, board: PackedBoard) => boolean = () => true): Sign =>
  ({ kind, cell = [-1, -1] }, board) =>
    kinds.includes(kind) && where(cell, board);

const missesJump = is(["unmarked"], (cell, board) => !isHorse(cell, board));
const isTooNarrow = is(["narrow-variable", "misprinted"]);

/** How each mistake of the catalogue shows in a finding. */
const signs: Record<Mistake, Sign> = {
  "start-unchecked": is(["blocked-counted", "blocked-walked"], (cell) => sameCell(cell, start)),
  "target-unchecked": is(["blocked-counted", "blocked-walked"], (cell, { target }) => sameCell(cell, target)),
  "edge-ones": is(["constant-count", "blocked-counted"], (cell) => cell.includes(0)),
  "horse-ignored": is(["blocked-counted", "blocked-walked", "unmarked"]),
  "marker-printed": is(["marker-printed"]),
  "bounds-swapped": is(["skipped", "wrong-output"]),
  "origin-overwritten": is(["no-seed", "overwritten"]),
  "row-wrap": is(["out-of-bounds"]),
  "own-cell-unmarked": is(["unmarked", "blocked-counted", "blocked-walked"], isHorse),
  "jump-missing": missesJump,
  "guard-off-by-one": is(["unmarked"]),
  "guard-swapped": is(["unmarked"]),
  "horse-swapped": is(["input-order", "unmarked", "wrongly-marked", "marks-misplaced"]),
  "sizes-as-cells": is(["skipped", "wrong-output"]),
  "array-too-small": is(["small-array"]),
  "plain-search": is(["plain-search", "plain-queue"]),
  "memo-forgets-zero": is(["memo-ignored"]),
  int32: isTooNarrow,
  uint32: isTooNarrow,
  int64: isTooNarrow,
  double: isTooNarrow,
};

/** These can be only one mistake, whatever else the program gets wrong. */
const plainly: readonly Mistake[] = ["plain-search", "array-too-small", "marker-printed", "int32"];

export interface Known {
  readonly fault: Fault;
  /** Whether the program's outputs prove it. Otherwise it serves only as an example. */
  readonly isConfirmed: boolean;
}

/** The catalogue's mistake that the finding is a case of. */
export function knownAs(finding: Finding, { problem, report }: Judged): Known | undefined {
  const board = boardOf(finding, problem);
  if (!board) return undefined;
  const shows = ({ id }: Fault): boolean => signs[id](finding, board);
  const suspect = withTwins(report.suspects[0] ?? []).find(shows);
  const fault = suspect ?? plainly.map((id) => ({ id, variant: 0 })).find(shows);
  return fault && { fault, isConfirmed: suspect !== undefined && report.confirmed };
}
