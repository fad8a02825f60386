// Why a program failed: first what its run shows, and then the patches that are proved to mend it.
import type { Engine } from "../engine/engine.ts";
import { type Case, largestTraced, type ProblemId } from "../engine/ids.ts";
import { fits } from "../engine/limits.ts";
import { solveText } from "../engine/solving.ts";
import { type Explanation, noExplanation, type Observation } from "./finding.ts";
import { findPatches, type Patching } from "./patching.ts";
import { isFromSkeleton, type Progress } from "./progress.ts";
import type { Shown } from "./quick.ts";
import type { Replay } from "./replay.ts";
import { createTracer, noClues, type Tracer } from "./tracer.ts";

/** The verdict stands whatever goes wrong in explaining it. */
async function orMishap(before: Explanation, explain: () => Promise<Explanation>): Promise<Explanation> {
  try {
    return await explain();
  } catch (error) {
    return { ...before, mishap: String(error) };
  }
}

export class Explainer {
  readonly #engine: Engine;
  readonly #patching: Patching;
  readonly #problem: ProblemId;
  readonly #isFromSkeleton: boolean;
  #tracer: Promise<Tracer | undefined> | undefined;

  constructor(engine: Engine, patching: Patching) {
    this.#engine = engine;
    this.#patching = patching;
    this.#isFromSkeleton = isFromSkeleton(patching.runner.program.source.text);
    this.#problem = patching.runner.terms.problem;
  }

  observe(shown: Shown): Promise<Explanation> {
    return orMishap(noExplanation, async () => {
      const tracer = await this.#traced();
      const traced = tracer?.observe(this.#problem, this.#casesOf(shown.input), shown);
      const observation = traced ?? this.#seenByJudge(shown);
      return { ...noExplanation, findings: observation ? [observation] : [] };
    });
  }

  /** What was `observed` stays if nothing is proved. */
  patch({ input }: Shown, observed: Explanation, isWanted: () => Promise<boolean>): Promise<Explanation> {
    return orMishap(observed, async () => {
      const cases = this.#casesOf(input);
      const clues = (await this.#traced())?.clues(this.#problem, cases) ?? noClues;
      const proved = await findPatches(this.#patching, cases, clues, isWanted);
      return proved?.findings.length ? proved : observed;
    });
  }

  /** Nothing if the input's last board is too large to trace. */
  async replay(input: string): Promise<Replay | undefined> {
    const cases = this.#casesOf(input);
    if (!cases.every(({ corner }) => fits(corner, largestTraced))) return undefined;
    return (await this.#traced())?.replay(this.#problem, cases, this.#isFromSkeleton);
  }

  async progress(isAccepted: boolean): Promise<Progress | undefined> {
    return (await this.#traced())?.progress(this.#problem, isAccepted, this.#isFromSkeleton);
  }

  /** On an input too large to record, or in a program that cannot start. */
  #seenByJudge({ input, run: { cause, outside } }: Shown): Observation | undefined {
    const { oversize } = this.#patching.runner;
    const blank = {
      type: "observation",
      input,
      cell: undefined,
      element: "",
      lengths: [],
      truth: "",
    } as const;
    if (oversize && cause === "memory-limit")
      return {
        ...blank,
        kind: "huge-array",
        line: oversize.line,
        element: oversize.name,
        value: oversize.megabytes,
      };
    const lengths = outside?.length ? [outside.length] : [];
    return (
      outside && {
        ...blank,
        kind: "out-of-bounds",
        line: outside.line,
        lengths,
        value: `${outside.index ?? ""}`,
      }
    );
  }

  #casesOf(input: string): readonly Case[] {
    return solveText(this.#engine, this.#problem, input).cases;
  }

  /** The traced module is built only when it is needed. A program that cannot start has none. */
  #traced(): Promise<Tracer | undefined> {
    const { compiler, runner } = this.#patching;
    const { canStart, ir, source } = runner.program;
    this.#tracer ??= canStart ? createTracer(ir, source, compiler) : Promise.resolve(undefined);
    return this.#tracer;
  }
}
