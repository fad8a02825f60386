// The edits that clang suggests with an error, and which of them are likely to be what the learner meant.
import type { LineEdit } from "./repair.ts";
import type { SourceText } from "./source.ts";
import { sourceName } from "./toolchain.ts";

/** `text` takes the place of the columns from `start` up to `end`, which count bytes from 1 in the line as given. */
export interface FixIt {
  readonly line: number;
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** Whether clang says that the name in `text` is declared in the program, and not in the library. */
  readonly isOwnName: boolean;
}

const fixItLine = new RegExp(`^fix-it:"${sourceName}":\\{(\\d+):(\\d+)-\\1:(\\d+)\\}:"([^"\\\\]*)"$`, "m");

/** `report` is clang's for one error in `adapted`. The fix-its of the notes and warnings after it do not count. */
export function readFixIt(adapted: SourceText, report: string): FixIt | undefined {
  const [error = "", note = ""] = report.split(/^(?=\S.*: (?:note|warning): )/m);
  const [, row, start, end, text] = fixItLine.exec(error) ?? [];
  if (text === undefined) return undefined;
  const line = Number(row);
  return {
    line,
    start: adapted.originalColumn(line, Number(start)),
    end: adapted.originalColumn(line, Number(end)),
    text,
    isOwnName: note.startsWith(`${sourceName}:`) && note.includes(`note: '${text}' declared here`),
  };
}

interface Change extends FixIt {
  /** What `text` replaces. */
  readonly old: string;
  /** The whole program's code, and the part of it after the change. */
  readonly code: string;
  readonly rest: string;
}

/**
 * A `;` ends the line, or comes before the next statement. In `int n m;` it is a comma that is missing, and in
 * `else (n > 0) {` an `if`. Where the braces do not pair up, it may be a function's `{`.
 */
function endsStatement({ code, rest }: Change): boolean {
  const isAtEnd = /^[ \t]*(\n|$|\}|(if|else|for|while|return|int|long|cin|cout|scanf|printf)\b)/.test(rest);
  return isAtEnd && !/^\s*\{/.test(rest) && code.split("{").length === code.split("}").length;
}

/** A name that is short, is used twice, or pairs with the other as `nowx` does with `nowy`, was never declared. */
function isMisspelling({ old, text, isOwnName, code }: Change): boolean {
  if (old.length < 3 || text.length < 3) return false;
  if (old.toLowerCase() === text.toLowerCase())
    return isOwnName || /^(int|long|bool|char|void|double)$/.test(text);
  const isUsedOnce = code.split(/\W+/).filter((word) => word === old).length === 1;
  const stem = (name: string): string => name.replace(/(\d+|[ijkmnxyz])$/i, "");
  return isOwnName && isUsedOnce && stem(old) !== stem(text);
}

/** The errors whose fix-its are taken, and when. Others compile too, but often change the meaning. */
const trusted: readonly (readonly [RegExp, (change: Change) => boolean])[] = [
  [/^expected ';'/, (change) => change.old !== "" || endsStatement(change)],
  [/^(use of undeclared identifier|unknown type name|no member named) .*; did you mean '\w+'/, isMisspelling],
  [/^'main' must return 'int'/, ({ old }) => old === "void"],
  [/^member reference type .*; did you mean to use/, () => true],
];

/** Nothing unless the fix-it for the error with this message can be trusted. */
export function editOf(source: SourceText, message: string, fixIt: FixIt): LineEdit | undefined {
  const { line, start, end, text } = fixIt;
  const bytes = new TextEncoder().encode(source.text.split("\n")[line - 1]);
  const part = (from: number, to?: number): string => new TextDecoder().decode(bytes.subarray(from, to));
  const [before, old, after] = [part(0, start - 1), part(start - 1, end - 1), part(end - 1)];
  const { code } = source;
  const rest = code
    .split("\n")
    .slice(line - 1)
    .join("\n")
    .slice(before.length + old.length);
  const isTrusted = trusted.some(
    ([sign, holds]) => sign.test(message) && holds({ ...fixIt, old, code, rest }),
  );
  return isTrusted ? { line, text: before + text + after } : undefined;
}
