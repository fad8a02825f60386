// From a scene to what the board shows.
import type { Cell } from "../engine/cells.ts";
import { addsNumbers, firstBoard, hasCell, hasTable } from "../problems/boards.ts";
import { placeOf } from "../problems/naming.ts";
import type { View } from "../problems/offering.ts";
import { setBoard } from "../scene/actions.ts";
import type { Scene } from "../scene/scene.ts";
import { bilingual, type Language, typeset } from "../text/language.ts";
import { hidesAnswer, masksAnswer, withoutAnswer } from "./hiding.ts";
import { lessonOf } from "./lessons/lessons.ts";
import type { Request, Shown, Source } from "./source.ts";
import { bare } from "./views/bare.ts";
import { map } from "./views/map.ts";
import { mistake } from "./views/mistake.ts";
import { onePath } from "./views/one-path.ts";
import { shares } from "./views/shares.ts";
import { table } from "./views/table.ts";
import { unwalked, walks } from "./views/walks.ts";

const views: Record<View, Source> = { counts: table, through: shares, path: onePath, bare };

const tooLargeWords = bilingual(
  { why: "这个棋盘太大了，不能一步步演示。", label: "换成样例" },
  { why: "This board is too large to step through.", label: "Use the sample" },
);

function viewOf({ board, view, mistake: faults }: Scene): Source {
  if (addsNumbers(board))
    return view === "bare" ? unwalked : view === "path" || !hasTable(board) ? walks : table;
  if (!hasTable(board)) return map;
  return faults.length > 0 ? mistake : views[view];
}

/** A lesson comes before a mistake, and that before the view. */
export function sourceOf(scene: Scene): Source {
  return lessonOf(scene) ?? viewOf(scene);
}

function withoutLesson(shown: Shown, { scene, language }: Request): Shown {
  const { why, label } = tooLargeWords[language];
  const offer = { label, action: setBoard(firstBoard(scene.problem)), changesBoard: true };
  return { ...shown, sentences: [why, ...shown.sentences], offer };
}

export function present(source: Source, request: Request): Shown {
  const { scene, window, language } = request;
  const isMasked = masksAnswer(scene);
  const content = source.present({
    ...request,
    count: hidesAnswer(scene) ? undefined : request.count,
    isMasked,
  });
  const sentences = content.sentences.map((text) => (source.isVerbatim ? text : typeset(text, language)));
  const whole = {
    ...content,
    sentences,
    board: source.board ?? scene.board,
    border: source.border ?? 0,
    window,
  };
  const shown = isMasked && !source.isBare ? withoutAnswer(whole, language) : whole;
  return scene.lesson && !lessonOf(scene) ? withoutLesson(shown, request) : shown;
}

/** A cell and its exact number, unless the number is being kept from the reader. */
export function tipAt(source: Source, request: Request, cell: Cell): string {
  if (!hasCell(source.board ?? request.scene.board, cell)) return "";
  const alone = { ...request, window: { first: cell, last: cell }, withText: true };
  const text = source.tip?.(alone, cell) ?? present(source, alone).cells?.texts?.[0] ?? "";
  return `${placeOf(request.scene.board, cell, request.language)}\u2002${text}`.trim();
}

/** The sentences as one paragraph. */
export function paragraphOf({ sentences }: Shown, language: Language): string {
  return sentences.join(language === "zh" ? "" : " ").trim();
}
