// How far a program has got: which stages of writing it a run shows to be done.
import type { Milestone } from "../engine/ids.ts";

export type Stage = Milestone["stage"];

/** Whether a program began as the skeleton of 自己写, by the comment on its first stage in either language. */
export const isFromSkeleton = (text: string): boolean => /\/\/ 1\. (读入|Input)$/m.test(text);

/** In the order in which they are written. Not every problem has "marks" and "row". */
export type Progress = readonly Milestone[];
