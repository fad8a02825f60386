// Runs a program on the inputs that wasm/judge chooses, and gathers what they show.
import type { Diagnosis, Engine, Fault, Observation } from "../engine/engine.ts";
import { neverEnds, type ProblemId, type Result } from "../engine/ids.ts";
import { defaultProblem } from "../engine/solving.ts";
import { offerings } from "../problems/offering.ts";
import { type Hint, hintFor } from "./advice.ts";
import { answerIn } from "./printed-answer.ts";
import { quickTests, type TestCase, testCaseOf } from "./test-case.ts";
import { type Failure, type Run, tidied, verdictOf } from "./verdict.ts";

/** Runs a program on a judge's input, such as "6 6 3 3". */
export type Execute<R extends Run = Run> = (input: string, testCase: TestCase) => R | Promise<R>;

export interface Report<R extends Run = Run> {
  /** How many inputs were run that no statement rules out. */
  readonly tests: number;
  readonly failure: Failure<R> | undefined;
  /** With a failure: every input that was run is right up to this size, at which one was not by luck. Or 0. */
  readonly rightUpTo: number;
  /** The mistakes that explain the failure or, without one, the warning. Only a problem with a catalogue has any. */
  readonly suspects: readonly (readonly Fault[])[];
  /** Whether the first suspect is a fact, and not only the most likely. */
  readonly confirmed: boolean;
  /** A failure that the first suspect does not explain. */
  readonly remaining: Failure<R> | undefined;
  /** What the failure suggests beside the suspects. */
  readonly hint: Hint | undefined;
  /** A failure on a ruled-out input, and the mistakes that fit it with all the other outputs. */
  readonly warning: Failure<R> | undefined;
  readonly warningSuspects: readonly (readonly Fault[])[];
}

interface Tested<R extends Run> extends Result {
  /** What the catalogue can be asked about: a number, or that it never ends. */
  readonly observation: Observation | undefined;
  readonly failure: Failure<R> | undefined;
}

interface Failed<R extends Run> extends Tested<R> {
  readonly failure: Failure<R>;
}

const hasFailed = <R extends Run>(result: Tested<R>): result is Failed<R> => !!result.failure;

/** Unless the answer itself is half as long. */
const longestQuote = 200;

/** Only the answer counts, so that a prompt or a pause message does not hide a mistake. */
function observe({ board, expected }: TestCase, { printed, fault }: Run): Observation | undefined {
  if (fault) return fault === "timeout" ? { board, printed: neverEnds } : undefined;
  const number = answerIn(printed, expected);
  return number === undefined ? undefined : { board, printed: number };
}

/** The runs on one class of inputs: those that are ruled out, or the others. */
class Trial<R extends Run> {
  readonly #results = new Map<string, Tested<R>>();
  readonly #engine: Engine;
  readonly #problem: ProblemId;
  readonly #execute: Execute<R>;

  constructor(engine: Engine, problem: ProblemId, execute: Execute<R>) {
    this.#engine = engine;
    this.#problem = problem;
    this.#execute = execute;
  }

  get results(): Tested<R>[] {
    return [...this.#results.values()];
  }

  get observations(): Observation[] {
    return this.results.flatMap((result) => result.observation ?? []);
  }

  get failed(): Failed<R>[] {
    return this.results.filter(hasFailed);
  }

  /** In order, until a failure makes the next one too large to be worth running. */
  async testAll(inputs: readonly TestCase[]): Promise<void> {
    let largest = Number.POSITIVE_INFINITY;
    for (const testCase of inputs) {
      if (testCase.size > largest) return;
      const { failure } = await this.#test(testCase);
      if (failure) largest = this.#engine.largestAfter(failure.verdict, failure.run.ending ?? "");
    }
  }

  /** The clearest of the failures that are wanted, made smaller for as long as it stays one of them. */
  async clearest(isWanted = (_: Failed<R>): boolean => true): Promise<Failure<R> | undefined> {
    const [engine, problem] = [this.#engine, this.#problem];
    let failure: Failure<R> | undefined;
    let shrinking = engine.startShrinking(problem, this.failed.filter(isWanted));
    while (shrinking.next.length > 0) {
      const next = await this.#test(testCaseOf(problem, engine.testOf(problem, shrinking.next)));
      const isAlike = hasFailed(next) && next.verdict === shrinking.verdict && isWanted(next);
      if (isAlike) failure = next.failure;
      if (failure?.run.isHeavy) break;
      shrinking = engine.shrink(problem, shrinking, isAlike);
    }
    return failure;
  }

  async #test(testCase: TestCase): Promise<Tested<R>> {
    const { cases, input, expected, board } = testCase;
    const earlier = this.#results.get(input);
    if (earlier) return earlier;
    const run = await this.#execute(input, testCase);
    const verdict = verdictOf(run, expected);
    const [whole, most] = [tidied(run.printed), Math.max(longestQuote, 2 * expected.length)];
    const printed = whole.length > most ? `${whole.slice(0, most)}…` : whole;
    const result = {
      cases,
      verdict: verdict ?? "",
      hasStrayed: !!run.outside,
      observation: observe(testCase, run),
      failure: verdict && { verdict, board, input, expected, printed, run },
    };
    this.#results.set(input, result);
    return result;
  }
}

const undiagnosed: Pick<Diagnosis, "status" | "suspects" | "isPartial"> = {
  status: "unknown",
  suspects: [],
  isPartial: false,
};

/** `more` are inputs to try beside the usual ones, such as those that a longer search found to fail. */
export async function judge<R extends Run>(
  engine: Engine,
  execute: Execute<R>,
  problem: ProblemId = defaultProblem,
  more: readonly TestCase[] = [],
): Promise<Report<R>> {
  const inputs = quickTests(engine, problem, more);
  const allowed = new Trial(engine, problem, execute);
  await allowed.testAll(inputs.filter(({ isRuledOut }) => !isRuledOut));
  let failure = await allowed.clearest();

  const ruledOut = new Trial(engine, problem, execute);
  if (engine.triesRuledOut(failure?.verdict ?? ""))
    await ruledOut.testAll(inputs.filter(({ isRuledOut }) => isRuledOut));
  const warning = await ruledOut.clearest();

  const everything = [...allowed.observations, ...ruledOut.observations];
  const { status, suspects, isPartial } = offerings[problem].hasCatalogue
    ? engine.diagnose(failure ? allowed.observations : everything)
    : undiagnosed;
  const [suspect] = suspects;
  // With a cause to name, show a failure that it explains, and one that it does not apart.
  const isExplained = ({ observation }: Failed<R>): boolean =>
    !!suspect && !!observation && engine.explains(suspect, observation);
  failure = (await allowed.clearest(isExplained)) ?? failure;
  const remaining = isPartial ? allowed.failed.filter((other) => !isExplained(other)) : [];

  return {
    tests: allowed.results.length,
    failure,
    rightUpTo: failure ? engine.rightUpTo(problem, allowed.results) : 0,
    suspects,
    confirmed: status === "confirmed",
    remaining: remaining[0] && remaining[engine.clearest(problem, remaining)]?.failure,
    hint: failure && hintFor(failure, allowed.observations, suspects.length > 0),
    warning,
    warningSuspects: failure && warning ? engine.explain(everything) : warning ? suspects : [],
  };
}

/** For a program that solves another problem, of whose answers the catalogue would make nonsense. */
export function withoutAdvice<R extends Run>({ tests, failure }: Report<R>): Report<R> {
  const none = { rightUpTo: 0, suspects: [], confirmed: false, remaining: undefined, hint: undefined };
  return { tests, failure, ...none, warning: undefined, warningSuspects: [] };
}
