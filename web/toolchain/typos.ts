// Slips that still compile, and that no trace of a run would show. An edit shows whether one matters.
import type { FindingKind } from "../engine/ids.ts";
import { swallowedLine } from "./remedies.ts";
import type { LineEdit as Edit } from "./repair.ts";
import type { SourceText } from "./source.ts";
import { sourceName } from "./toolchain.ts";

interface Sign {
  readonly kind: FindingKind;
  /** Its group, if it has one, is the type that the warning is about. */
  readonly warning: RegExp;
  mend(line: string, type: string): string;
}

const brackets = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
const emptyBody = new RegExp(String.raw`(\b(?:if|for|while)\s*${brackets})\s*;`);
const lastStatement = new RegExp(
  String.raw`(?<=(?:^|[;{]|\belse\b|\bif\s*${brackets})\s*)(?!if\b|else\b)(?=\w[^;{]*;[\s}]*(?://.*)?$)`,
);
const scanf = /(?<=scanf\s*\(\s*"[^"]*)%l{0,2}d/g;

const signs: readonly Sign[] = [
  {
    kind: "unused-comparison",
    warning: /^equality comparison result unused/,
    mend: (line) => line.replace(/==(?=[^()=]*;)/, "="),
  },
  {
    kind: "assigning-test",
    warning: /^using the result of an assignment as a condition/,
    mend: (line) => line.replace(/(?<=\b(?:if|while)\s*\([^;]*?[\w\])]\s*)=(?!=)/, "=="),
  },
  {
    kind: "empty-body",
    warning: /^(?:if statement|for loop|while loop) has empty body/,
    mend: (line) => line.replace(emptyBody, "$1"),
  },
  {
    kind: "comma-in-reading",
    warning: /^(?:(?:left|right) operand of comma operator has no effect|expression result unused)/,
    mend: (line) => line.replace(/(?<=\bcin\s*>>[^;]*),/g, ">>"),
  },
  {
    kind: "unused-result",
    warning: /^expression result unused/,
    mend: (line) => line.replace(lastStatement, "return "),
  },
  {
    kind: "scanf-argument",
    warning: /^format specifies type '[^']*\*' but the argument has type (?:'[^']*' \(aka )?'([^']*) \*'/,
    mend: (line, type) => line.replace(scanf, type.includes("long") ? "%lld" : "%d"),
  },
  {
    kind: "scanf-argument",
    warning: /^format specifies type '[^']*\*' but the argument has type '[^'*]*'/,
    mend: (line) => line.replace(/(?<=scanf\s*\(\s*"[^"]*"[^;)]*?,\s*)(?=\w)/g, "&"),
  },
];

export interface Typo {
  readonly kind: FindingKind;
  readonly type: string;
  readonly edit: Edit;
}

/** Those that clang does not warn of. */
function* pitfallsIn(source: SourceText): Generator<Typo> {
  const mended = (kind: FindingKind, line: number, text: string): Typo => ({
    kind,
    type: "",
    edit: { line, text: text.split("\n")[line - 1] ?? "" },
  });
  const unsyncing = /[\w:.]*\bsync_with_stdio *\([^()\n]+\) *[;,] */g;
  const line = source.lineOf(unsyncing);
  if (line && source.lineOf(/\b(f?scanf|f?printf|f?(get|put)(c|char|s)|fread|fwrite|fclose)\b/))
    yield mended("unsynced-streams", line, source.replaceCode(unsyncing, () => "").text);
  const commas = /(?<=\bscanf\s*\(\s*"[^"\n]*),(?=[^"\n]*%)/g;
  const spaced = source.text.split("\n").findIndex((text) => text.search(commas) >= 0);
  if (spaced >= 0) yield mended("comma-in-format", spaced + 1, source.text.replace(commas, " "));
  const swallowed = swallowedLine(source);
  if (swallowed) yield { kind: "swallowed-line", type: "", edit: swallowed.repair };
}

/** Those that can be mended, one for a line. `log` is clang's. */
export function typosIn(source: SourceText, log: string): Typo[] {
  const lines = source.text.split("\n");
  const typos = new Map<number, Typo>();
  for (const [, number, message = ""] of log.matchAll(
    new RegExp(`^${sourceName}:(\\d+):\\d+: warning: (.*)`, "gm"),
  )) {
    const line = Number(number);
    const old = lines[line - 1] ?? "";
    for (const { kind, warning, mend } of signs) {
      const [found, type = ""] = warning.exec(message) ?? [];
      const text = found ? mend(old, type) : old;
      if (text !== old && !typos.has(line)) typos.set(line, { kind, type, edit: { line, text } });
    }
  }
  return [...pitfallsIn(source), ...typos.values()];
}
