// Whether the answer is hidden. Hiding masks numbers: it takes away no sentence, step or check.
import { unknown } from "../board/presentation.ts";
import { addsNumbers, holdsAnswer } from "../problems/boards.ts";
import { offeringOf } from "../problems/offering.ts";
import { setView } from "../scene/actions.ts";
import type { Scene } from "../scene/scene.ts";
import type { Language } from "../text/language.ts";
import { covered } from "./cells.ts";
import { lessonOf } from "./lessons/lessons.ts";
import { isAsking } from "./lessons/quiz.ts";
import { revealLabel, type Shown } from "./source.ts";

/** A lesson gives its answer to whoever fills its table. Elsewhere, a count is uncovered by selecting its cell. */
function hasFoundAnswer(scene: Scene): boolean {
  const { uncovered, cell, board, mistake, quiz } = scene;
  if (lessonOf(scene)) return quiz?.outcome === "solved";
  return (
    mistake.length === 0 &&
    !addsNumbers(board) &&
    [...uncovered, cell].some((open) => open && holdsAnswer(board, open))
  );
}

/** Whether the reader has asked not to see the answer, and has not found it since. */
export function masksAnswer(scene: Scene): boolean {
  return scene.view === "bare" && !hasFoundAnswer(scene);
}

/** Everything that could show the count asks this first. */
export function hidesAnswer(scene: Scene): boolean {
  return masksAnswer(scene) || (isAsking(scene) && lessonOf(scene)?.hasQuiz === true);
}

/** Counts stand in marks, and coordinates do not. */
function withoutCounts(sentence: string): string {
  return sentence.replace(/(?<=<[abl]>)[^<]*\d[^<]*/g, unknown);
}

/** For a source that is not the bare view. It offers the way out. */
export function withoutAnswer(shown: Shown, language: Language): Shown {
  const { board, window, cells, isOnward, player, sentences, sum } = shown;
  return {
    ...shown,
    ...(shown.isDiscreet
      ? {}
      : { sentences: sentences.map(withoutCounts), sum: sum && withoutCounts(sum), added: undefined }),
    cells: cells && covered(cells, window, (cell) => holdsAnswer(board, cell, isOnward), unknown),
    player: player && { ...player, isTotalHidden: player.countsPaths },
    offer: shown.offer ?? { label: revealLabel[language], action: setView(offeringOf(board).views[0]) },
  };
}
