// Watches one compiled program. The reasoning is in wasm/trace; this gives it runs, and names its answers.
import { listCells } from "../engine/cells.ts";
import type * as raw from "../engine/ids.ts";
import type { Compiler } from "../toolchain/compiler.ts";
import { instrument, noteImport } from "../toolchain/instrument/instrument.ts";
import { none, type SiteMap, spell } from "../toolchain/instrument/site-map.ts";
import { Sandbox } from "../toolchain/sandbox.ts";
import type { SourceText } from "../toolchain/source.ts";
import type { Observation } from "./finding.ts";
import type { Progress } from "./progress.ts";
import type { Shown } from "./quick.ts";
import type { Replay } from "./replay.ts";
import { loadTraceModule, outcomeOf } from "./trace-module.ts";

/** `cases` are an input of the problem, or one horse's board with n and m up to `largestTraced`. */
export interface Tracer {
  /** The program failed or strayed on `cases`, as the judge has `shown`. */
  observe(problem: raw.ProblemId, cases: readonly raw.Case[], shown: Shown): Observation | undefined;
  clues(problem: raw.ProblemId, cases: readonly raw.Case[]): raw.Clues;
  /** Of the last case. */
  replay(problem: raw.ProblemId, cases: readonly raw.Case[], isFromSkeleton: boolean): Replay;
  progress(problem: raw.ProblemId, isAccepted: boolean, isFromSkeleton: boolean): Progress;
}

export const noClues: raw.Clues = {
  table: "",
  tableShift: 0,
  marks: "",
  marksShift: 0,
  mark: 0,
  areMarksRight: false,
  isRightWhenOpen: false,
  wrongLine: 0,
  task: "",
  hasNoFiles: false,
};

function nameReplay({ marks, layout, ...run }: raw.Replay, siteMap: SiteMap): Replay {
  const { printed, isCut, unreadNumbers } = run;
  const variable = layout && siteMap.variables[layout.variable];
  const named = ({ cell, value, isWrong, rank, index }: raw.Held) => ({
    cell,
    value,
    isWrong,
    element: spell(variable, rank, index),
  });
  const table = variable && {
    name: variable.name,
    isOnward: layout.isOnward,
    entries: run.entries.map((entry) => ({ ...named(entry), truth: entry.truth })),
    writes: run.writes.map((write) => ({ ...named(write), line: write.line, reads: listCells(write.reads) })),
    firstWrongCell: run.firstWrongCell,
    firstWrongWrite: run.firstWrongWrite === none ? undefined : run.firstWrongWrite,
  };
  return { printed, isCut, unreadNumbers, marks: marks && listCells(marks), table };
}

function nameObservation(
  { variable, rank, index, line, lengths, ...seen }: raw.Sighting,
  siteMap: SiteMap,
  input: string,
): Observation {
  return {
    ...seen,
    type: "observation",
    line: line || undefined,
    input,
    element: spell(siteMap.variables[variable], rank, index),
    lengths: lengths.filter((length) => length > 0),
  };
}

/** `ir` is from `Compiler.translate`, and `source` is the text that it was made from. */
export async function createTracer(
  ir: string,
  source: SourceText,
  compiler: Pick<Compiler, "build">,
): Promise<Tracer> {
  const { ir: instrumented, siteMap } = instrument(ir, source.text);
  const module = await loadTraceModule();
  const sandbox = new Sandbox(compiler.build(instrumented, "experiment"), { [noteImport]: module._note });
  const run = (input: string, operations: number): raw.Outcome =>
    outcomeOf(sandbox.run(input, { operations }));
  return {
    observe(problem, cases, { input, run: { fault, cause } }) {
      const hasEnded =
        fault !== "timeout" &&
        fault !== "output-limit" &&
        cause !== "deep-recursion" &&
        cause !== "stack-full";
      const seen = module.observe(siteMap, run, problem, cases, hasEnded);
      return seen && nameObservation(seen, siteMap, input);
    },
    clues: (problem, cases) => module.clues(siteMap, run, problem, cases),
    replay: (...question) => nameReplay(module.replay(siteMap, run, ...question), siteMap),
    progress: (...question) => module.progress(siteMap, run, ...question),
  };
}
