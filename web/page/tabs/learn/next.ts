// After the lessons: exercises on the board, and the problems to solve next.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../element/controls.ts";
import { freeBoard, horseBoard, type PackedBoard, sameCell } from "../../../engine/cells.ts";
import { countPaths } from "../../../engine/counting.ts";
import type { Engine } from "../../../engine/engine.ts";
import { rememberLast } from "../../../engine/remember.ts";
import { lessonOf } from "../../../present/lessons/lessons.ts";
import type { Source } from "../../../present/source.ts";
import { blockerAt } from "../../../problems/blocking.ts";
import { offeringOf } from "../../../problems/offering.ts";
import { seekStep, setView } from "../../../scene/actions.ts";
import type { App } from "../../app.ts";
import { revealBoard } from "../../focus.ts";
import { onScene } from "../../state/actions.ts";
import { lendBoard } from "../../state/input-actions.ts";
import { slice } from "../../state/slice.ts";
import { study } from "../../state/studying.ts";
import { nextWords } from "./next-words.ts";
import { onwardList, writeOffer } from "./onward.ts";

interface Exercise {
  /** What it starts from. If there is a horse, only that may move. */
  readonly board: PackedBoard;
  /** The count to reach, with A and B free. */
  readonly goal: string;
}

const exercises: Record<keyof (typeof nextWords)["zh"]["exercises"], Exercise> = {
  free: { board: freeBoard([2, 2]), goal: "35" },
  narrow: { board: horseBoard(4, 4, 4, 0), goal: "2" },
  shut: { board: horseBoard(4, 4, 0, 3), goal: "0" },
};

/** Past the end of any table, so that it stays full however B is dragged. */
const lastStep = 9999n;

type ExerciseId = keyof typeof exercises;

/** The exercise that was last begun. */
const practice = slice<{ begun?: ExerciseId }>("practice", {});

function isFair({ board: given }: Exercise, board: PackedBoard): boolean {
  return (
    board.walls.length === 0 &&
    board.horses.length === given.horses.length &&
    (given.horses.length === 0 || sameCell(board.target, given.target))
  );
}

const countOf = rememberLast((engine: Engine, board: PackedBoard) => countPaths(engine, board));

function isSolved(exercise: Exercise, board: PackedBoard, engine: Engine): boolean {
  const areEndsFree = !blockerAt(board, [0, 0]) && !blockerAt(board, board.target);
  return isFair(exercise, board) && areEndsFree && countOf(engine, board) === exercise.goal;
}

const withTask = rememberLast(
  (lesson: Source, id: ExerciseId, isDone: boolean): Source => ({
    ...lesson,
    present(request) {
      const words = nextWords[request.language];
      const content = lesson.present(request);
      const sentences = [...(isDone ? [`<b>${words.done}</b>`] : []), words.exercises[id]];
      return content.question ? content : { ...content, sentences, sum: undefined };
    },
  }),
);

/** The lesson, with the exercise for its sentence: on a phone, only that is in sight of the board. */
export function exerciseSource({ state, scene }: App, engine: Engine): Source | undefined {
  const { begun } = practice.read(state);
  const lesson = lessonOf(scene);
  if (!begun || !lesson || !isFair(exercises[begun], scene.board)) return undefined;
  return withTask(lesson, begun, isSolved(exercises[begun], scene.board, engine));
}

export function nextTopic(app: App, engine: Engine): TemplateResult {
  const words = nextWords[app.language];
  const exerciseView = ([id, task]: [string, string]): TemplateResult => {
    const begun = id as ExerciseId;
    const exercise = exercises[begun];
    const begin = (): void => {
      app.dispatch(
        study("pull", "next"),
        lendBoard(exercise.board),
        onScene(seekStep(lastStep)),
        // The task is to reach a count, so the count must show.
        onScene(setView("counts")),
        practice.set({ begun }),
      );
      revealBoard();
    };
    return html`<li>${task} ${button(words.begin, begin)} <b class="solved" role="status">${begun === practice.read(app.state).begun && isSolved(exercise, app.scene.board, engine) ? words.done : ""}</b></li>`;
  };
  const practising = html`<h2>${words.practise}</h2><ol class="listed">${Object.entries(words.exercises).map(exerciseView)}</ol>`;
  return html`${writeOffer(app)}${offeringOf(app.scene.board).isOpenEnded ? practising : nothing}${onwardList(app)}`;
}
