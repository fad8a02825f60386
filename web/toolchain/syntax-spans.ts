// From the places in clang's dump of a syntax tree to bytes of the learner's own text.
import type { SyntaxNode } from "../engine/ids.ts";
import type { SourceText } from "./source.ts";

interface Token {
  readonly offset?: number;
  readonly tokLen?: number;
  /** Only in a header. */
  readonly includedFrom?: object;
  readonly isMacroArgExpansion?: boolean;
}

/** A token from a macro is written in one place and expanded in another. */
interface Place extends Token {
  readonly spellingLoc?: Token;
  readonly expansionLoc?: Token;
}

export interface DumpedRange {
  readonly begin: Place;
  readonly end: Place;
}

type Span = SyntaxNode["span"];

/** A character for each byte, since clang and wasm/repair count those. */
function inBytes(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
}

const lineStarts = (text: string): number[] => [
  0,
  ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1),
];
const spanOf = ({ offset = 0, tokLen = 0 }: Token): Span => ({ begin: offset, end: offset + tokLen });

export class Spans {
  readonly whole: Span;
  readonly #seen: SourceText;
  readonly #bytes: string;
  readonly #seenStarts: readonly number[];
  readonly #ownStarts: readonly number[];

  /** clang read `seen`, which has the same lines as `source`. */
  constructor(seen: SourceText, source: SourceText) {
    const own = inBytes(source.text);
    this.whole = { begin: 0, end: own.length };
    this.#seen = seen;
    this.#bytes = inBytes(seen.text);
    this.#seenStarts = lineStarts(this.#bytes);
    this.#ownStarts = lineStarts(own);
  }

  isOwn(place: Place = {}): boolean {
    return !(place.expansionLoc ?? place).includedFrom;
  }

  of(range: DumpedRange | undefined): Pick<SyntaxNode, "span" | "isFromMacro"> | undefined {
    if (!range || (range.begin.expansionLoc ?? range.begin).offset === undefined) return undefined;
    const inArgument = this.#inArgument(range);
    const { begin, end } = inArgument ?? {
      begin: this.#use(range.begin).begin,
      end: this.#use(range.end).end,
    };
    const isFromMacro = !inArgument && !!(range.begin.expansionLoc ?? range.end.expansionLoc);
    return { span: { begin: this.#original(begin), end: this.#original(end) }, isFromMacro };
  }

  /** The token, or the whole use of the macro that it comes from. */
  #use({ expansionLoc, ...token }: Place): Span {
    const name = spanOf(expansionLoc ?? token);
    const list = expansionLoc && /^\s*\(/.exec(this.#bytes.slice(name.end, name.end + 8));
    return list ? { ...name, end: this.#endOfItem(name.end + list[0].length, ")") + 1 } : name;
  }

  /** The span of a node that is written whole in one argument of a macro. */
  #inArgument({ begin, end }: DumpedRange): Span | undefined {
    if (!begin.expansionLoc?.isMacroArgExpansion || !end.expansionLoc?.isMacroArgExpansion) return undefined;
    const span = { begin: spanOf(begin.spellingLoc ?? {}).begin, end: spanOf(end.spellingLoc ?? {}).end };
    const use = this.#use(begin);
    const isInside = use.begin < span.begin && span.begin < span.end && span.end < use.end;
    return isInside && this.#endOfItem(span.begin, ",)") >= span.end ? span : undefined;
  }

  /** The first of `closers` from `start` on that is not inside further parentheses. */
  #endOfItem(start: number, closers: string): number {
    let at = start;
    for (let depth = 0; at < this.#bytes.length; at++) {
      const byte = this.#bytes.charAt(at);
      if (depth === 0 && closers.includes(byte)) break;
      depth += Number(byte === "(") - Number(byte === ")");
    }
    return at;
  }

  #original(offset: number): number {
    const row = this.#seenStarts.filter((start) => start <= offset).length - 1;
    const column = this.#seen.originalColumn(row + 1, offset - (this.#seenStarts[row] ?? 0) + 1);
    return (this.#ownStarts[row] ?? 0) + column - 1;
  }
}
