// From how well a program fits each problem to the one that it is taken for.
import { type ProblemId, problemIds } from "../engine/ids.ts";
import { type Fits, readingFit } from "../judge/fit.ts";
import { isSameQuestion } from "../problems/boards.ts";

/** It has none if it does not compile. */
export type KnownFits = Partial<Fits>;

/** It reads the input and gets half of the answers right. */
const sureFit = (1 + readingFit) / 2;

/** Small inputs cannot tell two statements of one problem apart, so it is always the first of them. */
function fitting(fits: KnownFits, least: number): ProblemId | undefined {
  const best = problemIds.reduce((one, other) => ((fits[other] ?? 0) > (fits[one] ?? 0) ? other : one));
  return (fits[best] ?? 0) >= least ? problemIds.find((id) => isSameQuestion(id, best)) : undefined;
}

export const sureProblem = (fits: KnownFits = {}): ProblemId | undefined => fitting(fits, sureFit);

/** `likely` is what the class's other files of its name are for. Only right answers count for more than that. */
export function problemOf(fits: KnownFits = {}, likely?: ProblemId): ProblemId | undefined {
  return sureProblem(fits) ?? likely ?? fitting(fits, readingFit);
}
