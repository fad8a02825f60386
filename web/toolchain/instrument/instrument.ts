// Rewrites a program's LLVM IR so that each step of the learner's own code tells the recorder its value.

import { isInteger, type Operand, readCall } from "../ir-syntax.ts";
import { Body } from "./body.ts";
import { noteAddress } from "./elements.ts";
import type { SiteMap } from "./site-map.ts";
import { rules } from "./steps.ts";
import { Symbols } from "./symbols.ts";

/** The import: `(site: i32, value: i64) => i64`. */
export const noteImport = "guohezu_note";

/** For each type, how it becomes an i64 and how it comes back. A wider type is only watched. */
const conversions: Readonly<Record<string, readonly [to: string, back?: string]>> = {
  i1: ["zext i1 %value to i64", "icmp ne i64 %noted, 0"],
  i8: ["sext i8 %value to i64", "trunc i64 %noted to i8"],
  i16: ["sext i16 %value to i64", "trunc i64 %noted to i16"],
  i32: ["sext i32 %value to i64", "trunc i64 %noted to i32"],
  i64: ["add i64 %value, 0", "add i64 %noted, 0"],
  ptr: ["ptrtoint ptr %value to i64", "inttoptr i64 %noted to ptr"],
  i128: ["trunc i128 %value to i64"],
  float: ["fptosi float %value to i64"],
  double: ["fptosi double %value to i64"],
  fp128: ["fptosi fp128 %value to i64"],
};

const adapters = Object.entries(conversions).map(
  ([type, [to, back]]) => `
define internal ${type} @guohezu.${type}(i32 %site, ${type} %value) {
  %wide = ${to}
  %noted = call i64 @${noteImport}(i32 %site, i64 %wide)
  ${back ? `%back = ${back}\n  ret ${type} %back` : `ret ${type} %value`}
}`,
);

function noteEntry(body: Body, parameters: readonly Operand[]): number {
  const operands = parameters
    .filter(({ type }) => isInteger(type))
    .map((parameter, detail) => {
      const site = body.siteOf(body.note("parameter", parameter, { detail }));
      body.sites.set(parameter.value, site);
      return site;
    });
  body.mention("enter", { operands, variable: body.owner });
  return body.symbols.siteMap.sites.length - 1;
}

/** A local number or array holds rubbish until it is set. A parameter or an object does not. */
function noteDeclaration(body: Body, line: string): void {
  const [, name = "", place = ""] = /ptr (%[^\s,]+),.*, (!\d+)\)$/.exec(line) ?? [];
  const isPlain = /^alloca (\[\d+ x )*(i\d+|double|float)/.test(body.definitions.get(name) ?? "");
  if (!isPlain || /\.addr|^%__/.test(name)) return;
  body.instruction = `!dbg ${place}`;
  body.mention("declare", { variable: noteAddress(body, name, true).variable });
}

function rewrite(symbols: Symbols, text: string): string {
  const [head = "", label = "", ...lines] = text.split("\n");
  const signature = readCall(head);
  const owner = symbols.functions.get(signature?.callee ?? "");
  if (!signature || owner === undefined) return text;

  const body = new Body(symbols, owner, text);
  const entry = symbols.siteMap.sites[noteEntry(body, signature.args)];
  let isOwn = true;
  for (const line of lines) {
    body.instruction = line;
    // These blocks and instructions are the compiler's: checks, and the rubbish that locals start with.
    if (/^\S+:/.test(line)) isOwn = !/^(vla-setup|vla-init\.loop|handler)/.test(line);
    const [, name, instruction = ""] = /^ +(?:(%\S+) = )?(.*?)(?:, ![a-z].*)?$/.exec(line) ?? [];
    const isNoted = isOwn && !/!nosanitize|!annotation/.test(line);
    const rule = isNoted ? rules.find(([start]) => start.test(instruction))?.[1] : undefined;
    if (instruction.startsWith("#dbg_declare")) noteDeclaration(body, line);
    else if (!rule?.(body, name, instruction)) body.lines.push(line);
  }
  if (entry) entry.detail = symbols.siteMap.sites.length;
  return [head, label, ...body.lines].join("\n");
}

export function instrument(ir: string, source: string): { ir: string; siteMap: SiteMap } {
  const symbols = new Symbols(ir, source);
  const rewritten = ir.replace(/^define .*\{\n[\s\S]*?^\}/gm, (text) => rewrite(symbols, text));
  return {
    ir: [rewritten, `declare i64 @${noteImport}(i32, i64)`, ...adapters].join("\n"),
    siteMap: symbols.siteMap,
  };
}
