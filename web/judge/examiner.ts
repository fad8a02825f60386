// Judges one source after another with one compiler. The page's worker and the command both start here.
import type { Engine } from "../engine/engine.ts";
import type { ProblemId } from "../engine/ids.ts";
import { defaultProblem } from "../engine/solving.ts";
import type { CompileError } from "../toolchain/compile-error.ts";
import type { Compiler } from "../toolchain/compiler.ts";
import { mostGlancingOperations, mostOperationsInAll } from "../toolchain/limits.ts";
import { admitted, type Program, prepare, runnerFor } from "../toolchain/program.ts";
import type { Execution } from "../toolchain/sandbox.ts";
import type { Dialect } from "../toolchain/source.ts";
import type { Crew } from "./crew.ts";
import { Explainer, noExplanation } from "./explanation.ts";
import type { Finding } from "./finding.ts";
import { type Fits, fitsOf, otherProblem, smallerProblem } from "./fit.ts";
import type { Judged, Judgement } from "./judgement.ts";
import { notesOn } from "./notes.ts";
import type { Progress } from "./progress.ts";
import { QuickTrial } from "./quick.ts";
import type { Replay } from "./replay.ts";
import type { Patient } from "./retrial.ts";
import { runTests, scoreOf } from "./score.ts";
import { type Search, type SearchOptions, search } from "./search.ts";
import { withoutAdvice } from "./trial.ts";

/** Lets waiting messages in, such as a newer source. A timer would be slowed in a background tab. */
function breathe(): Promise<void> {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(0);
  });
}

export interface JudgeOptions {
  readonly problem?: ProblemId | undefined;
  readonly dialect?: Dialect | undefined;
  /** In operations, for the search through inputs. */
  readonly budget?: number | undefined;
  /** More cores for that search. */
  readonly crew?: Crew | undefined;
}

/** Runs a program briefly, on an input that may be another problem's. */
function glancing(program: Program): (input: string) => Execution {
  return (input) => program.run(input, mostGlancingOperations);
}

export class Examiner {
  readonly #engine: Engine;
  readonly #compiler: Compiler;
  #latest: { readonly patient: Patient; readonly explainer: Explainer } | undefined;
  /** What `fits` has just compiled, for `judge` to take. */
  #ready:
    | {
        readonly text: string;
        readonly dialect: Dialect | undefined;
        readonly program: Program | CompileError;
      }
    | undefined;
  #isAccepted = false;
  #turn = 0;

  constructor(engine: Engine, compiler: Compiler) {
    this.#engine = engine;
    this.#compiler = compiler;
  }

  /** Reports each stage as it is reached. A later call, or `cancel`, ends it without a last report. */
  async *judge(
    text: string,
    { problem = defaultProblem, dialect, budget = mostOperationsInAll, crew }: JudgeOptions = {},
  ): AsyncGenerator<Judgement> {
    const turn = ++this.#turn;
    this.#latest = undefined;
    const prepared = await this.#prepare(text, dialect);
    if (turn !== this.#turn) return;
    if ("kind" in prepared) return yield { stage: "refused", verdict: "compile-error", error: prepared };
    const program = admitted(prepared, problem);
    const [engine, compiler] = [this.#engine, this.#compiler];
    const patient = { engine, compiler, problem, program, trial: new QuickTrial(engine, problem, program) };
    const explainer = new Explainer(patient);
    this.#latest = { patient, explainer };
    for await (const judgement of this.#stages(patient, explainer, { problem, budget, crew })) {
      if (turn === this.#turn) {
        this.#isAccepted =
          "score" in judgement && judgement.score === 100 && judgement.verdict === "accepted";
        yield judgement;
      }
      await breathe();
      if (turn !== this.#turn) return;
    }
  }

  /** How well a source fits each problem. Nothing if it does not compile. Judging it next does not compile it again. */
  async fits(text: string, dialect?: Dialect): Promise<Fits | undefined> {
    const program = await this.#prepare(text, dialect);
    this.#ready = { text, dialect, program };
    return "kind" in program ? undefined : fitsOf(this.#engine, glancing(program));
  }

  cancel(): void {
    this.#turn++;
  }

  /** Runs the latest source on an input, without its last line feed. Nothing if it did not compile. */
  run(input: string): Execution | undefined {
    return this.#latest && runnerFor(this.#latest.patient.program, this.#latest.patient.problem)(input);
  }

  /** The same run, write by write. Nothing, too, if the board is too large to trace. */
  async replay(input: string): Promise<Replay | undefined> {
    return this.#latest?.explainer.replay(input);
  }

  /** The latest findings, each with its repair if one is proved. Every edit that is tried costs a compile. */
  async repairs(): Promise<readonly Finding[]> {
    return (await this.#latest?.explainer.repairs()) ?? [];
  }

  /** Which stages of writing it the latest source has done. The last needs its score, so ask after that. */
  async progress(): Promise<Progress | undefined> {
    return this.#latest?.explainer.progress(this.#isAccepted);
  }

  async #prepare(text: string, dialect: Dialect | undefined): Promise<Program | CompileError> {
    const ready = this.#ready;
    this.#ready = undefined;
    return ready?.text === text && ready.dialect === dialect
      ? ready.program
      : prepare(this.#compiler, text, dialect);
  }

  async *#stages(patient: Patient, explainer: Explainer, options: SearchOptions): AsyncGenerator<Judgement> {
    const { engine, problem, program, trial } = patient;
    yield { stage: "compiled" };
    const quick = await trial.judge();
    const { verdict, report } = quick;
    const plan = engine.search(problem);
    let judged: Judged = {
      ...noExplanation,
      stage: "quick",
      problem,
      meantFor: report.failure && (await otherProblem(engine, glancing(program), problem)),
      verdict,
      report,
      notes: program.notes,
      tests: [],
      score: undefined,
      plan,
      searched: 0,
      exhaustive: false,
    };
    if (judged.meantFor) judged = { ...judged, report: withoutAdvice(report) };
    yield judged;
    judged = { ...judged, ...(!judged.meantFor && (await explainer.explain(quick))), stage: "findings" };
    yield judged;
    for (const test of runTests(engine, problem, trial.run)) {
      judged = { ...judged, stage: "scoring", tests: [...judged.tests, test] };
      yield judged;
    }
    judged = { ...judged, score: scoreOf(judged.tests), notes: await notesOn(patient, judged) };
    if (report.failure) {
      const meantFor = judged.meantFor ?? (await smallerProblem(engine, glancing(program), problem, report));
      return yield { ...judged, stage: "done", meantFor };
    }

    let found: Search = { searched: 0, tests: 0, telling: [] };
    for await (found of search(engine, program, options))
      yield { ...judged, stage: "searching", searched: found.searched };
    const last = await trial.judge(found.telling);
    if (last.report.failure || (last.stray && !quick.stray))
      judged = { ...judged, ...(await explainer.explain(last)) };
    if (last.report.failure)
      judged = { ...judged, notes: await notesOn(patient, { ...judged, report: last.report }) };
    yield {
      ...judged,
      stage: "done",
      verdict: last.verdict,
      report: { ...last.report, tests: Math.max(found.tests, last.report.tests) },
      searched: found.searched,
      exhaustive: plan.isExhaustive && found.searched === plan.inOrder,
    };
  }
}
