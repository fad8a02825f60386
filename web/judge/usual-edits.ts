// The usual edits for a finding that no experiment has mended. These are guesses until they are judged.
import type { FindingKind } from "../engine/ids.ts";
import type { Edit, Finding } from "./finding.ts";
import { subscript } from "./spelling.ts";

interface Patient {
  readonly text: string;
  /** The finding's variable, and a pattern for an element of it with each index as a group. */
  readonly name: string;
  readonly element: string;
  /** The names of the program's other arrays. One of them may hold its marks. */
  readonly arrays: readonly string[];
  /** The longest that the problem allows a board. */
  readonly side: number;
}

const narrowType = /\b(?:unsigned\s+)?(?:int|short|bool|char|float)\b|\bunsigned\b/;

function widened({ text, name }: Patient): string[] {
  const declarator = new RegExp(
    `,\\s*(${name}\\b(?:\\s*\\[[^\\]]*\\])*(?:\\s*=\\s*(?:\\{[^}]*\\}|\\w+))?)(.*?;)`,
  );
  return [
    text.replace(declarator, "$2 long long $1;"),
    text.replace(new RegExp(`(?<=<\\s*)(?:${narrowType.source})`, "g"), "long long"),
    text.replace(new RegExp(`(?:${narrowType.source})(?=[^;]*\\b${name}\\b)`), "long long"),
    text.replace(narrowType, "long long"),
  ];
}

function enlarged({ text, name, side }: Patient): string[] {
  const grow = (sizes: string): string =>
    sizes.replace(/\b\d+\b/g, (size) => `${Math.max(side, Number(size)) + 10}`);
  const sizes = new RegExp(`\\b${name}(?:\\s*\\[[^\\]]*\\])+`);
  return [sizes.test(text) ? text.replace(sizes, grow) : grow(text)];
}

/** A store is done, or an element is read, only if no index is negative. */
function guarded({ text, element }: Patient): string[] {
  const test = (indices: readonly (string | undefined)[], sign: RegExp): string =>
    indices.flatMap((each) => (each && sign.test(each) ? `${each.trim()} >= 0` : [])).join(" && ");
  const store = text.replace(new RegExp(`${element}(?=\\s*=[^=])`), (found, x, y) => {
    const condition = test([x, y], /\D/);
    return condition ? `if (${condition}) ${found}` : found;
  });
  const reads = text.replace(new RegExp(`${element}(?!\\s*(?:\\[|\\+?=[^=]))`, "g"), (found, x, y) => {
    const condition = test([x, y], /-/);
    return condition ? `(${condition} ? ${found} : 0)` : found;
  });
  return [reads, store];
}

/** An edge of ones stops at the first mark. */
function stoppedAtMark({ text, name, element, arrays }: Patient): string[] {
  const store = new RegExp(`${element}\\s*=\\s*1\\s*;`).exec(text)?.[0];
  if (!store) return [];
  if (/\bif\b/.test(text)) return [text.replace(store, `${store} else break;`)];
  return arrays.map((array) => {
    const mark = store.replace(name, array).replace(/\s*=\s*1\s*;$/, "");
    const header = /(\bfor\s*\([^;]*;[^;]*)(?=;)/;
    return header.test(text)
      ? text.replace(header, `$1 && !${mark}`)
      : text.replace(store, `{ if (${mark}) break; ${store} }`);
  });
}

/** What is printed is 0 where the target is marked. */
function zeroAtMark({ text, name, element, arrays }: Patient): string[] {
  if (!/cout|printf/.test(text)) return [];
  const when = (test: (found: string) => string): string =>
    text.replace(new RegExp(element), (found) => `(${test(found)} ? 0 : ${found})`);
  return [
    when((found) => `${found} < 0`),
    ...arrays.map((array) => when((found) => found.replace(name, array))),
  ];
}

const edits: Partial<Record<FindingKind, (patient: Patient) => string[]>> = {
  "narrow-variable": widened,
  "small-array": enlarged,
  "out-of-bounds": guarded,
  "constant-count": stoppedAtMark,
  "blocked-counted": (patient) => [...stoppedAtMark(patient), ...zeroAtMark(patient)],
  "marker-printed": zeroAtMark,
  uninitialised: ({ text, name }) => [
    text.replace(
      new RegExp(`\\b${name}\\b((?:\\s*\\[[^\\]]*\\])*)`),
      (found, sizes) => `${found} = ${sizes ? "{0}" : "0"}`,
    ),
  ],
  misprinted: ({ text }) => [
    text.replace(/(?<=printf\s*\(\s*)"[^"]*"/, String.raw`"%lld\n"`),
    text.replace(/(?<=cout\s*<<\s*)(?=\w)/, "(long long)"),
  ],
  "missing-return": ({ text, name }) => [
    text.replace(new RegExp(`\\b(?:long long|\\w+)(?=\\s+${name}\\b)`), "void"),
  ],
  "no-return": ({ text }) => [text.replace(/(?<=^\s*|[;{]\s*)(?=[^\s;{][^;{]*;[\s}]*$)/, "return ")],
};

export function usualEdits(
  finding: Finding,
  source: string,
  known: Pick<Patient, "arrays" | "side">,
): Edit[] {
  const { kind, line } = finding;
  const text = source.split("\n")[line - 1] ?? "";
  const name = finding.name.replace(/\W/g, ".");
  const patient = { text, name, element: `\\b${name}${subscript}(?:${subscript}|())`, ...known };
  const texts = new Set(edits[kind]?.(patient));
  texts.delete(text);
  return Array.from(texts, (each) => ({ line, text: each }));
}
