// From a mistake or a method to the lesson that shows it. A learner's program and a class's tally both lead here.
import type { PackedBoard } from "../engine/cells.ts";
import { largestLesson } from "../engine/ids.ts";
import { fits } from "../engine/limits.ts";
import { Refused } from "../engine/refusal.ts";
import type { Teaching } from "../judge/finding-row.ts";
import { methodSteps } from "../present/lessons/method.ts";
import { boardsOfInput, hasPieces, sampleBoards } from "../problems/boards.ts";
import { parts } from "../problems/words.ts";
import { seekPath, setView } from "../scene/actions.ts";
import type { App } from "./app.ts";
import { onScene, openTab } from "./state/actions.ts";
import { placeBoards } from "./state/input-actions.ts";
import type { Action } from "./state/state.ts";
import { openMethod, study } from "./state/studying.ts";

/** Among the four questions. Only a board with pieces has steps that go wrong. The first says what a cell holds. */
function stepOf(teaching: Teaching, board: PackedBoard): number {
  const step = methodSteps.findIndex(([part, flaw]) => teaching === (flaw === "none" ? part : flaw));
  const [part] = methodSteps[step] ?? methodSteps[0];
  return hasPieces(board) ? Math.max(step, 0) : parts.indexOf(part);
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

/** On the last case of `input`, or else on the board in view. One that is too large to follow gives way to the sample. */
export function lessonOn(app: App, teaching: Teaching, input?: string): Action[] {
  const { scene } = app;
  const given = lastBoardOf(app, input);
  const board = given ?? scene.board;
  const [own, sample] = [given ? [placeBoards([given])] : [], placeBoards(sampleBoards(scene.problem))];
  if (teaching === "best-path")
    return [...own, openTab("explore"), onScene(setView("path")), onScene(seekPath(1n))];
  if (teaching === "table") return [sample, study("pull")];
  if (teaching === "memo" && hasPieces(board)) return [sample, study("memo")];
  if (teaching === "range" && hasPieces(board)) return [...own, study("pull", "type")];
  return [
    ...(fits(board.target, largestLesson) ? own : [sample]),
    study("pull"),
    openMethod(BigInt(stepOf(teaching, board))),
  ];
}
