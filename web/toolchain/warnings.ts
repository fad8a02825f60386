// Notes on a program that compiles: what another compiler may refuse, and formats of the wrong width.
import type { Note } from "./note.ts";
import type { SourceText } from "./source.ts";
import { sourceName } from "./toolchain.ts";

const warned: readonly (readonly [RegExp, Note["kind"]])[] = [
  [/ incompatible with C\+\+ standards before C\+\+17/, "c++17"],
  [/^format specifies type '(?:unsigned )?int( \*)?' but .* '(?:unsigned )?long long\1'/, "format-width"],
  [/^format specifies type '(?:unsigned )?long long( \*)?' but .* '(?:unsigned )?int\1'/, "format-width"],
];

/** The parts of C++17's library that a contest program is likely to use. */
const newerNames =
  /(?<![.>]\s*)\b(gcd|lcm|clamp|reduce|size|empty|data|apply|as_const|from_chars|to_chars|(?:in|ex)clusive_scan)(?=\s*\()|\b(optional|variant)(?=\s*<)|\b(string_view)\b/g;

function newerName(source: SourceText, ownNames: ReadonlySet<string>): Note[] {
  const isOwn = (name: string): boolean =>
    ownNames.has(name) || !!source.lineOf(new RegExp(`#\\s*define\\s+${name}\\b`));
  const found = [...source.code.matchAll(newerNames)].find(([name]) => !isOwn(name));
  return found ? [{ kind: "c++17", line: source.lineAt(found.index), subject: found[0] }] : [];
}

/** One of each kind at most. `log` is clang's, and `ownNames` are all that the program declares. */
export function warningNotes(source: SourceText, log: string, ownNames: ReadonlySet<string>): Note[] {
  const warnings = [...log.matchAll(new RegExp(`^${sourceName}:(\\d+):\\d+: warning: (.*)`, "gm"))];
  const notes = warnings.flatMap(([, line, message = ""]): Note[] =>
    warned.filter(([sign]) => sign.test(message)).map(([, kind]) => ({ kind, line: Number(line) })),
  );
  return [...newerName(source, ownNames), ...notes].filter(
    ({ kind }, place, all) => all.findIndex((other) => other.kind === kind) === place,
  );
}
