// From a lesson's definition to a source for the board.
import { type Marks, unknown } from "../../board/presentation.ts";
import type { Cell, PackedBoard } from "../../engine/cells.ts";
import { known } from "../../engine/engine.ts";
import type { Frames, Lesson } from "../../engine/ids.ts";
import { hasCell, holdsAnswer, isPyramid, placeInOrder, rulesOf } from "../../problems/boards.ts";
import { seekStep } from "../../scene/actions.ts";
import { ends, mostDigits } from "../../text/figures.ts";
import { bilingual, type Language } from "../../text/language.ts";
import { numbersOf, viewWindow } from "../cells.ts";
import { type Saying, sayingOf } from "../saying.ts";
import type { Content, Request, Source } from "../source.ts";
import { typeNames, workingWords } from "../working.ts";
import { type Asking, isAsking, quizzed } from "./quiz.ts";

interface AnyFrame {
  readonly event: string;
  readonly cell: Cell;
}

export interface LessonWords<Frame extends AnyFrame> {
  readonly name: string;
  readonly legend: (say: Saying) => string;
  /** One sentence for each event. */
  readonly events: Record<Frame["event"], (frame: Frame, say: Saying) => string>;
  /** What is said after the last step, if there are paths. */
  readonly finished?: (answer: string, say: Saying) => string;
  /** What the lesson leaves open, for the next to answer. */
  readonly question?: string;
}

export interface Definition<Frame extends AnyFrame> {
  readonly words: Record<Language, LessonWords<Frame>>;
  /** A step lights the lines of web/listings that are tagged with its event, or with one of these. */
  tags?(frame: Frame): string[];
  /** What is drawn besides the numbers and the frame's cell, and the arithmetic. */
  show(frame: Frame, say: Saying): Marks & Pick<Content, "sum" | "added">;
  /** The figures that tell the answer, in a step on a cell that holds it. */
  readonly telling: readonly (keyof Frame)[];
  readonly border?: number;
  /** Whether its numbers are about the rest of the way, so that the answer is at the start. */
  readonly isOnward?: boolean;
  /** What a step is, where the board can make use of that: a click goes to a cell's step. */
  readonly stepIs?: "cell" | "path";
  /** Its program walks every path, and so times out on a judge. */
  readonly isSearch?: boolean;
  /** Set if the learner can fill the table themselves. `held` gives a count as the board shows it. */
  readonly quiz?: (frame: Frame, say: Saying, held: (count: string) => string) => Asking;
}

/** A lesson with its frames put away, so that all of them are of one type. */
export interface LessonSource extends Source, Pick<Definition<never>, "stepIs" | "isSearch"> {
  readonly words: Record<Language, Pick<LessonWords<never>, "name" | "question">>;
  readonly hasQuiz: boolean;
}

export const lessonWords = bilingual(
  {
    startBlocked: () => "起点 A 不能走，卒不能出发，所以一条路径也没有。",
    finished: (answer: string) => `做完了，答案是 <b>${answer}</b>。`,
    bestOfRow: (answer: string) => `做完了。答案是最后一行里最大的那个：<b>${answer}</b>。`,
    searched: (answer: string, { start }: Saying) =>
      `再没有别的路可试，一路退回${start}，答案是 <b>${answer}</b>。`,
    foundOverflows: (type: string, held: string) => `找到的路径条数用 ${type} 会溢出，变成 <b>${held}</b>。`,
    hidden: "做完了，答案藏起来了。",
    noPath: ({ end }: Saying) => `做完了：没有路径能走到${end}，答案是 <b>0</b>。`,
  },
  {
    startBlocked: () => "A is blocked, so the pawn cannot start and there is no path.",
    finished: (answer) => `Done: the answer is <b>${answer}</b>.`,
    bestOfRow: (answer) => `Done: the answer is the largest in the last row, which is <b>${answer}</b>.`,
    searched: (answer, { start }) =>
      `Nothing is left to try, so the search backs up to ${start}. The answer is <b>${answer}</b>.`,
    foundOverflows: (type, held) => `The count of paths found overflows ${type}, to <b>${held}</b>.`,
    hidden: "Done, and the answer is hidden.",
    noPath: ({ end }) => `Done: no path reaches ${end}, so the answer is <b>0</b>.`,
  },
);

function ending<Frame extends AnyFrame>(
  { words, isOnward }: Definition<Frame>,
  say: Saying,
  answer: string,
): string {
  const { noPath, bestOfRow, finished } = lessonWords[say.language];
  if (answer === "0" && !say.adds && rulesOf(say.board).modulus === 0) return noPath(say);
  const usual = isPyramid(say.board) && !isOnward ? bestOfRow : finished;
  return (words[say.language].finished ?? usual)(ends(answer, mostDigits), say);
}

function presentStep<Frame extends AnyFrame>(
  id: Lesson,
  definition: Definition<Frame>,
  request: Request,
): Content {
  const { engine, scene, language, isMasked } = request;
  const { isOnward = false, isSearch, telling } = definition;
  const say = sayingOf(scene.board, language);
  const step = known(engine.step(scene.board, viewWindow(request), id, `${scene.step}`));
  const { cells, answer, overflow } = step.view;
  const frame = step.frame as AnyFrame as Frame;
  const event: Frame["event"] = frame.event;
  const position = { index: BigInt(step.view.index), total: BigInt(step.view.total) };
  const isLast = position.index === position.total - 1n;

  const { events, legend } = definition.words[language];
  const isSecret = isMasked && holdsAnswer(scene.board, frame.cell, isOnward);
  const told = isSecret ? { ...frame, ...Object.fromEntries(telling.map((name) => [name, unknown])) } : frame;
  const sentences = [events[event](told, say)];
  const overflows = isSearch ? lessonWords[language].foundOverflows : workingWords[language].overflow;
  if (overflow) sentences.push(overflows(typeNames[scene.number], overflow));
  if (isLast) sentences.push(isMasked ? lessonWords[language].hidden : ending(definition, say, answer));

  const content: Content = {
    ...definition.show(told, say),
    cells: numbersOf(cells),
    focus: frame.cell,
    legend: { main: legend(say), wrong: workingWords[language].overflowed },
    sentences,
    player: { of: "steps", ...position, countsPaths: definition.stepIs === "path" },
    lit: [event, ...(definition.tags?.(frame) ?? []), ...(isLast ? ["answer"] : [])],
    isDiscreet: true,
    isOnward,
  };
  if (!definition.quiz) return content;
  const held = (exact: string): string =>
    scene.number === "exact" ? exact : engine.held(exact, scene.number);
  const recalled = content.recalled?.map((number) => ({ ...number, text: held(number.text) }));
  return quizzed({ ...content, recalled }, { ...definition.quiz(frame, say, held), position }, request);
}

function stepOfCell(board: PackedBoard, cell: Cell, isOnward = false): bigint {
  const place = placeInOrder(board, cell);
  return BigInt(isOnward ? placeInOrder(board, board.target) - place : place);
}

export function lesson<Id extends Lesson>(id: Id, definition: Definition<Frames[Id]>): LessonSource {
  const { words, border = 0, stepIs, isSearch, isOnward, quiz } = definition;
  return {
    words,
    border,
    stepIs,
    isSearch,
    hasQuiz: quiz !== undefined,
    present: (request) => presentStep(id, definition, request),
    tap(cell, scene) {
      const leadsThere = stepIs === "cell" && hasCell(scene.board, cell) && !(quiz && isAsking(scene));
      return leadsThere ? seekStep(stepOfCell(scene.board, cell, isOnward)) : undefined;
    },
  };
}
