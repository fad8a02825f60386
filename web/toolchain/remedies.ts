// Slips whose compile error points elsewhere. Each comes with an edit, and is named only if that ends the error.

import type { CompileError } from "./compile-error.ts";
import type { Diagnostic } from "./errors.ts";
import type { SourceText } from "./source.ts";

export interface Remedy {
  readonly error: CompileError;
  /** The whole program after the edit, with every line where it was. */
  readonly text: string;
}

type Located = Diagnostic & { readonly line: number };
type Rule = (source: SourceText, first: Located) => Remedy | undefined;

function spliced({ text }: SourceText, start: number, end: number, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(start, end).replace(/[^\n]/g, "") + text.slice(end);
}

const lineNumbers: Rule = (source) => {
  const number = /^[ \t\u00a0]*(\d+)[.:|、]?/gm;
  const found = [...source.text.matchAll(number)];
  const [first, second, third] = found.map(([, digits]) => Number(digits));
  if (!found[0] || first === undefined || second !== first + 1 || third !== first + 2) return undefined;
  const error = { kind: "line-numbers", line: source.lineAt(found[0].index) } as const;
  return { error, text: source.text.replace(number, "") };
};

const missingHash: Rule = (source, { line }) => {
  const directive = /^[ \t]*(?=(include)\s*[<"]|(define)\s+\w)/gm;
  const found = [...source.text.matchAll(directive)].find(({ index }) => source.lineAt(index) === line);
  const error = { kind: "missing-hash", line, subject: found?.[1] ?? found?.[2] } as const;
  return found && { error, text: source.text.replace(directive, "#") };
};

const startsAsCode = /^\s*(#|(using|typedef|const|int|long|void|bool|struct|template|namespace|extern)\b)/;

const textAbove: Rule = (source, { line }) => {
  const end = source.text.search(/^[ \t]*#[ \t]*include/m);
  if (end < 0 || line > source.lineAt(end) || startsAsCode.test(source.code)) return undefined;
  const error = { kind: "text-above", line: source.lineOf(/\S/), subject: `${source.lineAt(end)}` } as const;
  return { error, text: spliced(source, 0, end, "") };
};

const textBelow: Rule = (source, { line }) => {
  const start = source.code.lastIndexOf("}") + 1;
  const below = source.code.slice(start);
  const place = below.search(/(?<=\n\s*)\S/);
  if (start === 0 || place < 0 || line < source.lineAt(start + place) || /[;{]/.test(below.slice(place)))
    return undefined;
  const error = { kind: "text-below", line: source.lineAt(start + place) } as const;
  return { error, text: spliced(source, start + place, source.text.length, "") };
};

/** Each comment that ends in a backslash, and so takes the next line with it. In GBK, 運 ends in that byte. */
export function swallowedLine(source: SourceText): (Remedy & { readonly line: number }) | undefined {
  const backslash = /\\(?=[ \t]*\n[ \t]*[^\s/])(?<=\/\/.*)/g;
  const place = source.text.search(backslash);
  if (place < 0) return undefined;
  const line = source.lineAt(place);
  return { line, error: { kind: "swallowed-line", line }, text: source.text.replace(backslash, "") };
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
  return { error: { kind: "commas-in-for", line }, text };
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
  return { error, text: spliced(source, place, place + 1, "") };
};

const missingNamespace: Rule = (source, { line, message }) => {
  const subject = /^(?:use of undeclared identifier|unknown type name|no template named) '(\w+)'/.exec(
    message,
  )?.[1];
  const place = source.code.search(/^[ \t]*[^\s#]/m);
  if (!subject || /\busing\s+namespace\s+std\b/.test(source.code)) return undefined;
  const error = { kind: "missing-namespace", line, subject } as const;
  return { error, text: spliced(source, place, place, "using namespace std; ") };
};

const rules: readonly Rule[] = [
  lineNumbers,
  missingHash,
  textAbove,
  textBelow,
  swallowedLine,
  commasInFor,
  earlyBrace,
  missingNamespace,
];

/** In the order in which to try them. */
export function remediesFor(source: SourceText, first: Located): Remedy[] {
  return rules.flatMap((rule) => rule(source, first) ?? []);
}
