// Why a source was not compiled. It is plain data.
import type { SignedKind } from "./error-signs.ts";
import type { Repair } from "./repair.ts";

export interface CompileError {
  readonly kind:
    | SignedKind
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
    | "full-width"
    | "odd-space"
    | "stray-character"
    | "missing-header"
    | "empty-loop"
    | "undefined"
    | "name-taken"
    | "no-main"
    | "pragma"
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
