// Judges one source after another with one compiler. The page's worker and the command both start here.
import type { Engine } from "../engine/engine.ts";
import type { ProblemId } from "../engine/ids.ts";
import { defaultProblem } from "../engine/solving.ts";
import type { CompileError } from "../toolchain/compile-error.ts";
import type { Compiler } from "../toolchain/compiler.ts";
import { eitherIo, type Io } from "../toolchain/files.ts";
import { mostGlancingOperations, mostOperationsInAll } from "../toolchain/limits.ts";
import { type Program, prepare } from "../toolchain/program.ts";
import type { Execution } from "../toolchain/sandbox.ts";
import type { Dialect } from "../toolchain/source.ts";
import { Explainer } from "./explainer.ts";
import { noExplanation } from "./finding.ts";
import { type Fits, fitsOf, otherProblem, smallerProblem } from "./fit.ts";
import type { Judged, Judgement } from "./judgement.ts";
import { notesOn, refusalOf } from "./notes.ts";
import type { Patching } from "./patching.ts";
import type { Progress } from "./progress.ts";
import { judgeQuickly } from "./quick.ts";
import type { Replay } from "./replay.ts";
import { Runner, type Terms } from "./runner.ts";
import { runTests, scoreOf } from "./score.ts";
import { type Search, type SearchOptions, search } from "./search.ts";
import { readTestCase } from "./test-case.ts";
import type { ThreadPool } from "./thread-pool.ts";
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
  readonly io?: Io | undefined;
  /** The name of its file, without the ending, for a note on the files that it opens. */
  readonly name?: string | undefined;
  /** In operations, for the search through inputs. */
  readonly budget?: number | undefined;
  /** More cores for that search. */
  readonly pool?: ThreadPool | undefined;
  /** An input of the learner's own, which is tried after that search. */
  readonly input?: string | undefined;
}

interface Parts {
  readonly patching: Patching;
  readonly name: string | undefined;
  readonly input: string | undefined;
  readonly explainer: Explainer;
  /** Lets messages in, and says whether this source is still the latest. */
  isWanted(): Promise<boolean>;
}

/** Runs a program briefly, on an input that may be another problem's. */
function glancing(program: Program): (input: string) => Execution {
  return (input) => program.run(input, { operations: mostGlancingOperations });
}

/** A compiled program takes a few megabytes. */
const mostKept = 32;

export class Examiner {
  readonly #engine: Engine;
  readonly #compiler: Compiler;
  #latest: { readonly patching: Patching; readonly explainer: Explainer } | undefined;
  /** The latest programs by their texts, so that finding a class's faults compiles and runs nothing a second time. */
  readonly #programs = new Map<string, Program>();
  readonly #runners = new WeakMap<Program, Runner>();
  #isAccepted = false;
  #turn = 0;

  constructor(engine: Engine, compiler: Compiler) {
    this.#engine = engine;
    this.#compiler = compiler;
  }

  /** Reports each stage as it is reached. A later call, or `cancel`, ends it without a last report. */
  async *judge(
    text: string,
    {
      problem = defaultProblem,
      dialect,
      io = eitherIo,
      name,
      budget = mostOperationsInAll,
      pool,
      input,
    }: JudgeOptions = {},
  ): AsyncGenerator<Judgement> {
    const turn = ++this.#turn;
    this.#latest = undefined;
    const program = this.compile(text, { dialect, io });
    const runner = "kind" in program ? program : this.#runnerOf(program, { problem, io });
    if ("kind" in runner) return yield { stage: "refused", verdict: "compile-error", error: runner };
    const patching = { compiler: this.#compilerFor(io), runner };
    const explainer = new Explainer(this.#engine, patching);
    this.#latest = { patching, explainer };
    const isWanted = (): Promise<boolean> => breathe().then(() => turn === this.#turn);
    const parts = { patching, name, input, explainer, isWanted };
    for await (const judgement of this.#stages(parts, { budget, pool })) {
      if (turn === this.#turn) {
        this.#isAccepted =
          "score" in judgement && judgement.score === 100 && judgement.verdict === "accepted";
        yield judgement;
      }
      if (!(await isWanted())) return;
    }
  }

  compile(text: string, { dialect, io = eitherIo }: JudgeOptions): Program | CompileError {
    const key = `${dialect} ${io.kind === "files"} ${text}`;
    const program = this.#programs.get(key) ?? prepare(this.#compilerFor(io), text, dialect);
    // A failure of the compiler's own may not happen again.
    if (!("kind" in program)) this.#programs.set(key, program);
    for (const oldest of [...this.#programs.keys()].slice(0, -mostKept)) this.#programs.delete(oldest);
    return program;
  }

  /** How well it fits each problem. */
  fits(program: Program): Fits {
    return fitsOf(this.#engine, glancing(program));
  }

  /** From 0 to 100, with no more done than that needs. */
  score(program: Program, terms: Terms): number | CompileError {
    const runner = this.#runnerOf(program, terms);
    return "kind" in runner
      ? runner
      : scoreOf([...runTests(this.#engine, terms.problem, runner.worst.bind(runner))]);
  }

  cancel(): void {
    this.#turn++;
  }

  /** Runs the latest source on an input, without its last line feed. Nothing if it did not compile. */
  run(input: string, expected: string): Execution | undefined {
    return this.#latest?.patching.runner.worst(input, expected);
  }

  /** The same run, write by write. Nothing, too, if the board is too large to trace. */
  async replay(input: string): Promise<Replay | undefined> {
    return this.#latest?.explainer.replay(input);
  }

  /** Which stages of writing it the latest source has done. The last needs its score, so ask after that. */
  async progress(): Promise<Progress | undefined> {
    return this.#latest?.explainer.progress(this.#isAccepted);
  }

  #compilerFor(io: Io): Compiler {
    return io.kind === "files" ? this.#compiler.forContest : this.#compiler;
  }

  #runnerOf(program: Program, terms: Terms): Runner | CompileError {
    const last = this.#runners.get(program);
    const runner =
      last && JSON.stringify(last.terms) === JSON.stringify(terms) ? last : new Runner(program, terms);
    this.#runners.set(program, runner);
    return refusalOf(program, terms.problem) ?? runner;
  }

  async *#stages(
    { patching, name, input, explainer, isWanted }: Parts,
    options: SearchOptions,
  ): AsyncGenerator<Judgement> {
    const engine = this.#engine;
    const { runner } = patching;
    const { program, terms } = runner;
    const { problem } = terms;
    const subject = { ...patching, engine, name };
    yield { stage: "compiled" };
    const { verdict, report, ...quick } = await judgeQuickly(engine, runner);
    const plan = engine.search(problem);
    let judged: Judged = {
      ...noExplanation,
      stage: "quick",
      ...terms,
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
    const shown = judged.meantFor ? undefined : quick.shown;
    judged = { ...judged, ...(shown && (await explainer.observe(shown))), stage: "observed" };
    yield judged;
    for (const test of runTests(engine, problem, runner.worst.bind(runner))) {
      judged = { ...judged, stage: "scoring", tests: [...judged.tests, test] };
      yield judged;
    }
    const notes = await notesOn(subject, judged);
    const meantFor =
      judged.meantFor ??
      (report.failure && (await smallerProblem(engine, glancing(program), problem, report)));
    judged = { ...judged, stage: "scored", score: scoreOf(judged.tests), notes, meantFor };
    yield judged;
    judged = { ...judged, ...(shown && (await explainer.patch(shown, judged, isWanted))), stage: "patched" };
    yield judged;
    if (report.failure) return yield { ...judged, stage: "done" };

    let found: Search = { searched: 0, tests: 0, telling: [] };
    for await (found of search(engine, runner, options))
      yield { ...judged, stage: "searching", searched: found.searched };
    const own = input === undefined ? [] : [readTestCase(engine, problem, input)];
    const last = await judgeQuickly(engine, runner, [...found.telling, ...own]);
    if (last.shown && (last.report.failure || !shown))
      judged = {
        ...judged,
        ...(await explainer.patch(last.shown, await explainer.observe(last.shown), isWanted)),
      };
    if (last.report.failure)
      judged = {
        ...judged,
        notes: await notesOn(subject, { ...judged, report: last.report }),
      };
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
