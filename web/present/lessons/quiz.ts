// 我来填: the learner fills a lesson's table, a cell at a time.
import { unknown } from "../../board/presentation.ts";
import { sameCell } from "../../engine/cells.ts";
import { beginQuiz, markGuess } from "../../scene/actions.ts";
import { newQuiz, type Scene } from "../../scene/scene.ts";
import { bilingual } from "../../text/language.ts";
import { covered } from "../cells.ts";
import type { Content, Position, Request } from "../source.ts";

const quizWords = bilingual(
  {
    begin: "我来填",
    right: "<b>对了！</b>",
    wrong: (misses: number) => `<b>${misses > 1 ? `第 ${misses} 次还是不对，` : ""}再想想。</b>`,
  },
  {
    begin: "Your turn",
    right: "<b>Right!</b>",
    wrong: (misses) => `<b>${misses > 1 ? `Guess ${misses} is not it either. ` : ""}Try again.</b>`,
  },
);

/** What a lesson asks about one frame. */
export interface Asking {
  readonly slot: string;
  readonly question: string;
  /** More than one is right where the board's type has overflowed. */
  readonly answers: readonly string[];
  /** What is shown after a wrong guess. */
  readonly hint: string;
  readonly sum?: string;
}

interface Turn extends Asking {
  readonly position: Position;
}

export function isAsking({ quiz }: Scene): boolean {
  return quiz !== undefined && quiz.outcome !== "solved";
}

/** The step as a question or, if none is being asked, with the offer of one. */
export function quizzed(step: Content, turn: Turn, { scene, window, language }: Request): Content {
  const words = quizWords[language];
  const { index, total } = turn.position;
  const isLast = index === total - 1n;
  const { outcome, misses } = scene.quiz ?? newQuiz;
  if (!isAsking(scene)) {
    // It asks for the next cell, or the first if the table is untouched or finished.
    const offer = { label: words.begin, action: beginQuiz(index === 0n || isLast ? 0n : index + 1n) };
    const sentences = outcome === "solved" ? [words.right, ...step.sentences] : step.sentences;
    return { ...step, sentences, player: step.player && { ...step.player, offer } };
  }

  const { cells, focus, legend, moves, recalled, player } = step;
  const { question } = turn;
  return {
    cells: cells && covered(cells, window, (cell) => sameCell(cell, focus), unknown),
    focus,
    legend,
    moves: outcome === "wrong" ? moves : [],
    sum: outcome === "wrong" ? turn.sum : undefined,
    recalled,
    player,
    isDiscreet: true,
    sentences:
      outcome === "wrong"
        ? [question, words.wrong(misses), turn.hint]
        : outcome === "right"
          ? [words.right, question]
          : [question],
    question: {
      slot: turn.slot,
      mark(guess) {
        if (!turn.answers.includes(guess)) return markGuess("wrong", index);
        return isLast ? markGuess("solved", index) : markGuess("right", index + 1n);
      },
    },
  };
}
