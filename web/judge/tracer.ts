// Watches one compiled program. The reasoning is in wasm/trace; this gives it runs, and names its answers.
import createModule from "../../build/wasm/trace.js";
import packed from "../../build/wasm/trace.wasm?packed";
import { listCells } from "../engine/cells.ts";
import { instantiate } from "../engine/engine.ts";
import type * as raw from "../engine/ids.ts";
import { problemRules } from "../engine/ids.ts";
import { unpack } from "../engine/unpack.ts";
import type { Compiler } from "../toolchain/compiler.ts";
import { instrument, noteImport } from "../toolchain/instrument/instrument.ts";
import { type Listing, none, spell } from "../toolchain/instrument/listing.ts";
import { type Cause, type Execution, type Outside, Sandbox } from "../toolchain/sandbox.ts";
import type { SourceText } from "../toolchain/source.ts";
import { findingOf, type Lead } from "./finding.ts";
import type { Progress } from "./progress.ts";
import type { Replay } from "./replay.ts";
import { spellChanges } from "./spelling.ts";
import { usualEdits } from "./usual-edits.ts";

let loading: ReturnType<typeof createModule> | undefined;

function loadModule(): ReturnType<typeof createModule> {
  loading ??= unpack(packed).then((wasm) => instantiate(createModule, wasm));
  return loading;
}

/** `cases` are an input of the problem, or one horse's board with n and m up to `largestTraced`. */
export interface Tracer {
  /** The program failed or strayed on `cases`, in the judge's `run`. */
  leads(problem: raw.ProblemId, cases: readonly raw.Case[], run: Execution): Lead[];
  /** Of the last case. */
  replay(problem: raw.ProblemId, cases: readonly raw.Case[]): Replay;
  progress(problem: raw.ProblemId, isAccepted: boolean): Progress;
}

/** The gate's ruling on an edit, from how the program does before and after it. */
export async function effectOfEdit(
  failure: raw.Retrial,
  others: readonly raw.Retrial[],
): Promise<raw.Effect> {
  return (await loadModule()).effectOfEdit(failure, others);
}

const endless: readonly (Cause | undefined)[] = [
  "out-of-time",
  "endless-output",
  "deep-recursion",
  "stack-full",
  // A loop that never ends may run off its array first.
  "bad-address",
];

function overrunOf({ line, index = 0, length = 0 }: Outside = { line: 0 }): raw.Overrun {
  return { line, index, length };
}

function endingOf({ fault, cause }: Execution): raw.Ending {
  if (cause === "exit-status" || cause === "divided-by-zero" || cause === "missing-return") return cause;
  if (!fault) return "normal";
  return fault === "crash" ? "crash" : "out-of-time";
}

function nameReplay({ printed, isCut, marks, layout, ...run }: raw.Replay, listing: Listing): Replay {
  const variable = layout && listing.variables[layout.variable];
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
  return { printed, isCut, marks: marks && listCells(marks), table };
}

function nameLead(
  { variable: id, rank, index, repair, ...figures }: raw.Finding,
  listing: Listing,
  source: SourceText,
  problem: raw.ProblemId,
): Lead {
  const variable = listing.variables[id];
  const spelt = spellChanges(repair, figures.line, listing, source);
  const finding = findingOf({
    ...figures,
    // The entries of an array may be written on a later line than its name.
    line: spelt[0]?.line ?? figures.line,
    name: variable?.name ?? "",
    element: spell(variable, rank, index),
    type: variable?.type ?? "",
    // What the text does not show, such as the 0 that `if (x)` compares with, is not pointed at.
    change: spelt.length > 0 || repair[0]?.kind === "decision" ? repair[0]?.kind : undefined,
  });
  const arrays = listing.sites.flatMap((site) =>
    site.op === "address" && site.detail === 2 && site.variable !== id
      ? (listing.variables[site.variable]?.name ?? [])
      : [],
  );
  return {
    finding,
    edits: [
      ...spelt,
      ...usualEdits(finding, source.text, {
        arrays: [...new Set(arrays)],
        side: problemRules[problem].sides[1],
      }),
    ],
  };
}

/** `ir` is from `Compiler.translate`, and `source` is the text that it was made from. */
export async function createTracer(
  ir: string,
  source: SourceText,
  compiler: Pick<Compiler, "build">,
): Promise<Tracer> {
  const { ir: instrumented, listing } = instrument(ir, source.text);
  const [module, program] = await Promise.all([
    loadModule(),
    compiler.build(instrumented, { isShallow: true }),
  ]);
  const sandbox = new Sandbox(program, { [noteImport]: module._note });
  const run = (input: string, allowed: number) => {
    const execution = sandbox.run(input, Math.ceil(allowed));
    const { printed, operations, upkeep } = execution;
    return { printed, ending: endingOf(execution), operations: operations + upkeep };
  };
  return {
    leads: (problem, cases, { cause, outside }) =>
      module
        .findings(listing, run, problem, cases, endless.includes(cause), overrunOf(outside))
        .map((finding) => nameLead(finding, listing, source, problem)),
    replay: (problem, cases) => nameReplay(module.replay(listing, run, problem, cases), listing),
    progress: (problem, isAccepted) => module.progress(listing, run, problem, isAccepted),
  };
}
