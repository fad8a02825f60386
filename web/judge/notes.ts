// What a program's runs show to depend on the judge. What its text alone shows is in habits.ts.

import type { Engine } from "../engine/engine.ts";
import { hasPieces } from "../problems/boards.ts";
import type { Note } from "../toolchain/note.ts";
import { prepare, runnerFor } from "../toolchain/program.ts";
import { lineWith, wideOn } from "../toolchain/widths.ts";
import { type Given, readGiven } from "./given.ts";
import type { Judged } from "./judgement.ts";
import type { Patching } from "./patching.ts";
import { runTests } from "./score.ts";
import { type Execute, judge } from "./trial.ts";

type Subject = Patching & { readonly engine: Engine };

/** Those that need no experiment. */
function plainNotes(
  { program: { source, notes, oversize }, run }: Subject,
  { report, tests }: Judged,
): Note[] {
  const found: Note[] = [];
  const failed = report.failure?.run;
  if (failed?.cause === "missing-return") found.push({ kind: "unoptimised", line: failed.line });
  if (oversize && failed?.cause !== "memory-limit")
    found.push({ kind: "unused-memory", line: oversize.line, subject: oversize.value });
  const catching = failed?.cause === "exception" && source.lineOf(/\bcatch\b/);
  if (catching) found.push({ kind: "catch", line: catching });
  const [subject] = tests[0] ? run(tests[0].input).files : [];
  if (subject) found.push({ kind: "files", line: source.lineOf(/\bf(re)?open\b|\b[io]?fstream\s/), subject });
  return [...found, ...notes];
}

/** Whether a test that passes would fail in Dev-C++, where `long` has 32 bits. */
async function windowsLong(
  { engine, compiler, problem, program }: Subject,
  { tests }: Judged,
): Promise<Note[]> {
  const passed = new Set(tests.filter(({ verdict }) => verdict === "accepted").map(({ input }) => input));
  const line = lineWith(program.source, "long");
  if (!line || passed.size === 0) return [];
  const narrow = await prepare(compiler, program.source.text, program.dialect, wideOn.windows);
  if (!("run" in narrow)) return [];
  const run = runnerFor(narrow, problem);
  const again = [...runTests(engine, problem, (input) => (passed.has(input) ? run(input) : { printed: "" }))];
  const differs = again.some(({ input, verdict }) => passed.has(input) && verdict !== "accepted");
  return differs ? [{ kind: "windows-long", line }] : [];
}

/** Whether the quick tests fail only where B is controlled, which some judges' data never has. */
async function controlledTarget({ engine, problem, run }: Subject, { report }: Judged): Promise<Note[]> {
  const isControlled = ({ board }: Given): boolean => {
    const { count, above, left } = engine.inspect(board, board.target);
    return count === "0" && (above !== "0" || left !== "0");
  };
  const { failure } = report;
  if (failure?.verdict !== "wrong-answer" || failure.expected !== "0" || !hasPieces(failure.board)) return [];
  const excusing: Execute = (input, given) => (isControlled(given) ? { printed: "0" } : run(input));
  const elsewhere = await judge(engine, excusing, problem, [readGiven(engine, problem, failure.input)]);
  return elsewhere.failure ? [] : [{ kind: "controlled-target", line: undefined }];
}

/** All of them, for a program that has been scored. */
export async function notesOn(subject: Subject, judged: Judged): Promise<Note[]> {
  const tried = [await controlledTarget(subject, judged), await windowsLong(subject, judged)];
  return [...tried.flat(), ...plainNotes(subject, judged)];
}
