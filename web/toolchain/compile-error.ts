// Why a source was not compiled. It is plain data.
import type { Repair } from "./repair.ts";

export interface CompileError {
  readonly kind:
    | "too-long"
    | "other-language"
    | "compiler-failed"
    | "compiler-timeout"
    | "unsupported"
    | "line-numbers"
    | "text-above"
    | "text-below"
    | "missing-hash"
    | "swallowed-line"
    | "commas-in-for"
    | "early-brace"
    | "narrowing"
    | "full-width"
    | "odd-space"
    | "stray-character"
    | "missing-semicolon"
    | "missing-bracket"
    | "extra-bracket"
    | "nested-function"
    | "missing-namespace"
    | "missing-header"
    | "no-such-header"
    | "empty-loop"
    | "undeclared"
    | "undefined"
    | "redefined"
    | "name-taken"
    | "no-main"
    | "main-type"
    | "variable-size"
    | "array-too-large"
    | "stream-arrows"
    | "mixed-types"
    | "not-assignable"
    | "other";
  readonly line?: number | undefined;
  /** The name, character or language that it is about. */
  readonly subject?: string | undefined;
  /** The character or header to write. */
  readonly wanted?: string | undefined;
  /** In clang's own words. */
  readonly message?: string | undefined;
  /** Compiling the edited text has shown that it ends this error. Later errors may remain. */
  readonly repair?: Repair | undefined;
}
