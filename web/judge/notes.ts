// What a program's runs show to depend on the judge. What its text alone shows is in gcc-compatibility.ts.

import type { Engine } from "../engine/engine.ts";
import { type ProblemId, problemRules } from "../engine/ids.ts";
import { offerings } from "../problems/offering.ts";
import type { CompileError } from "../toolchain/compile-error.ts";
import { optimising } from "../toolchain/gcc-compatibility.ts";
import type { Note } from "../toolchain/note.ts";
import { type Program, prepare } from "../toolchain/program.ts";
import { repairBetween } from "../toolchain/repair.ts";
import { lineWith, wideOn } from "../toolchain/widths.ts";
import type { Judged } from "./judgement.ts";
import type { Patching } from "./patching.ts";
import { Runner } from "./runner.ts";
import { runTests } from "./score.ts";
import { readTestCase, type TestCase } from "./test-case.ts";
import { type Execute, judge } from "./trial.ts";

/** `name` is that of its file, without the ending. */
type Subject = Patching & { readonly engine: Engine; readonly name: string | undefined };

/** What compiles, and this problem's judge refuses all the same. */
export function refusalOf({ notes, source }: Program, problem: ProblemId): CompileError | undefined {
  const pragma = problemRules[problem].refusesPragmas && notes.find(({ kind }) => kind === "pragma");
  if (!pragma) return undefined;
  const repair = repairBetween(source.text, source.replaceCode(optimising, () => "").text);
  return { kind: "pragma", line: pragma.line, repair };
}

/** Whether the files that it opens would do in a contest. Where the judge is known, a patch mends a `freopen`. */
function fileNotes({ runner, name = "" }: Subject, { tests: [test] }: Judged): Note[] {
  const { io } = runner.terms;
  const streamLine = runner.program.source.lineOf(/\b[io]?fstream\s/);
  const opened = test && (io.kind === "either" || streamLine) ? runner.once(test.input).files : [];
  if (!opened[0]) return [];
  if (io.kind === "standard")
    return test?.verdict === "accepted" ? [] : [{ kind: "no-files", line: streamLine }];
  // A file that is named after its pupil says nothing of the task's name.
  const guessed = /^\w+$/.test(name) ? name : opened[0].name.replace(/^.*[\\/]|\..*$/g, "");
  const task = io.kind === "files" ? io.task : guessed;
  const has = (ending: string, isWritten: boolean): boolean =>
    opened.some((one) => one.name === task + ending && one.isWritten === isWritten);
  const line = runner.program.source.lineOf(/\bf(re)?open\b/) ?? streamLine;
  if (has(".in", false) && has(".out", true))
    return io.kind === "files" ? [] : [{ kind: "files", line, subject: task }];
  return [
    {
      kind: "file-names",
      line,
      subject: [...new Set(opened.map((one) => one.name))].join(", "),
      wanted: task,
    },
  ];
}

/** Those that need no experiment. */
function plainNotes({ runner: { program, oversize } }: Subject, { report }: Judged): Note[] {
  const found: Note[] = [];
  const failed = report.failure?.run;
  if (failed?.cause === "missing-return") found.push({ kind: "unoptimised", line: failed.line });
  if (oversize && failed?.cause !== "memory-limit")
    found.push({ kind: "unused-memory", line: oversize.line, subject: oversize.megabytes });
  const catching = failed?.cause === "exception" && program.source.lineOf(/\bcatch\b/);
  if (catching) found.push({ kind: "catch", line: catching });
  // In a program that fails, a format is for a patch to speak of.
  return [...found, ...program.notes.filter(({ kind }) => kind !== "format-width" || !failed)];
}

/** Whether a test that passes would fail in Dev-C++, where `long` has 32 bits. */
function windowsLong({ engine, compiler, runner: { program, terms } }: Subject, { tests }: Judged): Note[] {
  const passed = new Set(tests.filter(({ verdict }) => verdict === "accepted").map(({ input }) => input));
  const line = lineWith(program.source, "long");
  if (!line || passed.size === 0) return [];
  const narrow = prepare(compiler, program.source.text, program.dialect, wideOn.windows);
  if (!("run" in narrow)) return [];
  const runner = new Runner(narrow, terms);
  const again = runTests(engine, terms.problem, (input, expected) =>
    passed.has(input) ? runner.once(input) : { printed: expected },
  );
  return [...again].some(({ verdict }) => verdict !== "accepted") ? [{ kind: "windows-long", line }] : [];
}

/** Whether the quick tests fail only where B is controlled, which some judges' data never has. */
async function controlledTarget({ engine, runner }: Subject, { problem, report }: Judged): Promise<Note[]> {
  const isControlled = ({ board }: TestCase): boolean => {
    const { count, above, left } = engine.inspect(board, board.target);
    return count === "0" && (above !== "0" || left !== "0");
  };
  const { failure } = report;
  if (failure?.verdict !== "wrong-answer" || failure.expected !== "0" || !offerings[problem].hasCatalogue)
    return [];
  const excusing: Execute = (input, testCase) =>
    isControlled(testCase) ? { printed: "0" } : runner.worst(input, testCase.expected);
  const elsewhere = await judge(engine, excusing, problem, [readTestCase(engine, problem, failure.input)]);
  return elsewhere.failure ? [] : [{ kind: "controlled-target", line: undefined }];
}

/** All of them, for a program that has been scored. */
export async function notesOn(subject: Subject, judged: Judged): Promise<Note[]> {
  const tried = [await controlledTarget(subject, judged), windowsLong(subject, judged)];
  return [...tried.flat(), ...fileNotes(subject, judged), ...plainNotes(subject, judged)];
}
