// Reads a source as text: what language it is in, and where its code is. It needs no compiler.
import { mostSourceBytes } from "./limits.ts";

export type Dialect = "c" | "c++";

const endings: Record<string, Dialect> = { c: "c", cc: "c++", cpp: "c++", cxx: "c++" };

/** Nothing for a file that is not a C or C++ source. */
export function dialectOf(fileName: string): Dialect | undefined {
  return endings[/\.(c|cc|cpp|cxx)$/.exec(fileName.toLowerCase())?.[1] ?? ""];
}

export function isTooLong(text: string): boolean {
  return text.length > mostSourceBytes || new TextEncoder().encode(text).length > mostSourceBytes;
}

const otherLanguages = [
  ["Java", /^[ \t]*import java\.|\bstatic void main ?\( ?String/m],
  ["C#", /^[ \t]*using System\b/m],
  ["Go", /^package main\b/m],
  ["Rust", /^fn main\(/m],
  ["Pascal", /^[ \t]*end\.|\breadln\b/im],
  ["Python", /^(def \w+\(|import \w|from \w+ import )|\binput\(\)\.|^[ \t]*print\([^;\n]*$/m],
] as const;

/** The name of the language, if it is plainly not C or C++. */
export function otherLanguage(text: string): string | undefined {
  if (/^[ \t\ufeff]*# *include|\b(int|signed) +main\b/m.test(text)) return undefined;
  return otherLanguages.find(([, sign]) => sign.test(text))?.[0];
}

const commentOrLiteral =
  /\/\/(?:\\[ \t]*\n|.)*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[^\n][^'\n]{0,3}|[^'\\\n]{1,4})'/g;

const blank = (text: string): string => text.replace(/[^\n]/g, " ");

interface Replacement {
  readonly index: number;
  readonly length: number;
  readonly replacement: string;
}

type ColumnOf = (line: number, column: number) => number;

/** A text whose edits keep every line where it was. */
export class SourceText {
  readonly text: string;
  /** The same, place for place, with comments and literals blanked out. */
  readonly code: string;
  /** Where a column was before any edit. As in clang, it counts bytes from 1. */
  readonly originalColumn: ColumnOf;

  constructor(text: string, originalColumn: ColumnOf = (_, column) => column) {
    this.originalColumn = originalColumn;
    this.text = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
    this.code = this.text.replace(commentOrLiteral, blank);
  }

  /** The names of the headers that it includes. */
  get headers(): string[] {
    const lines = [...this.code.matchAll(/^[ \t]*#[ \t]*include/gm)];
    return lines.map(({ index }) => /[<"](.*?)[>"]/.exec(this.text.slice(index, index + 200))?.[1] ?? "");
  }

  /** Its string literals, with their quotes. */
  get strings(): string[] {
    return (this.text.match(commentOrLiteral) ?? []).filter((found) => found.startsWith('"'));
  }

  lineAt(index: number): number {
    return this.text.slice(0, index).split("\n").length;
  }

  /** The first line of code that matches, from 1. */
  lineOf(pattern: RegExp): number | undefined {
    const index = this.code.search(pattern);
    return index < 0 ? undefined : this.lineAt(index);
  }

  /** Replaces each match in the code. `pattern` is global, and no match holds a line's end. */
  replaceCode(pattern: RegExp, replace: (match: RegExpExecArray) => string): SourceText {
    const edit = (match: RegExpExecArray): Replacement => ({
      index: match.index,
      length: match[0].length,
      replacement: replace(match),
    });
    return this.#edited(Array.from(this.code.matchAll(pattern), edit));
  }

  /** Replaces each match in the strings, such as formats. */
  replaceInStrings(pattern: RegExp, replacement: string): SourceText {
    const strings = [...this.text.matchAll(commentOrLiteral)].filter(([found]) => found.startsWith('"'));
    return this.#edited(
      strings.map(({ 0: found, index }) => ({
        index,
        length: found.length,
        replacement: found.replace(pattern, replacement),
      })),
    );
  }

  #edited(edits: readonly Replacement[]): SourceText {
    const growths = new Map<number, { end: number; by: number }[]>();
    let [text, copied, line, end] = ["", 0, 1, 0];
    for (const { index, length, replacement } of edits) {
      const piece = this.text.slice(copied, index) + replacement;
      const lines = piece.split("\n");
      text += piece;
      copied = index + length;
      line += lines.length - 1;
      end = (lines.length > 1 ? 0 : end) + new TextEncoder().encode(lines.at(-1)).length;
      growths
        .set(line, growths.get(line) ?? [])
        .get(line)
        ?.push({ end, by: replacement.length - length });
    }
    return new SourceText(text + this.text.slice(copied), (row, column) => {
      const passed = growths.get(row)?.filter(({ end }) => end < column) ?? [];
      return this.originalColumn(
        row,
        Math.max(
          1,
          passed.reduce((place, { by }) => place - by, column),
        ),
      );
    });
  }
}
