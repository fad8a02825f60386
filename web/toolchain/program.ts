// A source made ready to run, or the reason why it cannot be.
import type { CompileError } from "./compile-error.ts";
import type { Compiler, Translated } from "./compiler.ts";
import { forOptimising, markLines, type Variable, variables } from "./ir.ts";
import { mostDeclaredBytes, stackBytes } from "./limits.ts";
import { type Conditions, type Execution, isSupplied, neverStarted, Sandbox } from "./sandbox.ts";
import { type Dialect, SourceText } from "./source.ts";
import { sparseBytes } from "./sparse-arrays.ts";
import type { WideType } from "./widths.ts";

/** `input` is without its last line feed. */
export type Run = (input: string, conditions?: Conditions) => Execution;

interface Footprint {
  /** Of all its variables together, used or not. */
  readonly declaredBytes: number;
  readonly largest: Variable | undefined;
  /** False if no run could hold its arrays. Every run then fails. */
  readonly canStart: boolean;
}

export interface Program extends Translated, Footprint {
  readonly source: SourceText;
  /** For a sandbox on another thread. Nothing if it cannot start. */
  readonly module: WebAssembly.Module | undefined;
  /** What its sandbox holds. */
  readonly bytes: number;
  readonly run: Run;
  /** Compiles it again, with -O2. */
  optimised(): Run;
}

/** Found before linking, because the compiler would write every byte of a global that is not sparse. */
export function footprintOf(ir: string): Footprint {
  const all = variables(ir);
  const sizeOf = (some: readonly Variable[]): number => some.reduce((sum, { bytes }) => sum + bytes, 0);
  const globalBytes = sizeOf(all.filter(({ isLocal }) => !isLocal));
  const fits = all.every(({ isLocal, bytes }) => !isLocal || bytes < stackBytes);
  return {
    declaredBytes: sizeOf(all),
    largest: all[0],
    canStart: fits && globalBytes <= mostDeclaredBytes && globalBytes - sparseBytes(ir) <= stackBytes,
  };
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

/** Every run starts afresh, so the sandbox of a program that is only being kept may be collected. */
function runOf(module: WebAssembly.Module, first?: Sandbox): Run {
  let kept = first && new WeakRef(first);
  return (input, conditions) => {
    const sandbox = kept?.deref() ?? new Sandbox(module);
    if (sandbox !== kept?.deref()) kept = new WeakRef(sandbox);
    return sandbox.run(input, conditions);
  };
}

export function prepare(
  compiler: Compiler,
  text: string,
  dialect?: Dialect,
  wide?: readonly WideType[],
): Program | CompileError {
  try {
    const translation = compiler.translate(text, dialect, wide);
    if (translation.error) return translation.error;
    const { ir } = translation;
    const optimised = (): Run => runOf(compiler.build(forOptimising(ir), "optimised"));
    const program = { ...translation, ...footprintOf(ir), source: new SourceText(text), optimised };
    if (!program.canStart) return { ...program, module: undefined, bytes: 0, run: () => neverStarted };
    const module = compiler.build(markLines(ir), "plain");
    const missing = undefinedFunction(module, program.source);
    if (missing) return missing;
    const sandbox = new Sandbox(module);
    return { ...program, module, bytes: sandbox.bytes, run: runOf(module, sandbox) };
  } catch (error) {
    // Each tool runs in a new instance, so the next source is not affected.
    const message = String(error);
    return { kind: /timed out/.test(message) ? "compiler-timeout" : "compiler-failed", message };
  }
}
