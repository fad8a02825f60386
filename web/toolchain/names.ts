// Which names of the library a program can see. Here the prelude declares them all, while under g++ it
// depends on the headers. So a name that g++ would not see is given a suffix, which makes it the learner's own.
import type { Note } from "./note.ts";
import type { Dialect, SourceText } from "./source.ts";

const suffix = "__own";
const everything = /^bits[/\\](std|ext)c\+\+\.h$/;
const list = (words: string): string[] => words.trim().split(/\s+/);

const withString = "string iostream iomanip fstream map functional";

/** The header to include, its names, and the headers that bring it along under some g++. */
const needed = [
  ["cstdio", "scanf printf getchar putchar puts freopen fopen fclose", `stdio.h ${withString}`],
  [
    "cstdlib",
    "abs system exit malloc calloc qsort",
    `stdlib.h cmath math.h algorithm windows.h conio.h ${withString}`,
  ],
  ["climits", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN", "limits.h windows.h"],
  ["algorithm", "max min swap", `vector queue stack set cmath math.h windows.h ${withString}`],
  ["cstring", "memset memcpy strlen strcmp strcpy", "string.h memory.h windows.h"],
  ["cmath", "pow sqrt fabs", "math.h algorithm"],
  ["algorithm", "sort", "functional"],
  ["iostream", "cin cout", ""],
  ["iomanip", "setw setprecision", ""],
  ["fstream", "ifstream ofstream", ""],
  ["vector", "vector", "queue algorithm functional"],
  ["queue", "queue priority_queue", ""],
  ["stack", "stack", ""],
  ["map", "map", ""],
  ["set", "set", ""],
] as const;

/** Headers that bring along only what the table says. Any other may bring anything. */
const understood = new Set([
  ...needed.flatMap(([header, , others]) => [header, ...others.split(" ")]),
  ...list("ctime time.h cctype"),
]);

/** Headers, and the names in them that every g++ refuses to share with a global. */
const taken = [
  ["cmath math.h", "y0 y1 yn j0 j1 jn pow log exp sin cos tan floor ceil round sqrt gamma"],
  ["iostream algorithm", "max min swap fill copy equal find distance pair"],
  ["iostream", "left right dec hex oct ws fixed internal cin cout endl string less greater plus minus"],
  ["algorithm", "count search sort reverse merge replace rotate unique"],
  ["cstring string.h", "index"],
  ["ctime time.h iostream", "time clock"],
  ["cstdio stdio.h", "remove rename"],
  ["cstdlib stdlib.h", "abs div free rand exit system"],
  ...list("vector queue stack map set list deque").map((name) => [name, name] as const),
] as const;

/** Free in Dev-C++'s default C++98, and taken in the C++14 or C++17 of judges. */
const takenSince11 = list("next prev move begin end hash rank ref get data size");

/** The parts of <bits/stdc++.h> that few programs use, which would make the prelude too large to fetch. */
const rare = [
  ["fstream", /\b[io]?fstream\b/],
  ["list", /\blist\s*</],
  ["unordered_set", /\bunordered_(multi)?set\b/],
  ["optional", /\boptional\s*</],
  ["variant", /\bvariant\s*</],
  ["complex", /\bcomplex\s*</],
  ["valarray", /\bvalarray\s*</],
  ["chrono", /\bchrono\b/],
  ["random", /\b(mt19937|random_device|default_random_engine|uniform_)/],
  ["regex", /\bregex/],
] as const;

/** The options that add those which the program mentions. */
export function rareIncludes(source: SourceText): string[] {
  const math = source.code.includes("guohezu_constant") ? ["constant-math.h"] : [];
  const parts = includesAny(source, []) ? rare.filter(([, mention]) => mention.test(source.code)) : [];
  return [...math, ...parts.map(([header]) => header)].flatMap((header) => ["-include", header]);
}

function includesAny(source: SourceText, headers: readonly string[]): boolean {
  return source.headers.some((header) => everything.test(header) || headers.includes(header));
}

/** The names that the program has no header for. */
export function unseenNames(source: SourceText): string[] {
  if (source.headers.some((header) => !understood.has(header))) return [];
  return needed
    .filter(([header, , others]) => !includesAny(source, [header, ...others.split(" ")]))
    .flatMap(([, names]) => list(names));
}

export function headerFor(name: string): string | undefined {
  return needed.find(([, names]) => list(names).includes(name))?.[0];
}

/** Whether a global of this name would clash under g++ too: on every judge, on some or on none. */
export function clashOf(source: SourceText, name: string): "always" | "sometimes" | "never" {
  const isTaken = taken.some(
    ([headers, names]) => list(names).includes(name) && includesAny(source, list(headers)),
  );
  if (isTaken) return "always";
  const holders = takenSince11.includes(name) ? ["iostream", "algorithm"] : [];
  return includesAny(source, holders) ? "sometimes" : "never";
}

/** The options that make these names the learner's own. */
export function owning(names: readonly string[]): string[] {
  return names.map((name) => `-D${name}=${name}${suffix}`);
}

/** A note for each function of include/older-names.h that the program calls, and has not written itself. */
export function olderCalls(source: SourceText, dialect: Dialect): (Note & { readonly subject: string })[] {
  const names = dialect === "c" ? ["gets"] : list("gets itoa strrev scanf_s printf_s");
  return names.flatMap((subject) => {
    const line = source.lineOf(new RegExp(`(?<![.\\w])${subject}\\s*\\(`));
    const isOwn = source.lineOf(new RegExp(`(?:void|int|char|string|\\*|define)\\s*\\b${subject}\\b`));
    return line && !isOwn ? { kind: subject === "gets" ? "older-name" : "windows-only", line, subject } : [];
  });
}

/** The options that give a program these functions. */
export function borrowing(names: readonly string[]): string[] {
  const macros = names.map((name) => `-D${name}=guohezu_${name}`);
  return macros.length > 0 ? [...macros, "-include", "older-names.h"] : [];
}

/** Takes the suffix off again, in messages and in the names of debug information but not of symbols. */
export function withoutSuffix(text: string): string {
  return text.replace(new RegExp(`${suffix}(?=')|(?<=name: "\\w+)${suffix}`, "g"), "");
}

export function isOwned(name: string, log: string): boolean {
  return log.includes(`'${name}${suffix}'`);
}
