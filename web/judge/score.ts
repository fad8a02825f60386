// The ten tests that a judge would score a program on.
import type { Engine } from "../engine/engine.ts";
import type { ProblemId } from "../engine/ids.ts";
import { tenTests } from "./test-case.ts";
import { type Run, type Verdict, verdictOf } from "./verdict.ts";

export interface Test {
  /** It may be over a megabyte long. */
  readonly input: string;
  readonly verdict: Verdict | "accepted";
}

/** One at a time, since each may take a second. */
export function* runTests(
  engine: Engine,
  problem: ProblemId,
  run: (input: string, expected: string) => Run,
): Generator<Test> {
  for (const { input, expected } of tenTests(engine, problem))
    yield { input, verdict: verdictOf(run(input, expected), expected) ?? "accepted" };
}

/** From 0 to 100. */
export function scoreOf(tests: readonly Test[]): number {
  return (100 * tests.filter(({ verdict }) => verdict === "accepted").length) / tests.length;
}
