// Which problem a program was written for, told from a few small runs.
import type { Engine } from "../engine/engine.ts";
import { type ProblemId, problemIds, problemRules } from "../engine/ids.ts";
import { isSameQuestion } from "../problems/boards.ts";
import { fewTests, type TestCase, tenTests } from "./test-case.ts";
import type { Execute, Report } from "./trial.ts";
import { type Run, verdictOf } from "./verdict.ts";

/**
 * From 0 to 1, for each problem: the share of a few small inputs that a program gets right. If it reads the first of them
 * to their ends and no further, each wrong one still counts `readingFit`. Two statements of one problem mostly tie.
 */
export type Fits = Readonly<Record<ProblemId, number>>;
export const readingFit = 0.5;

type Reader = (input: string) => Run & { readonly wantedMore: boolean };

function fitTo(probes: readonly TestCase[], run: Reader): number {
  const right: TestCase[] = [];
  for (const probe of probes) {
    const verdict = verdictOf(run(probe.input), probe.expected);
    if (verdict === "timeout") break;
    if (!verdict) right.push(probe);
  }
  // Another problem's input may have just as many numbers as one of these.
  const readsAll = probes
    .slice(0, 3)
    .every(({ input }) => !run(input).wantedMore && run(input.replace(/\s?\S+$/, "")).wantedMore);
  if (readsAll) return (right.length + (probes.length - right.length) * readingFit) / probes.length;
  // Any broken program may print 0 or 1.
  const telling = (some: readonly TestCase[]): number =>
    some.filter(({ expected }) => !/^[01]$/.test(expected)).length;
  return telling(right) / telling(probes);
}

export function fitsOf(engine: Engine, run: Reader): Fits {
  return Object.fromEntries(problemIds.map((id) => [id, fitTo(fewTests(engine, id), run)])) as Fits;
}

/** Whether it is right on the first of `inputs`, and on at least that share of them all. */
async function passes(execute: Execute, inputs: readonly TestCase[], share: number): Promise<boolean> {
  let wrong = 0;
  for (const [place, testCase] of inputs.entries()) {
    if (verdictOf(await execute(testCase.input, testCase), testCase.expected)) wrong++;
    if (wrong > (place === 0 ? 0 : (1 - share) * inputs.length)) return false;
  }
  return true;
}

/** For a program that fails this problem's sample: another, whose sample and most small inputs it gets right. */
export async function otherProblem(
  engine: Engine,
  execute: Execute,
  problem: ProblemId,
): Promise<ProblemId | undefined> {
  const isFor = (id: ProblemId): Promise<boolean> => passes(execute, fewTests(engine, id), 3 / 4);
  if (await passes(execute, fewTests(engine, problem).slice(0, 1), 1)) return undefined;
  for (const other of problemIds) if (!isSameQuestion(problem, other) && (await isFor(other))) return other;
  return undefined;
}

/** The same problem with smaller limits, within which the program has not failed, and whose ten tests it passes. */
export async function smallerProblem(
  engine: Engine,
  execute: Execute,
  problem: ProblemId,
  { failure, rightUpTo }: Report,
): Promise<ProblemId | undefined> {
  // Finding out would take as many seconds again.
  if (failure?.verdict === "timeout") return undefined;
  const other = problemIds.find(
    (id) => isSameQuestion(problem, id) && problemRules[id].sides[1] <= rightUpTo,
  );
  return other && (await passes(execute, tenTests(engine, other), 1)) ? other : undefined;
}
