// The problems for which the reader's own program has been accepted. Each is an item of its own, which holds its version.
import { type ProblemId, problemIds } from "../../engine/ids.ts";
import type { App } from "../app.ts";
import { slice } from "./slice.ts";
import { readStored, writeStored } from "./storage.ts";

const version = 1;
const isStored = (problem: ProblemId): boolean => readStored("localStorage", `passed.${problem}`) !== null;

export const passed = slice("passed", { problems: problemIds.filter(isStored) }, "live");

export function notePassed({ state, dispatch, isEmbedded }: App, problem: ProblemId): void {
  const { problems } = passed.read(state);
  if (isEmbedded || problems.includes(problem)) return;
  // The tick shows for now even where nothing can be stored, which the editor has already said.
  if (!isStored(problem)) writeStored("localStorage", `passed.${problem}`, `${version}`);
  dispatch(passed.set({ problems: [...problems, problem] }));
}
