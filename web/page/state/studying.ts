// Which lesson is open, and what stands beside it. Any tab may send the learner there.
import type { PackedBoard } from "../../engine/cells.ts";
import type { NumberType } from "../../engine/engine.ts";
import type { Lesson, ProblemId } from "../../engine/ids.ts";
import { rememberLast } from "../../engine/remember.ts";
import type { Version } from "../../listings/listings.ts";
import { fitsLesson, placeInOrder } from "../../problems/boards.ts";
import { offerings } from "../../problems/offering.ts";
import { openLesson, seekStep, setNumber } from "../../scene/actions.ts";
import type { Scene } from "../../scene/scene.ts";
import { onScene, openTab } from "./actions.ts";
import { lendBoard } from "./input-actions.ts";
import { problemSlice, slice } from "./slice.ts";
import { type Action, type State, sceneOf } from "./state.ts";
import { chooseProblem, withOwnBoard } from "./switching.ts";

export type Topic = "gallery" | "listing" | "method" | "tree" | "time" | "type" | "next";

interface Studying {
  /** With no topic, each lesson shows its first. */
  readonly topic: Topic | undefined;
  /** The method has steps of its own, and the lesson's step waits here meanwhile. */
  readonly lessonStep: bigint;
  /** Whether the program has been asked for, while the answer is hidden. */
  readonly showsProgram: boolean;
  /** Of the listings that have it. */
  readonly version: Version;
}

export const studying = problemSlice<Studying>("studying", {
  topic: undefined,
  lessonStep: 0n,
  showsProgram: false,
  version: "cpp",
});

export const showProgram = (showsProgram: boolean): Action => studying.set({ showsProgram });

/** Whether the learner has come from their own program, and has yet to go back. It holds across problems. */
const errand = slice("errand", { isFromProgram: false });

export const isFromProgram = (state: State): boolean => errand.read(state).isFromProgram;

export function comeFromProgram(isFromProgram: boolean): Action {
  return (state) => errand.set({ isFromProgram })(showProgram(false)(state));
}

export function showTopic(topic: Topic | undefined): Action {
  return (state) => {
    const before = studying.read(state);
    const isMethod = topic === "method";
    if (isMethod === (before.topic === "method")) return studying.set({ topic })(state);
    const turned = studying.set({ topic, lessonStep: state.look.step })(state);
    return onScene(seekStep(isMethod ? 0n : before.lessonStep))(turned);
  };
}

/** At the end of the table, on a board whose answer outgrows a type. In exact numbers, that answer is added in columns. */
export function showOverflow(board: PackedBoard, type: NumberType): Action[] {
  const last = BigInt(placeInOrder(board, board.target));
  const version = studying.set({ version: type === "exact" ? "big" : "cpp" });
  return [
    study("pull", "type"),
    lendBoard(board),
    version,
    onScene(setNumber(type)),
    onScene(seekStep(last)),
  ];
}

export function isOnMethod(state: State): boolean {
  const scene = sceneOf(state);
  return scene.lesson === "pull" && fitsLesson(scene.board) && studying.read(state).topic === "method";
}

export function openMethod(step: bigint): Action {
  return (state) => onScene(seekStep(step))(showTopic("method")(state));
}

const atStep = rememberLast(
  (scene: Scene, step: bigint): Scene => (step === scene.step ? scene : { ...scene, step }),
);

/** The scene as a link can say it. The steps of the method, and of a learner's own run, are not a lesson's. */
export function linkedScene(state: State): Scene {
  const scene = sceneOf(state);
  return atStep(scene, isOnMethod(state) ? studying.read(state).lessonStep : scene.lesson ? scene.step : 0n);
}

/** A link says which step of a lesson it means, and nothing of the method. */
export const leaveMethod: Action = studying.set(({ topic }) => ({
  topic: topic === "method" ? undefined : topic,
}));

/** On the reader's own board. */
export function study(lesson: Lesson, topic?: Topic): Action {
  return (state) =>
    studying.set({ topic, lessonStep: 0n })(
      onScene(openLesson(lesson))(openTab("learn")(withOwnBoard(state))),
    );
}

/** At its first lesson. */
export function takeUp(problem: ProblemId): Action {
  return (state) => study(offerings[problem].road[0])(chooseProblem(problem)(state));
}
