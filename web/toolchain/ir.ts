// What the judge reads in a program's LLVM IR, and what it adds.
import { sourceName } from "./toolchain.ts";

/** The debug information: each record's text by its number. */
export function records(ir: string): Map<string, string> {
  return new Map(Array.from(ir.matchAll(/^(!\d+) = (.*)/gm), ([, id = "", text = ""]) => [id, text]));
}

export function field(record: string | undefined, name: string): string {
  return new RegExp(`\\b${name}: "?([^,)"]*)`).exec(record ?? "")?.[1] ?? "";
}

/** Whether a record describes something in the learner's file. */
export function isOwnRecord(all: ReadonlyMap<string, string>, id: string): boolean {
  return field(all.get(field(all.get(id), "file")), "filename") === sourceName;
}

export interface Definition {
  /** With its `@`. */
  readonly name: string;
  /** From `define` to `}`. */
  readonly text: string;
  /** Whether the learner wrote it. */
  readonly isOwn: boolean;
}

const definition = /^define [^@]*(@[\w.$]+|@"[^"]*")\(.*?(?: !dbg (!\d+))? \{\n[\s\S]*?^\}/gm;

export function definitions(ir: string): Definition[] {
  const all = records(ir);
  return Array.from(ir.matchAll(definition), ([text, name = "", id = ""]) => ({
    name,
    text,
    isOwn: isOwnRecord(all, id),
  }));
}

export function replaceDefinitions(ir: string, replace: (definition: Definition) => string): string {
  const all = records(ir);
  return ir.replace(definition, (text, name: string, id = "") =>
    replace({ name, text, isOwn: isOwnRecord(all, id) }),
  );
}

export interface Variable {
  readonly name: string;
  readonly line: number;
  readonly bytes: number;
  readonly isLocal: boolean;
}

/** Nothing unless the record is of one of the learner's variables. */
export function variableOf(all: ReadonlyMap<string, string>, id: string): Variable | undefined {
  const record = all.get(id) ?? "";
  if (!/!DI(Global|Local)Variable\(name/.test(record) || !isOwnRecord(all, id)) return undefined;
  const bits = (type: string | undefined): number =>
    type ? Number(field(type, "size")) || bits(all.get(field(type, "baseType"))) : 0;
  return {
    name: field(record, "name"),
    line: Number(field(record, "line")),
    bytes: bits(all.get(field(record, "type"))) / 8,
    isLocal: record.includes("!DILocal"),
  };
}

/** The learner's variables, largest first. */
export function variables(ir: string): Variable[] {
  const all = records(ir);
  return [...all.keys()].flatMap((id) => variableOf(all, id) ?? []).sort((a, b) => b.bytes - a.bytes);
}

/** Of the variables, functions and types that the learner declares. */
export function ownNames(ir: string): Set<string> {
  const all = records(ir);
  const own = [...all].filter(([id, record]) => record.includes("name: ") && isOwnRecord(all, id));
  return new Set(own.map(([, record]) => field(record, "name").replace(/<.*/, "")));
}

export function hasMain(ir: string): boolean {
  return /^define .*@(main|__main_argc_argv)\(/m.test(ir);
}

/**
 * clang lets an index equal the length wherever only an address is taken, as in `sort(a, &a[n])`. That
 * includes `a[n]++` and `max(a[n], b)`, so the check is made strict where the element is then used.
 */
export function tightenChecks(ir: string): string {
  const lenient = /= icmp ule (?=.*!nosanitize.*\n(?:.*\n){1,14}? +(%\S+) = getelementptr )/g;
  return ir.replace(/^define .*\{\n[\s\S]*?^\}/gm, (body) =>
    body.replace(lenient, (check, address: string) => {
      const use = new RegExp(`(?:load \\S+, ptr|dereferenceable\\(\\d+\\)) ${address}[,)]`);
      return use.test(body) ? "= icmp ult " : check;
    }),
  );
}

/** `fill(f[0], f[0] + 900, 0)` runs through a whole table from its first row. It touches nothing outside it. */
export function withoutRowChecks(ir: string, source: string): string {
  const [all, lines] = [records(ir), source.split("\n")];
  const check = /br i1 \S+(?=, label %\S+, label %handler\.out_of_bounds\S*, !dbg (!\d+))/g;
  return ir.replace(check, (branch, id: string) => {
    const [line, column] = ["line", "column"].map((name) => Number(field(all.get(id), name)) - 1);
    const text = lines[line ?? 0] ?? "";
    return text[column ?? 0] === "+" && /\]\s*$/.test(text.slice(0, column)) ? "br i1 true" : branch;
  });
}

/** As clang would have made it for -O2: with no check on an index, and with inlining allowed. */
export function forOptimising(ir: string): string {
  return ir
    .replace(/br i1 \S+(?=, label %\S+, label %handler\.out_of_bounds)/g, "br i1 true")
    .replace(/(?<=^attributes #.*) noinline/gm, "");
}

/** Makes the learner's functions note the line of each call and division, for the sandbox to read. */
export function markLines(ir: string): string {
  const all = records(ir);
  return replaceDefinitions(ir, ({ text, isOwn }) => {
    if (!isOwn) return text;
    return text.replace(/^ +(?:%\S+ = )?(?:call|[su]div|[su]rem) .*!dbg (!\d+)/gm, (instruction, place) => {
      const line = Number(field(all.get(place), "line"));
      return `  store volatile i32 ${line}, ptr @guohezu_line\n${instruction}`;
    });
  });
}

/** Moves each place in the debug information back to where it is in the learner's own text. */
export function withColumns(ir: string, columnOf: (line: number, column: number) => number): string {
  return ir.replace(
    /!DILocation\(line: (\d+), column: (\d+)/g,
    (_, line: string, column: string) =>
      `!DILocation(line: ${line}, column: ${columnOf(Number(line), Number(column))}`,
  );
}
