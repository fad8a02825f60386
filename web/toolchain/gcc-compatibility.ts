// What g++ or Dev-C++ accepts and clang does not, respelled so that it means the same.
import type { Note } from "./note.ts";
import type { Dialect, SourceText } from "./source.ts";

const fence = /^[ \t]*```.*/gm;
const windowsFormat = /(%[-\d]*)I64(?=[diu])/g;
/** What turns the optimiser on from inside a program. */
export const optimising = /#\s*pragma\s+GCC\s+optimize\b.*|__attribute__\s*\(\(\s*optimize\b.*?\)\)+/g;
const typeOfMain = /\b(?:(?:long|short|unsigned|signed)[ \t]+)*\w+(?=[ \t]+main\s*\([^()]*\)\s*\{)/g;

export function adapt(source: SourceText, dialect: Dialect): SourceText {
  const plain = source
    .replaceCode(fence, () => "")
    .replaceCode(/\b__int64\b/g, () => "long long")
    .replaceInStrings(windowsFormat, "$1ll")
    .replaceInStrings(/(%[-\d]*)[Lq](?=[diu])/g, "$1ll")
    .replaceInStrings(/(%[-\d.]*)ll(?=[feg])/g, "$1L");
  // WebAssembly's start-up code finds only a main that returns int.
  if (dialect === "c") return plain.replaceCode(typeOfMain, () => "signed");
  const untypedMain = /\bmain(?<=(?:^|[;}]|(?:^|\n)[ \t]*#.*\n)\s*main)(?=\s*\([^()]*\)\s*\{)/g;
  return plain.replaceCode(untypedMain, () => "signed main");
}

/** What works here, and would not on every judge. */
export function compatibilityNotes(source: SourceText): Note[] {
  const formatted = source.replaceInStrings(windowsFormat, "\0").text.split("\0");
  const header = source.headers.find((name) => /^(windows|conio)\.h$|\\/i.test(name));
  const found: [Note["kind"], number | undefined, string?][] = [
    ["fence", source.lineOf(fence)],
    ["windows-format", formatted.length > 1 ? source.lineAt(formatted[0]?.length ?? 0) : undefined],
    [
      "windows-only",
      header
        ? source.lineAt(source.text.search(/(?<=include\s*[<"])(windows\.h|conio\.h|\w+\\)/i))
        : undefined,
      header,
    ],
    ["windows-only", source.lineOf(/\b__int64\b/), "__int64"],
    ["pragma", source.lineOf(optimising)],
    ["void-main", source.lineOf(/\bvoid\s+main\b/)],
  ];
  return found.flatMap(([kind, line, subject]) => (line ? [{ kind, line, subject }] : []));
}

/**
 * g++ lets an array of variable length have an initialiser. This gives the one on that line the same
 * values through a second declarator, which works wherever the first stands in its declaration.
 */
export function initialiseArray(source: SourceText, line: number): SourceText {
  const initialised = /\b(\w+)(\s*\[[^=;{},]*\])\s*=?\s*(\{[^;]*?\})(?=\s*(?:;|,\s*[A-Za-z_*]))/g;
  return source.replaceCode(initialised, ({ 0: whole, 1: name, 2: sides = "", 3: list = "", index }) => {
    const original = source.text.slice(index, index + whole.length);
    const values = list.split(/[\s{},]+/).filter(Boolean);
    const isAllZero = values.every((value) => /^(0[.0lu]*|false)$/i.test(value));
    const isOneRow = !/\}\s*,/.test(list);
    const hasFixedSides = /^[\s\d[\]]*$/.test(sides);
    if (source.lineAt(index) !== line || hasFixedSides || !(isAllZero || isOneRow)) return original;
    const pointer = `guohezu_${name}`;
    const items = isAllZero ? [] : list.replace(/[\s{}]/g, "").split(",");
    const steps = [
      `__builtin_memset(${name}, 0, sizeof ${name})`,
      ...items.filter(Boolean).map((item, place) => `((decltype(${pointer}))${name})[${place}] = ${item}`),
    ];
    const ends = whole.replace(/[^\n]/g, "");
    return `${name}${sides.replaceAll("\n", " ")}, *${pointer} = (${steps.join(", ")}, nullptr)${ends}`;
  });
}

const constantCall =
  /(?:\bstd::)?\b(sqrt|pow|log|log2|log10|floor|ceil|round)\s*\((?<=(?:\bconst(?:expr)?\b[^;{}()]*=|\w[[<]|\]\[|#\s*define\b)[^;\]\n]*)/g;

/** g++ works out `sqrt(900)` as it compiles. This hands such calls to constant-math.h, where a constant may be meant. */
export function withConstantMath(source: SourceText): SourceText {
  return source.replaceCode(constantCall, ([, name]) => `guohezu_constant(${name},`);
}
