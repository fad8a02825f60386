// The edits that may end a compile error, each with the error that it would show this to be. The compiler tries them.

import type { CompileError } from "./compile-error.ts";
import { asciiFor, type Diagnostic, emptyLoopOf, foreign } from "./errors.ts";
import { editOf } from "./fix-its.ts";
import { type Repair, repairBetween } from "./repair.ts";
import type { SourceText } from "./source.ts";

export interface Fix {
  readonly error: CompileError;
  readonly repair: Repair;
}

type Located = Diagnostic & { readonly line: number };
/** `first` is clang's first error, and `error` is what it seems to be without an edit. */
type Rule = (source: SourceText, first: Located, error: CompileError) => Fix | undefined;

/** `text` is the whole program after the edit, with every line where it was. */
function fix(source: SourceText, error: CompileError, text: string): Fix | undefined {
  const repair = repairBetween(source.text, text);
  return repair && { error, repair };
}

/** Puts `added` on a line of its own, below the includes that the program starts with or else at the top. */
function belowIncludes({ text, code }: SourceText, added: string): Repair {
  const head = code.slice(0, code.search(/^[ \t]*[^\s#`]/m)).split("\n");
  const last = head.findLastIndex((line) => /#\s*(include|endif)/.test(line));
  const lines = text.split("\n");
  return last < 0
    ? { line: 1, text: `${added}\n${lines[0]}` }
    : { line: last + 1, text: `${lines[last]}\n${added}` };
}

function without({ text }: SourceText, start: number, end: number): string {
  return text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, "") + text.slice(end);
}

const lineNumbers: Rule = (source) => {
  const number = /^[ \t\u00a0]*(\d+)[.:|、]?[ \t\u00a0]?/gm;
  const found = [...source.text.matchAll(number)];
  const [first, second, third] = found.map(([, digits]) => Number(digits));
  if (!found[0] || first === undefined || second !== first + 1 || third !== first + 2) return undefined;
  const error = { kind: "line-numbers", line: source.lineAt(found[0].index) } as const;
  return fix(source, error, source.text.replace(number, ""));
};

const missingHash: Rule = (source, { line }) => {
  const directive = /^[ \t]*(?=(include)\s*[<"]|(define)\s+\w)/gm;
  const found = [...source.text.matchAll(directive)].find(({ index }) => source.lineAt(index) === line);
  const error = { kind: "missing-hash", line, subject: found?.[1] ?? found?.[2] } as const;
  return found && fix(source, error, source.text.replace(directive, "#"));
};

const startsAsCode = /^\s*(#|(using|typedef|const|int|long|void|bool|struct|template|namespace|extern)\b)/;

const textAbove: Rule = (source, { line }) => {
  const end = source.text.search(/^[ \t]*#[ \t]*include/m);
  if (end < 0 || line > source.lineAt(end) || startsAsCode.test(source.code)) return undefined;
  const error = { kind: "text-above", line: source.lineOf(/\S/), subject: `${source.lineAt(end)}` } as const;
  return fix(source, error, without(source, 0, end));
};

const textBelow: Rule = (source, { line }) => {
  const start = source.code.lastIndexOf("}") + 1;
  const below = source.code.slice(start);
  const place = below.search(/(?<=\n\s*)\S/);
  if (start === 0 || place < 0 || line < source.lineAt(start + place) || /[;{]/.test(below.slice(place)))
    return undefined;
  const error = { kind: "text-below", line: source.lineAt(start + place) } as const;
  return fix(source, error, without(source, start + place, source.text.length));
};

/** Each comment that ends in a backslash, and so takes the next line with it. In GBK, 運 ends in that byte. */
function swallowedLine(source: SourceText): Fix | undefined {
  const comment = /\/\/.*\\(?=[ \t]*\n[ \t]*[^\s/])/g;
  const error = { kind: "swallowed-line", line: source.lineAt(source.text.search(comment)) } as const;
  return fix(source, error, source.text.replace(comment, ""));
}

const commasInFor: Rule = (source, { line }) => {
  const head = /\bfor\s*\((?:[^()\n]|\([^()\n]*\))*\)/g;
  const lacksParts = ([text]: RegExpExecArray): boolean => text.includes(",") && !/;.*;|[^:]:[^:]/.test(text);
  const heads = [...source.code.matchAll(head)].filter(lacksParts);
  if (!heads.some(({ index }) => source.lineAt(index) === line)) return undefined;
  // The condition is the part that compares.
  const condition = /[,;]((?:[^,;()]|\([^()]*\))*(?:[<>]|!=)(?:[^,;()]|\([^()]*\))*)[,;]/;
  const { text } = source.replaceCode(head, (found) => {
    const original = source.text.slice(found.index, found.index + found[0].length);
    return lacksParts(found) ? original.replace(condition, ";$1;") : original;
  });
  return fix(source, { kind: "commas-in-for", line }, text);
};

/** A `}` that stands further in than the line of its `{` or, failing that, the last to end a function. */
function suspectBrace({ code }: SourceText, end: number): number | undefined {
  const lineTo = (place: number): string => code.slice(code.lastIndexOf("\n", place) + 1, place + 1);
  const indent = (place: number): number => lineTo(place).replaceAll("\t", "    ").search(/\S/);
  const open: number[] = [];
  let [misplaced, last]: (number | undefined)[] = [];
  for (const { 0: brace, index } of code.slice(0, end).matchAll(/[{}]/g)) {
    if (brace === "{") {
      if (open.push(index) === 1) misplaced = undefined;
      continue;
    }
    const opener = open.pop() ?? index;
    if (lineTo(index).trim() === "}" && indent(index) > indent(opener)) misplaced ??= index;
    if (open.length === 0) last = misplaced ?? index;
  }
  return last;
}

const earlyBrace: Rule = (source, { line, message }) => {
  const amount = (brace: string): number => source.code.split(brace).length;
  if (amount("}") <= amount("{") || message.startsWith("extraneous")) return undefined;
  const place = suspectBrace(
    source,
    source.code
      .split("\n", line)
      .join("\n")
      .replace(/\}\s*$/, "").length,
  );
  if (place === undefined) return undefined;
  const error = { kind: "early-brace", line: source.lineAt(place) } as const;
  return fix(source, error, without(source, place, place + 1));
};

const missingNamespace: Rule = (source, { line, message }, { kind }) => {
  const subject = /^(?:use of undeclared identifier|unknown type name|no template named) '(\w+)'/.exec(
    message,
  )?.[1];
  if (!subject || kind === "missing-header" || /\busing\s+namespace\s+std\b/.test(source.code))
    return undefined;
  const error = { kind: "missing-namespace", line, subject } as const;
  return { error, repair: belowIncludes(source, "using namespace std;") };
};

/** All of them at once. What stands between full-width quotes is a string, and stays as it is. */
const foreignCharacters: Rule = (source, _, error) => {
  if (error.kind !== "full-width" && error.kind !== "odd-space") return undefined;
  const pattern = new RegExp(`[“”]([^“”"\\n]*)[“”"]|${foreign.source}`, "gu");
  const { text } = source.replaceCode(pattern, ({ 0: found, 1: quoted, index }) =>
    quoted === undefined
      ? (asciiFor(found) ?? found)
      : `"${source.text.slice(index + 1, index + found.length - 1)}"`,
  );
  return fix(source, error, text);
};

const missingHeader: Rule = (source, _, error) =>
  error.kind === "missing-header"
    ? { error, repair: belowIncludes(source, `#include <${error.wanted}>`) }
    : undefined;

const emptyLoop: Rule = (source, _, error) => {
  const loop = error.kind === "empty-loop" && emptyLoopOf(error.subject).exec(source.code);
  if (!loop) return undefined;
  const end = loop.index + loop[0].length;
  return fix(source, error, without(source, end - 1, end));
};

/** Only where the error is told as clang sees it. */
const clangsFixIt: Rule = (source, { message, fixIt }, error) => {
  const isAsSeen = error.message === message && error.kind !== "missing-header";
  const repair = isAsSeen && fixIt && editOf(source, message, fixIt);
  return repair ? { error, repair } : undefined;
};

const rules: readonly Rule[] = [
  // Typos whose error points elsewhere. One is named only if its edit ends the error.
  lineNumbers,
  missingHash,
  textAbove,
  textBelow,
  swallowedLine,
  commasInFor,
  earlyBrace,
  missingNamespace,
  // Edits for the error as it seems. At most one of them applies.
  foreignCharacters,
  missingHeader,
  emptyLoop,
  clangsFixIt,
];

/** In the order in which to try them. */
export function fixesFor(source: SourceText, first: Located, error: CompileError): Fix[] {
  return rules.flatMap((rule) => rule(source, first, error) ?? []);
}
