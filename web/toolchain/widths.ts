// `long` and `size_t` have 64 bits on a Linux judge and 32 in WebAssembly, so they are respelled.
import type { SourceText } from "./source.ts";

export type WideType = "long" | "size_t";

/** The types that have 64 bits. */
export const wideOn = {
  linux: ["long", "size_t"],
  windows: ["size_t"],
} as const satisfies Record<string, readonly WideType[]>;

const specifiers = /\b(?:(?:long|unsigned|signed|int|double|const|static)\b\s*)+/g;
const literal = /(?<![\w.])(\d+|0x[\da-f]+)(u?)l(u?)\b/gi;
const forLong =
  /\b(?:U?LONG_M(?:AX|IN)\b|(?:labs|atol|strtou?l|stou?l|lround|__builtin_(?:popcount|c[lt]z)l)(?=\s*\())/g;

/** A cast such as `long(n)` needs a type of one word. */
function isCast({ 0: words, index, input }: RegExpExecArray): boolean {
  return /^\((?!\*)/.test(input.slice(index + words.length, index + words.length + 2));
}

function widenSpecifiers(match: RegExpExecArray): string {
  const [words] = match;
  if (words.match(/long/g)?.length !== 1 || words.includes("double")) return words;
  return words.replace("long", words.trim() === "long" && isCast(match) ? "int64_t" : "long long");
}

const widen: Record<WideType, (source: SourceText) => SourceText> = {
  long: (source) =>
    (source.lineOf(/#\s*define\s+long\b/) ? source : source.replaceCode(specifiers, widenSpecifiers))
      .replaceCode(literal, ([, digits, before, after]) => `${digits}${before}LL${after}`)
      .replaceCode(forLong, ([name]) => name.replace(/^U?L|^l|l$/, (part) => part + part.at(-1)))
      .replaceInStrings(/(%[-+\d]*)l(?=[diuxXo])/g, "$1ll"),
  size_t: (source) =>
    source
      .replaceCode(/\b(?:std::)?size_t\b/g, (match) => (isCast(match) ? "uint64_t" : "unsigned long long"))
      .replaceInStrings(/(%[-+\d]*)z(?=[diuxXo])/g, "$1ll"),
};

export function widened(source: SourceText, types: readonly WideType[]): SourceText {
  return types.reduce((text, type) => widen[type](text), source);
}

/** The first line that depends on the width of a type. */
export function lineWith(source: SourceText, type: WideType): number | undefined {
  const before = source.text.split("\n");
  const after = widen[type](source).text.split("\n");
  return after.findIndex((text, index) => text !== before[index]) + 1 || undefined;
}
