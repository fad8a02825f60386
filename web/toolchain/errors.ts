// From clang's log to the first error: its line, and which of the common kinds it is.
import type { CompileError } from "./compile-error.ts";
import { errorSigns } from "./error-signs.ts";
import { type FixIt, readFixIt } from "./fix-its.ts";
import { headerFor, isOwned, withoutSuffix } from "./names.ts";
import type { SourceText } from "./source.ts";
import { sourceName } from "./toolchain.ts";

export interface Diagnostic {
  readonly line: number | undefined;
  /** In bytes, from 1. */
  readonly column?: number;
  readonly message: string;
  /** The name that the program declares and the library does too, if that is the trouble. */
  readonly clash: string | undefined;
  readonly fixIt?: FixIt | undefined;
}

const clashing = /^(?:(?:reference|call) to '(\w+)' is ambiguous|redefinition of '(\w+)')/;

/** `source` is the text that clang saw. The lines that it quotes from it start with a space. */
export function readLog(source: SourceText, log: string): Diagnostic[] {
  const errors = withoutSuffix(log.replace(/^ .*\n/gm, "")).split(/^(?=.*?: (?:fatal )?error: )/m);
  return errors.flatMap((error) => {
    const message = /: (?:fatal )?error: (.*)/.exec(error)?.[1];
    if (!message) return [];
    // An error inside a template has the learner's line in one of its notes.
    const [, line, column] = new RegExp(`^${sourceName}:(\\d+):(\\d+)`, "m").exec(error) ?? [];
    const [, ambiguous, redefined] = clashing.exec(message) ?? [];
    const isOwn = redefined || new RegExp(`^${sourceName}:.*: note: candidate`, "m").test(error);
    const isLibrary = /^\/(usr|include)\/.*: note: /m.test(error);
    const clash = isOwn && isLibrary ? (ambiguous ?? redefined) : undefined;
    return [
      {
        line: line ? Number(line) : undefined,
        column: Number(column),
        message,
        clash,
        fixIt: readFixIt(source, error),
      },
    ];
  });
}

/** Whether an expression is made of numbers, and of names that stand for numbers. */
function isConstant({ code }: SourceText, expression: string): boolean {
  const names = expression.match(/(?<![\w.])[a-z_]\w*/gi) ?? [];
  const number = "[-+*/(\\d.e )]+";
  return names.every((name) =>
    new RegExp(
      `#\\s*define\\s+${name}\\s${number}$|\\bconst(expr)?\\b[^;(){}]*\\b${name}\\s*=${number}[,;]`,
      "m",
    ).test(code),
  );
}

/** g++ refuses a constant that does not fit its type inside braces, and only warns of a variable. */
export function narrowings(source: SourceText, log: string): Diagnostic[] {
  const warning = new RegExp(
    `^${sourceName}:(\\d+):(\\d+): warning: ((constant|type) .* cannot be narrowed.*)`,
    "gm",
  );
  return [...log.matchAll(warning)].flatMap(([, row, column, message = "", start]) => {
    const line = Number(row);
    const [item = ""] =
      source.code
        .split("\n")
        [line - 1]?.slice(Number(column) - 1)
        .match(/^[^,}]+(?=[,}]|$)/) ?? [];
    const isRefused = start === "constant" || (/\w/.test(item) && isConstant(source, item));
    return isRefused ? [{ line, message, clash: undefined }] : [];
  });
}

/** What g++ has and this compiler lacks: its extensions, and the system's own headers. */
const unsupported = /^(tree|trie|rope|crope|(gp|cc)_hash_table|null_type)$|^(ext|tr1|sys)\/|intrin\.h$/;

/** Outside comments and strings, anything but ASCII and letters. Full-width letters count too. */
export const foreign = /[^\0-\x7f\p{L}]|[\uff00-\uffef]/u;
// biome-ignore format: a table
const halfWidth: Record<string, string> = {
  "“": '"', "”": '"', "‘": "'", "’": "'", "【": "[", "】": "]", "《": "<", "》": ">", "。": ".", "、": ",", "—": "-",
};

/** What was meant by a foreign character: a mark, a space, or nothing for one that cannot be seen. */
export function asciiFor(character: string): string | undefined {
  if (/\p{Cf}/u.test(character)) return "";
  if (/\s/.test(character)) return " ";
  const plain = halfWidth[character] ?? character.normalize("NFKC");
  return /^[!-~]$/.test(plain) ? plain : undefined;
}

function foreignCharacter(source: SourceText): CompileError | undefined {
  const match = foreign.exec(source.code);
  if (!match) return undefined;
  const [subject] = match;
  const [line, wanted] = [source.lineAt(match.index), asciiFor(subject)];
  if (wanted === undefined) return { kind: "stray-character", line };
  return wanted.trim() ? { kind: "full-width", line, subject, wanted } : { kind: "odd-space", line };
}

/** A loop that ends at its own semicolon takes its variable with it. */
export function emptyLoopOf(variable: string | undefined): RegExp {
  return new RegExp(`\\bfor\\s*\\(\\s*int\\s+${variable}\\b[^()]*\\)\\s*;`);
}

export function firstError(source: SourceText, first: Diagnostic | undefined, log: string): CompileError {
  if (!first) return { kind: "compiler-failed", message: log };
  const { line, column = 1, message, clash } = first;
  // Most likely it is no program at all, but an input or the statement.
  if (!source.text.includes("main")) return { kind: "no-main" };
  // One full-width mark causes errors of every kind, so it is named whatever clang says.
  const stray = foreignCharacter(source);
  if (stray) return stray;
  if (clash) return { kind: "name-taken", line, message, subject: clash };
  const code = source.code.split("\n")[(line ?? 0) - 1] ?? "";
  const seen = `${message}\n${code.slice(0, column - 1)}‸${code.slice(column - 1)}`;
  const [pattern, kind = "other"] = errorSigns.find(([sign]) => sign.test(seen)) ?? [];
  const subject = pattern?.exec(seen)?.slice(1).find(Boolean)?.replace("‸", "");
  if (kind === "undeclared" && subject && isOwned(subject, log) && headerFor(subject))
    return { kind: "missing-header", line, message, subject, wanted: headerFor(subject) };
  const isMissing =
    kind === "no-such-header" || (kind === "undeclared" && /\bbits\/extc|\bext\//.test(source.text));
  if (isMissing && subject && unsupported.test(subject))
    return { kind: "unsupported", line, message, subject };
  const emptyLoop = kind === "undeclared" && source.lineOf(emptyLoopOf(subject));
  if (emptyLoop && line && emptyLoop <= line) return { kind: "empty-loop", line: emptyLoop, subject };
  const meant = kind === "undeclared" ? /; did you mean '(\w{3,})'/.exec(message)?.[1] : undefined;
  return { kind, line, message, subject, wanted: meant };
}
