// Every way in which a scene changes.
import {
  type Cell,
  type Cells,
  cellOf,
  indexOfCell,
  type PackedBoard,
  type Piece,
  sameCell,
} from "../engine/cells.ts";
import type { Fault, NumberType } from "../engine/engine.ts";
import { type Lesson, largestLesson } from "../engine/ids.ts";
import { addsNumbers, fitsLesson, hasCell, problemOf } from "../problems/boards.ts";
import { offeringOf, type View } from "../problems/offering.ts";
import { newQuiz, type Quiz, type Scene } from "./scene.ts";

export type SceneAction = (scene: Scene) => Scene;

function set(part: Partial<Scene>): SceneAction {
  return (scene) => ({ ...scene, ...part });
}

export function selectCell(cell: Cell | undefined): SceneAction {
  return (scene) => ({ ...scene, cell: cell && hasCell(scene.board, cell) ? cell : undefined });
}

/** A new board is a new question: what was uncovered is covered again. */
export function setBoard(board: PackedBoard): SceneAction {
  return (scene) => {
    if (board === scene.board) return scene;
    const isAsking = scene.quiz && scene.quiz.outcome !== "solved" && fitsLesson(board);
    const quiz = isAsking ? newQuiz : undefined;
    const cell = scene.view === "bare" && !addsNumbers(board) ? undefined : scene.cell;
    return selectCell(cell)({ ...scene, problem: problemOf(board), board, uncovered: [], quiz });
  };
}

/** An author's attributes replace the scene. Their `cell` stays selected, if it is on the board. */
export function replaceScene(next: Scene): SceneAction {
  return (scene) => {
    const quiz = next.lesson === scene.lesson ? next.quiz : undefined;
    const uncovered = next.view === scene.view ? next.uncovered : [];
    return selectCell(next.cell)(setBoard(next.board)({ ...next, board: scene.board, quiz, uncovered }));
  };
}

/** In a lesson, B stops at the largest board that a lesson takes. */
function reachOf(piece: Piece, { board, lesson }: Scene): readonly [low: number, high: number] {
  const [low, high] = offeringOf(board).reach[piece === "target" ? piece : "horses"];
  return [low, piece === "target" && lesson && fitsLesson(board) ? Math.min(high, largestLesson) : high];
}

export function movePiece(piece: Piece, [x, y]: Cell): SceneAction {
  return (scene) => {
    const { board } = scene;
    const [least, most] = reachOf(piece, scene);
    const cell: Cell = [Math.max(least, Math.min(x, most)), Math.max(least, Math.min(y, most))];
    if (sameCell(cellOf(board, piece), cell)) return scene;
    if (piece === "target") return setBoard({ ...board, target: cell })(scene);
    const horses = board.horses.slice();
    horses.set(cell, 2 * piece);
    return setBoard({ ...board, horses })(scene);
  };
}

/** Not in the bare view, where selecting a cell uncovers it. */
export function selectPiece(piece: Piece): SceneAction {
  return (scene) => (scene.view === "bare" ? scene : selectCell(cellOf(scene.board, piece))(scene));
}

function toggled(cells: Cells, [x, y]: Cell): Cells {
  if (indexOfCell(cells, [x, y]) >= 0) {
    return cells.filter((_, i) => cells[i - (i % 2)] !== x || cells[i - (i % 2) + 1] !== y);
  }
  const more = new Int32Array(cells.length + 2);
  more.set(cells);
  more.set([x, y], cells.length);
  return more;
}

/** Removes the horse or wall on a cell, or adds one if there is none, where the problem allows that. */
export function togglePiece(kind: "horses" | "walls", cell: Cell): SceneAction {
  return (scene) => {
    const { board } = scene;
    return offeringOf(board).isOpenEnded
      ? setBoard({ ...board, [kind]: toggled(board[kind], cell) })(scene)
      : scene;
  };
}

export const clearWalls: SceneAction = (scene) =>
  setBoard({ ...scene.board, walls: new Int32Array() })(scene);

/** A second click on a cell, or one beside the board, selects nothing. */
export function toggleSelection(cell: Cell): SceneAction {
  return (scene) => selectCell(sameCell(cell, scene.cell) ? undefined : cell)(scene);
}

export function uncover(cell: Cell): SceneAction {
  return (scene) => {
    if (!hasCell(scene.board, cell)) return selectCell(undefined)(scene);
    return {
      ...scene,
      cell,
      uncovered: [...scene.uncovered.filter((other) => !sameCell(other, cell)), cell],
    };
  };
}

export function setView(view: View): SceneAction {
  return (scene) => ({ ...scene, view, uncovered: [], cell: view === "bare" ? undefined : scene.cell });
}

export const seekPath = (path: bigint): SceneAction => set({ path });
export const setNumber = (number: NumberType): SceneAction => set({ number });
export const setModulus = (mod: number | undefined): SceneAction => set({ mod });
export const showMistake = (mistake: readonly Fault[]): SceneAction => set({ mistake, cell: undefined });

export function openLesson(lesson: Lesson): SceneAction {
  return set({ lesson, step: 0n, quiz: undefined, number: "exact", mod: undefined, mistake: [] });
}

/** A quiz goes on, and asks about the new cell. */
export function seekStep(step: bigint): SceneAction {
  return (scene) => ({
    ...scene,
    step,
    quiz: scene.quiz?.outcome === "solved" ? undefined : scene.quiz && newQuiz,
  });
}

export const beginQuiz = (step: bigint): SceneAction => set({ step, quiz: newQuiz });
export const endQuiz: SceneAction = set({ quiz: undefined });

export function typeGuess(guess: string): SceneAction {
  return (scene) => ({ ...scene, quiz: scene.quiz && { ...scene.quiz, guess } });
}

/** `step` is the one to ask about next. A wrong guess stays in its field. */
export function markGuess(outcome: Quiz["outcome"], step: bigint): SceneAction {
  return (scene) => {
    const { guess, misses } = scene.quiz ?? newQuiz;
    const quiz = outcome === "wrong" ? { outcome, guess, misses: misses + 1 } : { ...newQuiz, outcome };
    return { ...scene, step, quiz };
  };
}
