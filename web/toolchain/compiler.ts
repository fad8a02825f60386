// From a learner's source to a module that the sandbox runs, by way of LLVM IR.

import type { SyntaxNode } from "../engine/ids.ts";
import type { CompileError } from "./compile-error.ts";
import { fixesFor } from "./compile-fixes.ts";
import { type Diagnostic, firstError, narrowings, readLog } from "./errors.ts";
import { suitsFastCin, withFastCin } from "./fast-cin.ts";
import { withFittedArguments } from "./formats.ts";
import { adapt, compatibilityNotes, initialiseArray, withConstantMath } from "./gcc-compatibility.ts";
import { hasMain, ownNames, tightenChecks, withColumns, withoutRowChecks } from "./ir.ts";
import { withPadding, withRubbish } from "./memory.ts";
import { flatTariff, machineTariff, meter } from "./meter.ts";
import { borrowing, clashOf, olderCalls, owning, rareIncludes, unseenNames, withoutSuffix } from "./names.ts";
import type { Note } from "./note.ts";
import { withDeepRecursion } from "./recursion.ts";
import { lineBefore, repaired } from "./repair.ts";
import { type Dialect, isTooLong, otherLanguage, SourceText } from "./source.ts";
import { watchWrites, withSparseArrays } from "./sparse-arrays.ts";
import { listNodes } from "./syntax-tree.ts";
import type { Toolchain } from "./toolchain.ts";
import { warningNotes } from "./warnings.ts";
import { lineWith, type WideType, widened, wideOn } from "./widths.ts";

export interface Translated {
  readonly ir: string;
  readonly dialect: Dialect;
  readonly notes: readonly Note[];
  /** The text that clang was given, and the options that it needed. */
  readonly seen: SourceText;
  readonly options: readonly string[];
  readonly error?: never;
}

export type Translation = Translated | { readonly ir?: never; readonly error: CompileError };

/** Why clang, or else g++, does not accept a source. */
interface Refusal {
  readonly ir?: never;
  readonly dialect: Dialect;
  readonly error: CompileError;
  readonly diagnostics: readonly Diagnostic[];
}

/** The reading that got further is the one that was meant. */
function further(first: Refusal, second: Refusal): Refusal {
  return (second.error.line ?? 0) > (first.error.line ?? 0) ? second : first;
}

/**
 * "plain" recurses as deep on any host, and the others only as deep as the host's stack. An "experiment" is run
 * thousands of times on small inputs, so only the pages of a large array that it has written to are cleared.
 */
export type Purpose = "plain" | "optimised" | "experiment";

/** A program is compiled again when clang refuses it for something that g++ allows. */
const mostAttempts = 4;

export class Compiler {
  readonly #toolchain: Toolchain;
  readonly #defines: readonly string[];

  /** An online judge defines a macro, by which a program may leave out its files. A contest does not. */
  constructor(toolchain: Toolchain, isOnline = true) {
    this.#toolchain = toolchain;
    this.#defines = isOnline ? ["-DONLINE_JUDGE"] : [];
  }

  get forContest(): Compiler {
    return new Compiler(this.#toolchain, false);
  }

  /** Without a dialect it is C++ or, if only C accepts it, C. `wide` have 64 bits. Throws if clang itself fails. */
  translate(text: string, dialect?: Dialect, wide: readonly WideType[] = wideOn.linux): Translation {
    if (isTooLong(text)) return { error: { kind: "too-long" } };
    const subject = otherLanguage(text);
    if (subject) return { error: { kind: "other-language", subject } };
    const source = new SourceText(text);
    const first = this.#widest(source, dialect ?? "c++", wide);
    if (!first.error) return first;
    const mayBeC = !dialect && source.headers.every((name) => /^\w+\.h$/.test(name));
    const second = mayBeC ? this.#widest(source, "c", wide) : first;
    if (!second.error)
      return { ...second, notes: [...second.notes, { kind: "only-c", line: undefined } as const] };
    return { error: this.#cause(source, further(first, second)) };
  }

  /** For a text that we have written. Its errors are ours, so no cause is looked for. */
  translateAsIs(text: string, dialect: Dialect): Translated | Refusal {
    return this.#widest(new SourceText(text), dialect, wideOn.linux);
  }

  syntaxTree({ seen, dialect, options }: Translated, source: SourceText): SyntaxNode[] {
    // A header that is not in the prelude would be dumped whole, and that takes a minute.
    const text =
      dialect === "c"
        ? seen.text
        : seen.text.replace(/^[ \t]*#[ \t]*include[ -~]*/gm, (line) => " ".repeat(line.length));
    return listNodes(this.#toolchain.dump(text, dialect, options), seen, source);
  }

  /** `ir` is from `translate`, rewritten or not. A function that it only declares becomes an import. */
  build(ir: string, purpose: Purpose): WebAssembly.Module {
    const sparse = withSparseArrays(ir, purpose === "experiment");
    const padded = withPadding(
      withRubbish(withFittedArguments(withFastCin(sparse?.ir ?? ir))),
      sparse?.paddings ?? [],
    );
    const isOptimised = purpose === "optimised";
    const whole = purpose === "plain" ? withDeepRecursion(padded) : padded;
    // Without this flag LLVM drops the debug information as it reads, which saves time.
    const bare = whole.replace('"Debug Info Version"', '"unused"');
    const made = this.#toolchain.assemble(bare, isOptimised ? "-O2" : "-O0");
    if (!made.file) throw new Error(made.log);
    const metered = meter(made.file, isOptimised ? machineTariff : flatTariff);
    return new WebAssembly.Module(sparse ? watchWrites(metered) : metered);
  }

  /** The error of the first fix that ends it, with that repair, or else the error as clang sees it. */
  #cause(source: SourceText, { dialect, error, diagnostics }: Refusal): CompileError {
    const [first] = diagnostics;
    if (!first?.line) return error;
    for (const { error: cause, repair } of fixesFor(source, { ...first, line: first.line }, error)) {
      const mended = this.#widest(new SourceText(repaired(source.text, repair)), dialect, wideOn.linux);
      const last = Math.max(first.line, cause.line ?? 0);
      const left = (mended.error ? mended.diagnostics : [])
        .map(({ line = 0, message }) => ({ line: lineBefore(repair, line), message }))
        .filter(({ line }) => line <= last);
      if (left.some(({ line, message }) => line < last || message === first.message)) continue;
      // An edit that brings a new error to the line has found the cause, but is not the whole cure.
      const isCure = left.every(({ message }) => diagnostics.some((old) => old.message === message));
      return isCure ? { ...cause, repair } : cause;
    }
    return error;
  }

  /** The library's own types stay narrow, so a program that mixes them with a wide one gets that one narrow too. */
  #widest(source: SourceText, dialect: Dialect, wide: readonly WideType[]): Translated | Refusal {
    const used = wide.filter((type) => lineWith(source, type));
    const made = this.#translate(source, dialect, used);
    const subject = used.at(-1);
    if (!made.error || !subject) return made;
    const narrower = this.#widest(source, dialect, used.slice(0, -1));
    if (narrower.error) return further(made, narrower);
    const note = { kind: "narrow-long", line: lineWith(source, subject), subject } as const;
    return { ...narrower, notes: [...narrower.notes, note] };
  }

  #translate(original: SourceText, dialect: Dialect, wide: readonly WideType[]): Translated | Refusal {
    let source = widened(adapt(original, dialect), wide);
    const notes = compatibilityNotes(original);
    const owned = new Set(dialect === "c++" ? unseenNames(source) : []);
    const older = olderCalls(source, dialect);
    // In C99, which is what Luogu has, gets is still there.
    if (dialect === "c++") notes.push(...older);
    for (let attempt = 1; ; attempt++) {
      const options = [
        ...this.#defines,
        ...owning([...owned]),
        ...borrowing(older.map(({ subject }) => subject)),
      ];
      const readers =
        dialect === "c++" && !owned.has("cin") && suitsFastCin(source) ? ["-include", "fast-cin.h"] : [];
      const { file, log } = this.#toolchain.emit(source.text, dialect, [
        ...readers,
        ...rareIncludes(source),
        ...options,
      ]);
      const diagnostics = file ? narrowings(source, log) : readLog(source, log);
      if (file && diagnostics.length === 0) {
        const ir = withColumns(
          withoutRowChecks(tightenChecks(withoutSuffix(new TextDecoder().decode(file))), source.text),
          source.originalColumn,
        );
        if (!hasMain(ir)) return { dialect, diagnostics, error: { kind: "no-main" } };
        notes.push(...warningNotes(source, log, ownNames(ir)));
        return { ir, dialect, notes, seen: source, options };
      }
      const [refused, ownedBefore] = [source, owned.size];
      for (const { line, message, clash } of dialect === "c++" ? diagnostics : []) {
        if (line && message.startsWith("variable-sized object")) source = initialiseArray(source, line);
        if (/^variable length array|constant expression$/.test(message)) source = withConstantMath(source);
        if (!clash || owned.has(clash) || clashOf(source, clash) === "always") continue;
        owned.add(clash);
        if (clashOf(source, clash) === "sometimes")
          notes.push({
            kind: "newer-name",
            line: source.lineOf(new RegExp(`\\b${clash}\\b`)),
            subject: clash,
          });
      }
      const isMended = source.text !== refused.text || owned.size > ownedBefore;
      if (!isMended || attempt === mostAttempts)
        return { dialect, diagnostics, error: firstError(refused, diagnostics[0], log) };
    }
  }
}
