// From a mistake or a method to the lesson that shows it. A learner's program and a class's tally both lead here.
import type { PackedBoard } from "../engine/cells.ts";
import { Refused } from "../engine/refusal.ts";
import type { Teaching } from "../judge/finding-wording.ts";
import { methodSteps } from "../present/lessons/method.ts";
import { boardsOfInput, firstBoard, fitsLesson, placeInOrder } from "../problems/boards.ts";
import { offeringOf } from "../problems/offering.ts";
import { seekPath, setView } from "../scene/actions.ts";
import type { App } from "./app.ts";
import { onScene, openTab } from "./state/actions.ts";
import { lendBoard } from "./state/input-actions.ts";
import type { Action } from "./state/state.ts";
import { openMethod, showOverflow, study } from "./state/studying.ts";

/** Among the four questions. A flaw that this problem cannot show leads to the question that it is about. */
function stepOf(teaching: Teaching, board: PackedBoard): bigint {
  const steps = methodSteps(board).map(([part, flaw]): string => (flaw === "none" ? part : flaw));
  return BigInt(
    steps.indexOf(steps.includes(teaching) ? teaching : teaching === "range" ? "transition" : "boundary"),
  );
}

/** Nothing for a long input of a stored mark, which has been cut short. */
function lastBoardOf({ figure: { engine }, scene }: App, input: string | undefined): PackedBoard | undefined {
  try {
    return engine && input ? boardsOfInput(engine, scene.problem, input).at(-1) : undefined;
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

/** On the last case of `input`, or else on the board in view. One that is too large to follow, or too small to show anything, gives way to the sample. */
export function lessonOn(app: App, teaching: Teaching, input?: string): Action[] {
  const board = lastBoardOf(app, input) ?? app.scene.board;
  const sample = firstBoard(app.scene.problem);
  const { overflowing, needsBigIntegers } = offeringOf(board);
  if (teaching === "best-path")
    return [openTab("explore"), lendBoard(board), onScene(setView("path")), onScene(seekPath(1n))];
  if (teaching === "memo") return [study("memo"), lendBoard(sample)];
  if (teaching === "range" && overflowing)
    return needsBigIntegers
      ? showOverflow(overflowing.int64, "exact")
      : showOverflow(overflowing.int32, "int32");
  const isTelling = fitsLesson(board) && placeInOrder(board, board.target) >= 3;
  return [study("pull"), lendBoard(isTelling ? board : sample), openMethod(stepOf(teaching, board))];
}
