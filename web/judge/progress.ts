// How far a program has got: which stages of writing it a run shows to be done.
import type { Milestone } from "../engine/ids.ts";

export type Stage = Milestone["stage"];

/** In the order in which they are written. Only a problem with a horse has "marks". */
export type Progress = readonly Milestone[];
