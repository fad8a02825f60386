// Spells an experiment's changes as edits of the learner's text. These are guesses until they are judged.
import { type Change, type ChangeKind, comparisons } from "../engine/ids.ts";
import type { Listing, Site } from "../toolchain/instrument/listing.ts";
import type { SourceText } from "../toolchain/source.ts";
import type { Edit } from "./finding.ts";

/** Puts `text` in place of the characters from `from` up to `to`. */
interface Splice {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

interface Spot {
  readonly change: Change;
  readonly site: Site;
  /** The line, with its comments and literals blanked out. */
  readonly code: string;
  name(variable: number): string;
}

/** A pattern for one index in its brackets, which is its group. */
export const subscript = String.raw`\[((?:[^[\]]|\[[^\]]*\])*)\]`;

/** A splice for each match. Those nearest to the site come first, on the side where they should be. */
function near(
  { code, site }: Spot,
  pattern: string,
  replace: (match: RegExpExecArray) => string,
  side: "after" | "before" = "after",
): Splice[] {
  const column = site.column - 1;
  const distance = ({ from, to }: Splice): number => {
    const gap = from > column ? from - column : Math.min(0, to - 1 - column);
    return Math.abs(gap) + (gap < 0 === (side === "before") || gap === 0 ? 0 : code.length);
  };
  return Array.from(code.matchAll(new RegExp(pattern, "g")), (match) => ({
    from: match.index,
    to: match.index + match[0].length,
    text: replace(match),
  })).sort((a, b) => distance(a) - distance(b));
}

/** " + 2", "-1" or nothing, spaced as `like` is. */
function term(amount: number, like: string): string {
  const gap = /\s/.test(like) ? " " : "";
  return amount === 0 ? "" : `${gap}${amount < 0 ? "-" : "+"}${gap}${Math.abs(amount)}`;
}

function spellNumber(spot: Spot): Splice[] {
  const [old, amount] = [spot.site.detail, spot.change.amount];
  const literal = `(?:(?<=[\\w\\])])(\\s*([-+])\\s*))?(?<![\\w.])${old}(?![\\d.])`;
  const truth = old === 0 ? "false" : "true";
  return near(spot, `${literal}|\\b${truth}\\b`, ([found, lead, sign]) => {
    if (found === truth) return `${amount !== 0}`;
    return lead ? term(sign === "-" ? -amount : amount, lead) : `${amount}`;
  });
}

function spellOffset(spot: Spot): Splice[] {
  const name = spot.name(spot.site.variable);
  return near(spot, `\\b${name}\\b(\\s*[-+]\\s*\\d+\\b)?`, ({ 0: found, 1: tail = "", index }) => {
    const sum = name + term(Number(tail.replace(/\s/g, "")) + spot.change.amount, tail || spot.code.trim());
    const isFactor =
      /[-*]\s*$/.test(spot.code.slice(0, index)) || /^\s*\*/.test(spot.code.slice(index + found.length));
    return isFactor ? `(${sum})` : sum;
  });
}

/** Gives the site's element other indices. */
function reindexed(spot: Spot, indices: (x: string, y: string) => readonly [string, string]): Splice[] {
  const name = spot.name(spot.site.variable);
  const respell = ([, x = "", y = ""]: RegExpExecArray): string => `${name}[${indices(x, y).join("][")}]`;
  return near(
    spot,
    `\\b${name}${subscript}${subscript}`,
    respell,
    spot.site.op === "load" ? "after" : "before",
  );
}

function spellIndex(spot: Spot): Splice[] {
  const [rows, columns] = spot.change.index;
  const moved = (index: string, by: number): string =>
    /^\d+$/.test(index) ? `${Number(index) + by}` : index + term(by, index);
  return reindexed(spot, (x, y) => [moved(x, rows), moved(y, columns)]);
}

/** The text after one `<<`, or a whole statement. */
function spellOmission(spot: Spot): Splice[] {
  const statement = near(spot, "(?<=^\\s*|[;{}]\\s*)(?!(?:if|for|while|else)\\b)[^\\s;{}][^;{}]*;", () => "");
  const isStreamed = spot.site.op === "print" && spot.code.startsWith("<<", spot.site.column - 1);
  return [
    ...statement.slice(0, 1),
    ...(isStreamed ? near(spot, "<<(?:(?!<<|;).)*", () => "").slice(0, 1) : []),
  ];
}

const opposites: Readonly<Record<string, string>> = {
  "&&": "||",
  "||": "&&",
  max: "min",
  min: "max",
  break: "continue",
  continue: "break",
  "+": "-",
  "-": "+",
  "++": "--",
  "--": "++",
};
const opposite = ([found]: RegExpExecArray): string => opposites[found] ?? found;

const spellers: Readonly<Record<Exclude<ChangeKind, "entry">, (spot: Spot) => Splice[]>> = {
  comparison: (spot) =>
    near(
      spot,
      `(?<![<>=!])${comparisons[spot.site.detail]}(?![<>=])`,
      () => comparisons[spot.change.amount] ?? "",
    ),
  logic: (spot) => near(spot, "&&|\\|\\|", opposite),
  leap: (spot) => near(spot, "\\b(break|continue)\\b", opposite),
  extreme: (spot) => near(spot, "\\b(max|min)\\b", opposite),
  number: spellNumber,
  index: spellIndex,
  transposition: (spot) => reindexed(spot, (x, y) => [y, x]),
  variable: (spot) => {
    const side =
      spot.site.op === "input" ||
      (/^\w/.test(spot.code.slice(spot.site.column - 1)) && spot.site.op === "load")
        ? "after"
        : "before";
    return near(spot, `\\b${spot.name(spot.site.variable)}\\b`, () => spot.name(spot.change.variable), side);
  },
  sign: (spot) => near(spot, "\\+\\+|--|[-+]", opposite),
  gathering: (spot) => near(spot, "(?<![-+<>=!])=(?!=)", () => "+="),
  offset: spellOffset,
  term: (spot) => (spot.change.amount === 1 ? near(spot, "\\+=", () => "=") : []),
  decision: () => [],
  omission: spellOmission,
};

/** The number at its place in the array's braces, which may run over several lines. */
function spellEntry(
  { variable, index: [row, column], amount }: Change,
  listing: Listing,
  source: SourceText,
): Edit[] {
  const { name = "", line = 0 } = listing.variables[variable] ?? {};
  const lineStart = source.code.split("\n", line - 1).join("\n").length;
  const braces = new RegExp(`\\b${name}\\s*(?:\\[[^\\]]*\\]\\s*)+=?\\s*\\{`, "g");
  braces.lastIndex = lineStart;
  const head = braces.exec(source.code)?.[0];
  if (!head) return [];
  const width = Number(/\]\s*\[(\d+)/.exec(head)?.[1] ?? 0);
  const [number] = [...source.code.slice(braces.lastIndex).matchAll(/[-+]?\s?\d+(?<!^\s\d+)|\d+/g)].slice(
    row * width + column,
  );
  if (!number) return [];
  const from = braces.lastIndex + number.index + number[0].search(/\S/);
  const text = source.text.slice(0, from) + amount + source.text.slice(from + number[0].trim().length);
  const at = source.lineAt(from);
  return [{ line: at, text: text.split("\n")[at - 1] ?? "" }];
}

function spliced(text: string, splices: readonly Splice[]): string {
  const distinct = [...new Map(splices.map((splice) => [splice.from, splice])).values()];
  return distinct
    .sort((a, b) => b.from - a.from)
    .reduce((line, splice) => line.slice(0, splice.from) + splice.text + line.slice(splice.to), text)
    .trimEnd();
}

/** The likeliest spelling of the changes to `line`, and one other. None where a macro hides them. */
export function spellChanges(
  changes: readonly Change[],
  line: number,
  listing: Listing,
  source: SourceText,
): Edit[] {
  const [code = "", text = ""] = [source.code, source.text].map((all) => all.split("\n")[line - 1]);
  const name = (variable: number): string => listing.variables[variable]?.name.replace(/\W/g, ".") ?? "";
  const options: Splice[][] = [];
  for (const change of changes) {
    if (change.kind === "entry") return spellEntry(change, listing, source);
    const site = listing.sites[change.site];
    // Every part of a condition has a change, and only one has a new link.
    const isKept = change.kind === "logic" && change !== changes.find(({ kind }) => kind === "logic");
    if (site?.line === line && !isKept) options.push(spellers[change.kind]({ change, site, code, name }));
  }
  if (options.length === 0 || options.some((splices) => splices.length === 0)) return [];
  const texts = [0, 1].map((rank) =>
    spliced(
      text,
      options.flatMap((splices) => splices[rank] ?? splices[0] ?? []),
    ),
  );
  return [...new Set(texts)].map((each) => ({ line, text: each }));
}
