// From a learner's source to a module that the sandbox runs, by way of LLVM IR.

import type { SyntaxNode } from "../engine/ids.ts";
import type { CompileError } from "./compile-error.ts";
import { type Diagnostic, firstError, narrowings, readLog } from "./errors.ts";
import { withFittedArguments } from "./formats.ts";
import { adapt, habitNotes, initialiseArray, withConstantMath } from "./habits.ts";
import { hasMain, tightenChecks, withColumns } from "./ir.ts";
import { withPadding, withRubbish } from "./memory.ts";
import { meter } from "./meter.ts";
import { clashOf, owning, rareIncludes, unseenNames, withoutSuffix } from "./names.ts";
import type { Note } from "./note.ts";
import { withDeepRecursion } from "./recursion.ts";
import { remediesFor } from "./remedies.ts";
import { lineBefore, repaired } from "./repair.ts";
import { type Dialect, isTooLong, otherLanguage, SourceText } from "./source.ts";
import { listNodes } from "./syntax-tree.ts";
import { type Llvm, Toolchain } from "./toolchain.ts";
import { watchWrites, withVastArrays } from "./vast.ts";
import { lineWith, type WideType, widened, wideOn } from "./widths.ts";

export interface Translated {
  readonly ir: string;
  readonly dialect: Dialect;
  readonly notes: readonly Note[];
  /** The text that clang was given, and the names that were made the learner's own. */
  readonly seen: SourceText;
  readonly owned: readonly string[];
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

/** A program is compiled again when clang refuses it for something that g++ allows. */
const mostAttempts = 4;

export class Compiler {
  readonly #toolchain: Toolchain;

  /** `header` comes from `precompile`. */
  constructor(llvm: Llvm, header: Uint8Array) {
    this.#toolchain = new Toolchain(llvm, header);
  }

  /** Without a dialect it is C++ or, if only C accepts it, C. `wide` have 64 bits. Throws if clang itself fails. */
  async translate(
    text: string,
    dialect?: Dialect,
    wide: readonly WideType[] = wideOn.linux,
  ): Promise<Translation> {
    if (isTooLong(text)) return { error: { kind: "too-long" } };
    const subject = otherLanguage(text);
    if (subject) return { error: { kind: "other-language", subject } };
    const source = new SourceText(text);
    const first = await this.#widest(source, dialect ?? "c++", wide);
    if (!first.error) return first;
    const mayBeC = !dialect && source.headers.every((name) => /^\w+\.h$/.test(name));
    const second = mayBeC ? await this.#widest(source, "c", wide) : first;
    if (!second.error) return { ...second, notes: [...second.notes, { kind: "only-c", line: undefined }] };
    return { error: await this.#cause(source, further(first, second)) };
  }

  /** For a text that we have written. Its errors are ours, so no cause is looked for. */
  translateAsIs(text: string, dialect: Dialect): Promise<Translated | Refusal> {
    return this.#widest(new SourceText(text), dialect, wideOn.linux);
  }

  async syntaxTree({ seen, dialect, owned }: Translated, source: SourceText): Promise<SyntaxNode[]> {
    // A header that is not in the prelude would be dumped whole, and that takes a minute.
    const text =
      dialect === "c"
        ? seen.text
        : seen.text.replace(/^[ \t]*#[ \t]*include[ -~]*/gm, (line) => " ".repeat(line.length));
    return listNodes(await this.#toolchain.dump(text, dialect, owning(owned)), seen, source);
  }

  /**
   * `ir` is from `translate`, rewritten or not. A function that it only declares becomes an import.
   * An experiment is run thousands of times on small inputs. So its recursion goes only as deep as the host's
   * stack, which compiles sooner, and only the pages of a large array that it has written to are cleared.
   */
  async build(ir: string, { isExperiment = false } = {}): Promise<WebAssembly.Module> {
    const vast = withVastArrays(ir, isExperiment);
    const plain = withPadding(withRubbish(withFittedArguments(vast ?? ir)));
    const whole = isExperiment ? plain : withDeepRecursion(plain);
    // Without this flag LLVM drops the debug information as it reads, which saves time.
    const made = await this.#toolchain.assemble(whole.replace('"Debug Info Version"', '"unused"'));
    if (!made.file) throw new Error(made.log);
    const metered = meter(made.file);
    return WebAssembly.compile(vast ? watchWrites(metered) : metered);
  }

  /** The error of the first remedy that ends it, with that repair, or else the error as clang sees it. */
  async #cause(source: SourceText, { dialect, error, diagnostics }: Refusal): Promise<CompileError> {
    const [first] = diagnostics;
    if (!first?.line) return error;
    for (const { error: cause, repair } of remediesFor(source, { ...first, line: first.line }, error)) {
      const mended = await this.#widest(new SourceText(repaired(source.text, repair)), dialect, wideOn.linux);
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
  async #widest(
    source: SourceText,
    dialect: Dialect,
    wide: readonly WideType[],
  ): Promise<Translated | Refusal> {
    const used = wide.filter((type) => lineWith(source, type));
    const made = await this.#translate(source, dialect, used);
    const subject = used.at(-1);
    if (!made.error || !subject) return made;
    const narrower = await this.#widest(source, dialect, used.slice(0, -1));
    if (narrower.error) return further(made, narrower);
    const note = { kind: "narrow-long", line: lineWith(source, subject), subject } as const;
    return { ...narrower, notes: [...narrower.notes, note] };
  }

  async #translate(
    original: SourceText,
    dialect: Dialect,
    wide: readonly WideType[],
  ): Promise<Translated | Refusal> {
    let source = widened(adapt(original, dialect), wide);
    const notes = habitNotes(original);
    const owned = new Set(dialect === "c++" ? unseenNames(source) : []);
    for (let attempt = 1; ; attempt++) {
      const options = [...rareIncludes(source), ...owning([...owned])];
      const { file, log } = await this.#toolchain.emit(source.text, dialect, options);
      const diagnostics = file ? narrowings(source, log) : readLog(source, log);
      if (file && diagnostics.length === 0) {
        const ir = withColumns(
          tightenChecks(withoutSuffix(new TextDecoder().decode(file))),
          source.originalColumn,
        );
        return hasMain(ir)
          ? { ir, dialect, notes, seen: source, owned: [...owned] }
          : { dialect, diagnostics, error: { kind: "no-main" } };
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
