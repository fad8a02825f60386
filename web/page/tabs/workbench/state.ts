import { offerings } from "../../../problems/offering.ts";
import type { App } from "../../app.ts";
import { slice } from "../../state/slice.ts";
import type { Action } from "../../state/state.ts";

/** Whether the page runs the learner's program, or asks them what it printed. */
export type Way = "run" | "ask";

export const program = slice<{ way: Way }>("program", { way: "run" });

export const chooseWay = (way: Way): Action => program.set({ way });

/** It needs the catalogue of mistakes. An exercise in an article is the editor alone. */
export function hasInterview({ scene, isEmbedded }: App): boolean {
  return offerings[scene.problem].hasCatalogue === true && !isEmbedded;
}
