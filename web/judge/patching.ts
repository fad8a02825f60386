// Compiles and runs what the repair engine asks for. The reasoning is in wasm/repair.
import type { Case, Clues, CompileRequest, Outcome, RepairReport } from "../engine/ids.ts";
import type { Compiler } from "../toolchain/compiler.ts";
import { footprintOf, prepare } from "../toolchain/program.ts";
import { Sandbox } from "../toolchain/sandbox.ts";
import type { Explanation, Finding } from "./finding.ts";
import { conditionsOf, Runner } from "./runner.ts";
import { loadTraceModule, outcomeOf } from "./trace-module.ts";

export interface Patching {
  readonly compiler: Compiler;
  /** Of the program as it is written. The runs that it has made need not be made again. */
  readonly runner: Runner;
}

/** `allowed` is 0 for what the judge allows. */
type Run = (
  input: string,
  allowed: number,
  fill: number,
  switches: Int32Array,
) => Outcome & { values?: Uint8Array };

/** What came of one compile. */
type Build = readonly [run: Run | undefined, errorLines: readonly number[]];

function switchedBuild({ compiler, runner: { program, terms } }: Patching, text: string): Build {
  const made = compiler.translateAsIs(text, program.dialect);
  if (made.error) return [undefined, made.diagnostics.flatMap(({ line }) => line ?? [])];
  if (!footprintOf(made.ir).canStart) return [undefined, []];
  const sandbox = new Sandbox(compiler.build(made.ir, "experiment"));
  const run: Run = (input, operations, fill, switches) => ({
    ...outcomeOf(sandbox.run(input, { ...conditionsOf(terms), operations, fill, switches })),
    values: sandbox.values,
  });
  return [run, []];
}

function plainBuild({ compiler, runner: written }: Patching, text: string): Build {
  const { program, terms } = written;
  const made = text === program.source.text ? program : prepare(compiler, text, program.dialect);
  if ("kind" in made) return [undefined, []];
  const runner = made === program ? written : new Runner(made, terms);
  const run: Run = (input, operations, fill) =>
    outcomeOf(operations ? runner.briefly(input, { operations, fill }) : runner.once(input, fill));
  return [run, []];
}

function buildFor(patching: Patching, { text, isSwitched }: CompileRequest): Build {
  return isSwitched ? switchedBuild(patching, text) : plainBuild(patching, text);
}

function explanationOf({ findings, method, isComplete }: RepairReport): Explanation {
  const patches = findings.flatMap(({ mistakes, input, lines: [first, ...also] }): Finding[] =>
    first ? [{ type: "patch", mistakes, input, repair: also.length > 0 ? { ...first, also } : first }] : [],
  );
  return {
    findings: method ? [...patches, { type: "method", ...method }] : patches,
    isComplete,
    mishap: undefined,
  };
}

/** `shown` is the input that the program failed on. Between compiles it asks whether it is still wanted. */
export async function findPatches(
  patching: Patching,
  shown: readonly Case[],
  clues: Clues,
  isWanted: () => Promise<boolean>,
): Promise<Explanation | undefined> {
  const { program, terms } = patching.runner;
  const { problem, io } = terms;
  const { Repairing } = await loadTraceModule();
  const nodes = patching.compiler.syntaxTree(program, program.source);
  const files = { task: io.kind === "files" ? io.task : "", hasNoFiles: io.kind === "standard" };
  const repairing = new Repairing(problem, shown, program.source.text, nodes, { ...clues, ...files });
  try {
    for (let request = repairing.request(); request; request = repairing.request()) {
      const build = buildFor(patching, request);
      if (!(await isWanted())) return undefined;
      repairing.answer(...build);
    }
    return explanationOf(repairing.report());
  } finally {
    repairing.delete();
  }
}
