// Compiles a program with one line edited, and runs it where the original has run.
import type { Engine } from "../engine/engine.ts";
import type { Effect, ProblemId, Retrial } from "../engine/ids.ts";
import { solveText } from "../engine/solving.ts";
import type { Compiler } from "../toolchain/compiler.ts";
import { type Program, prepare, runnerFor } from "../toolchain/program.ts";
import type { Execution } from "../toolchain/sandbox.ts";
import { type Edit, edited } from "./finding.ts";
import type { QuickTrial } from "./quick.ts";
import { effectOfEdit } from "./tracer.ts";
import { verdictOf } from "./verdict.ts";

export interface Patient {
  readonly engine: Engine;
  readonly compiler: Compiler;
  readonly problem: ProblemId;
  readonly program: Program;
  readonly trial: QuickTrial;
}

type Retried = Retrial & Pick<Execution, "fault"> & { readonly input: string };

export interface Ruling {
  readonly effect: Effect;
  /** An input on which the edit makes a difference: the one that was asked about, if it does there. */
  readonly input: string;
}

/** What the edit does to `input`, on which the program fails or strays, and to the other quick tests. */
export async function tryEdit(
  { engine, compiler, problem, program, trial }: Patient,
  edit: Edit,
  input: string,
): Promise<Ruling> {
  const variant = await prepare(compiler, edited(program.source.text, edit), program.dialect);
  if ("kind" in variant) return { effect: "harm", input };
  const retry = (given: string): Retried => {
    const answer = solveText(engine, problem, given).answers.join("\n");
    const passes = (run: Execution): boolean => !verdictOf(run, answer);
    const [before, after] = [trial.run(given), runnerFor(variant, problem)(given)];
    // Where the only fault was a stray index, the edit must remove it. Nowhere may it add one.
    const isStrayOnly = given === input && passes(before);
    const strays = isStrayOnly
      ? after.outside?.line === before.outside?.line
      : after.outside && !before.outside;
    return {
      wasRight: passes(before),
      isRight: passes(after) && !strays,
      isChanged: before.printed !== after.printed || before.cause !== after.cause,
      isEasy: answer === "0" || answer === "1",
      fault: after.fault,
      input: given,
    };
  };
  const others: Retried[] = [];
  for (const given of trial.inputs) {
    // Each time-out costs a second.
    if (given === input || trial.run(given).fault === "timeout") continue;
    const retrial = retry(given);
    others.push(retrial);
    if (retrial.fault === "timeout") break;
  }
  const failure = retry(input);
  const changed = [failure, ...others].find(({ isChanged }) => isChanged) ?? failure;
  return { effect: await effectOfEdit(failure, others), input: changed.input };
}
