// Compiles and runs what the repair engine asks for. The reasoning is in wasm/repair.
import type { Case, Clues, CompileRequest, Outcome, ProblemId, RepairReport } from "../engine/ids.ts";
import type { Compiler } from "../toolchain/compiler.ts";
import { operationsFor } from "../toolchain/limits.ts";
import { admitted, largeArrays, type Program, prepare } from "../toolchain/program.ts";
import { type Execution, Sandbox } from "../toolchain/sandbox.ts";
import type { Explanation, Finding } from "./finding.ts";
import { loadTraceModule, outcomeOf } from "./trace-module.ts";

export interface Patching {
  readonly compiler: Compiler;
  readonly problem: ProblemId;
  readonly program: Program;
  /** The judge's own runs of the program as it is written, which need not be made again. */
  readonly run: (input: string) => Execution;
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

async function switchedBuild({ compiler, program }: Patching, text: string): Promise<Build> {
  const made = await compiler.translateAsIs(text, program.dialect);
  if (made.error) return [undefined, made.diagnostics.flatMap(({ line }) => line ?? [])];
  if (largeArrays(made.ir).hugeArray) return [undefined, []];
  const sandbox = new Sandbox(await compiler.build(made.ir, { isExperiment: true }));
  const run: Run = (input, allowed, fill, switches) => ({
    ...outcomeOf(sandbox.run(input, Math.ceil(allowed), { fill, switches })),
    values: sandbox.values,
  });
  return [run, []];
}

async function plainBuild({ compiler, problem, program, run }: Patching, text: string): Promise<Build> {
  const isAsWritten = text === program.source.text;
  const made = isAsWritten ? program : await prepare(compiler, text, program.dialect);
  if ("kind" in made) return [undefined, []];
  const judged = admitted(made, problem);
  const execute = (input: string, allowed: number, fill: number): Execution =>
    isAsWritten && !allowed && !fill
      ? run(input)
      : judged.run(input, allowed || operationsFor(problem, input), { fill });
  return [(input, allowed, fill) => outcomeOf(execute(input, allowed, fill)), []];
}

function buildFor(patching: Patching, { text, isSwitched }: CompileRequest): Promise<Build> {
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
  const { compiler, problem, program } = patching;
  const { Repairing } = await loadTraceModule();
  const nodes = await compiler.syntaxTree(program, program.source);
  const repairing = new Repairing(problem, shown, program.source.text, nodes, clues);
  try {
    for (let request = repairing.request(); request; request = repairing.request()) {
      const build = await buildFor(patching, request);
      if (!(await isWanted())) return undefined;
      repairing.answer(...build);
    }
    return explanationOf(repairing.report());
  } finally {
    repairing.delete();
  }
}
