// How far a program has got: which stages of writing it a run shows to be done.
import type { Milestone } from "../engine/ids.ts";

export type Stage = Milestone["stage"];

/** In the order in which they are written. Not every problem has "marks" and "row". */
export type Progress = readonly Milestone[];
