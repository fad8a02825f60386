// The input that shows what a verdict says, and the input that is on the board.
import type { Cell, PackedBoard } from "../../../engine/cells.ts";
import { rememberLast } from "../../../engine/remember.ts";
import { linesOf } from "../../../judge/finding.ts";
import type { Judged } from "../../../judge/judgement.ts";
import { boardsOfInput, inputOfBoards, isWithinStatement, rulesOf } from "../../../problems/boards.ts";
import { type SceneAction, seekStep, selectCell } from "../../../scene/actions.ts";
import type { App } from "../../app.ts";
import { onScene } from "../../state/actions.ts";
import { lendBoards } from "../../state/input-actions.ts";
import type { Action, State } from "../../state/state.ts";

export interface Exhibit {
  readonly input: string;
  /** Whether the verdict has said what the program does there. */
  readonly isFailure: boolean;
  /** The lines and the cell of the fault in hand, if they are known. */
  readonly lines: readonly number[];
  readonly cell: Cell | undefined;
}

/** The failing input or, for a later fault or a program that passes by luck, the finding's own. */
export function exhibitOf(judged: Judged, chosen: number): Exhibit | undefined {
  const failing = judged.report.failure?.input.trim();
  const fault = judged.findings[chosen];
  const own = fault?.input.trim();
  const input = (chosen === 0 ? failing : undefined) ?? own;
  if (input === undefined) return undefined;
  const cell = input === own && fault?.type === "observation" ? fault.cell : undefined;
  return { input, isFailure: input === failing, lines: fault ? linesOf(fault) : [], cell };
}

const inputUpTo = rememberLast((cases: readonly PackedBoard[], chosen: number) => {
  const board = cases[chosen];
  if (!board || !isWithinStatement(board)) return undefined;
  return inputOfBoards(rulesOf(board).mostCases > 1 ? cases.slice(0, chosen + 1) : [board]);
});

/** A run leaves the table of its last case, so the input ends with the one in view. Nothing if a judge would not give it. */
export function inputOnBoard({ input: { present } }: State): string | undefined {
  return inputUpTo(present.cases, present.chosen);
}

/** Past the end of any run, so that it stays the end when a piece is dragged. */
export const toEnd: SceneAction = (scene) => selectCell(undefined)(seekStep(10n ** 9n)(scene));

/** The input is lent to the board. Whoever runs a program wants to see its numbers whole. */
export function showInput({ figure: { engine }, scene, state }: App, input: string | undefined): Action[] {
  const isThere = input?.trim() === inputOnBoard(state) && !state.input.present.refusal;
  const isNew = engine && input !== undefined && !isThere;
  const boards = isNew ? boardsOfInput(engine, scene.problem, input) : [];
  return [...(isNew ? [lendBoards(boards)] : []), onScene((now) => toEnd({ ...now, mod: undefined }))];
}
