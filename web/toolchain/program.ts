// A source made ready to run, or the reason why it cannot be.
import type { ProblemId } from "../engine/ids.ts";
import type { CompileError } from "./compile-error.ts";
import type { Compiler, Translated } from "./compiler.ts";
import { markLines, variables } from "./ir.ts";
import { countsWholeArrays, memoryBytes, mostDeclaredBytes, operationsFor, stackBytes } from "./limits.ts";
import { type Conditions, type Execution, isSupplied, neverStarted, Sandbox } from "./sandbox.ts";
import { type Dialect, SourceText } from "./source.ts";
import { vastBytes } from "./vast.ts";
import type { WideType } from "./widths.ts";

export interface Program extends Translated {
  readonly source: SourceText;
  /** Its largest array, if its arrays as declared pass the memory limit. A run may use only a part of them. */
  readonly oversize: { readonly line: number; readonly name: string; readonly value: string } | undefined;
  /** The same, if it cannot start for that. Every run then fails. */
  readonly hugeArray: Program["oversize"];
  /** For a sandbox on another thread. Nothing with a `hugeArray`. */
  readonly module: WebAssembly.Module | undefined;
  /** What its sandbox holds. */
  readonly bytes: number;
  /** `allowed` is in operations. */
  run(input: string, allowed?: number, conditions?: Conditions): Execution;
}

/** Found before linking, because the compiler would write every byte of an array that is not vast. */
export function largeArrays(ir: string): Pick<Program, "oversize" | "hugeArray"> {
  const all = variables(ir);
  const globals = all.filter(({ isLocal }) => !isLocal);
  const libraryBytes = 1 << 20;
  const declared = globals.reduce((sum, { bytes }) => sum + bytes, libraryBytes);
  const local = all.find(({ isLocal, bytes }) => isLocal && bytes > stackBytes);
  const largest = declared > memoryBytes ? globals[0] : local;
  if (!largest) return { oversize: undefined, hugeArray: undefined };
  const oversize = {
    line: largest.line,
    name: largest.name,
    value: `${Math.round(largest.bytes / 2 ** 20)}`,
  };
  const canStart = !local && declared <= mostDeclaredBytes && declared - vastBytes(ir) <= memoryBytes;
  return { oversize, hugeArray: canStart ? undefined : oversize };
}

const unstarted = { module: undefined, bytes: 0, run: (): Execution => neverStarted };

/** As a problem's judge has it. */
export function admitted(program: Program, problem: ProblemId): Program {
  const { oversize } = program;
  return oversize && countsWholeArrays(problem) ? { ...program, ...unstarted, hugeArray: oversize } : program;
}

/** The linker makes an import of a function that was declared and never written. */
function undefinedFunction(module: WebAssembly.Module, source: SourceText): CompileError | undefined {
  const symbol = WebAssembly.Module.imports(module).find(
    ({ module: from, name }) => from === "env" && !isSupplied(name),
  )?.name;
  if (!symbol) return undefined;
  const [, length, rest] = /^_Z\D*(\d+)(.*)/.exec(symbol) ?? [];
  const subject = (rest?.slice(0, Number(length)) ?? symbol).replace(/\W/g, "");
  return { kind: "undefined", line: source.lineOf(new RegExp(`\\b${subject}\\b`)), subject };
}

export async function prepare(
  compiler: Compiler,
  text: string,
  dialect?: Dialect,
  wide?: readonly WideType[],
): Promise<Program | CompileError> {
  try {
    const translation = await compiler.translate(text, dialect, wide);
    if (translation.error) return translation.error;
    const program = { ...translation, source: new SourceText(text), ...largeArrays(translation.ir) };
    if (program.hugeArray) return { ...program, ...unstarted };
    const module = await compiler.build(markLines(program.ir));
    const missing = undefinedFunction(module, program.source);
    if (missing) return missing;
    const sandbox = new Sandbox(module);
    return { ...program, module, bytes: sandbox.bytes, run: (...given) => sandbox.run(...given) };
  } catch (error) {
    // Each tool runs in a new instance, so the next source is not affected.
    const message = String(error);
    return { kind: /timed out/.test(message) ? "compiler-timeout" : "compiler-failed", message };
  }
}

/** Runs it with the time that the problem allows for each input. */
export function runnerFor(program: Pick<Program, "run">, problem: ProblemId): (input: string) => Execution {
  return (input) => program.run(input, operationsFor(problem, input));
}
