// From how well a program fits each problem, and what it is called, to the problem that it is taken for.
import { type ProblemId, problemIds } from "../engine/ids.ts";
import { type Fits, readingFit } from "../judge/fit.ts";
import { isSameQuestion } from "../problems/boards.ts";

/** It has none if it does not compile. */
export type KnownFits = Partial<Fits>;

export interface Evidence {
  /** What its name says, or else what the class's other files of its name are for. */
  readonly named?: ProblemId | undefined;
  /** For a file with no task in its name: what those that came with it are for. */
  readonly usual?: ProblemId | undefined;
}

/** It reads the input and gets half of the answers right. */
const sureFit = (1 + readingFit) / 2;

/** Small inputs cannot tell two statements of one problem apart, so it is always the first of them. */
function fitting(fits: KnownFits, least: number): ProblemId | undefined {
  const best = problemIds.reduce((one, other) => ((fits[other] ?? 0) > (fits[one] ?? 0) ? other : one));
  return (fits[best] ?? 0) >= least ? problemIds.find((id) => isSameQuestion(id, best)) : undefined;
}

export const sureProblem = (fits: KnownFits = {}): ProblemId | undefined => fitting(fits, sureFit);

/** Right answers count for most, and then its name. A program that reads another input may be for a problem that we lack. */
export function problemOf(fits: KnownFits = {}, { named, usual }: Evidence = {}): ProblemId | undefined {
  const sure = sureProblem(fits);
  if (sure) return named && isSameQuestion(named, sure) ? named : sure;
  const isUsual = usual && (fits[usual] ?? readingFit) >= readingFit;
  return named ?? (isUsual ? usual : fitting(fits, readingFit));
}
