// An input as a judge gives it, with the output that it wants back.
import type { PackedBoard } from "../engine/cells.ts";
import { type Engine, known } from "../engine/engine.ts";
import type { ProblemId, Test } from "../engine/ids.ts";
import { solveText } from "../engine/solving.ts";
import { boardOfCase } from "../problems/boards.ts";

/** Neither text has its last line feed. */
export interface TestCase extends Omit<Test, "output"> {
  readonly expected: string;
  /** Of its last case. */
  readonly board: PackedBoard;
}

export function testCaseOf(problem: ProblemId, { input, output, ...test }: Test): TestCase {
  const board = boardOfCase(problem, known(test.cases.at(-1)));
  return { ...test, input: input.trimEnd(), expected: output.trimEnd(), board };
}

export const isLarge = (testCase: TestCase): boolean => testCase.isLarge;

/** Or a refusal, for a text that is no input of the problem. */
export function readTestCase(engine: Engine, problem: ProblemId, text: string): TestCase {
  return testCaseOf(problem, engine.testOf(problem, solveText(engine, problem, text).cases));
}

type Stock<Item> = (engine: Engine, problem: ProblemId) => readonly Item[];

/** Makes each problem's inputs once. */
function stocked(make: Stock<Test>): Stock<TestCase> {
  const made = new Map<ProblemId, readonly TestCase[]>();
  return (engine, problem) => {
    const inputs = made.get(problem) ?? make(engine, problem).map((test) => testCaseOf(problem, test));
    made.set(problem, inputs);
    return inputs;
  };
}

/** What `guohezu pack` writes when it is given no option. */
export const tenTests = stocked((engine, problem) => engine.tests(problem, 1, false).tests);

/** The sample, and then a few small inputs. */
export const fewTests = stocked((engine, problem) => engine.fewTests(problem));

const usualTests = stocked((engine, problem) => engine.quickTests(problem, []));

/** Those that every program is run on, and `more`, in the order in which to run them. */
export function quickTests(
  engine: Engine,
  problem: ProblemId,
  more: readonly TestCase[],
): readonly TestCase[] {
  if (more.length === 0) return usualTests(engine, problem);
  const inputs = more.map(({ cases }) => cases);
  return engine.quickTests(problem, inputs).map((test) => testCaseOf(problem, test));
}
