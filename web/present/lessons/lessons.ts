import type { Lesson } from "../../engine/ids.ts";
import { fitsLesson } from "../../problems/boards.ts";
import type { Scene } from "../../scene/scene.ts";
import { bfs } from "./bfs.ts";
import { dfs } from "./dfs.ts";
import { enumerate } from "./enumerate.ts";
import { formula } from "./formula.ts";
import type { LessonSource } from "./lesson.ts";
import { memo } from "./memo.ts";
import { padded } from "./padded.ts";
import { pull, upward } from "./pull.ts";
import { push } from "./push.ts";
import { rolling } from "./rolling.ts";

export const lessonSources: Record<Lesson, LessonSource> = {
  enumerate,
  dfs,
  pull,
  upward,
  bfs,
  memo,
  push,
  padded,
  rolling,
  formula,
};

/** The scene's lesson, unless its board is too large for one. */
export function lessonOf({ lesson, board }: Scene): LessonSource | undefined {
  return lesson && fitsLesson(board) ? lessonSources[lesson] : undefined;
}
