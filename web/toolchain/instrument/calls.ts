// Notes what a call does: to the learner's own functions, and to the parts of the library that matter.

import { type Call, isInteger, isNumber, readCall } from "../ir-syntax.ts";
import type { Body } from "./body.ts";
import { noteAddress, noteLoad, subscript } from "./elements.ts";
import { notePrint, noteReading } from "./streams.ts";

const reads = /^@(_ZNSt3__213basic_istream.*Ers|_ZNSt3__2rs.*_RS\d*_$|\w*scanf)/;
/** These write text through one of their pointers. */
const writesText =
  /^@(_ZNSt3__2rs|_ZNSt3__213basic_istream.*E\dget|f?gets$|fread$|strn?(cpy|cat)$|sn?printf$)/;
const prints = /^@(_ZNSt3__213basic_ostream.*Els|_ZNSt3__2ls|\w*printf$|puts$|putchar$)/;
const fills =
  /^@(llvm\.mem|_ZNSt3__2\d+(fill|swap|copy)|_ZNSt3__2\d(vector|array).*E(aS|4swap|4fill|6assign|6resize))/;
const allocates = /^@(malloc|calloc|_Zn[aw]m)$/;
/** A std::function hands its arguments on to the learner's lambda. */
const forwards = /^@_ZNKSt3__28functionI.*EclE/;
const extreme = /^@_ZNSt3__23(max|min)B\w+I\wEERKT_S\d_S\d_$/;
const bit = /^@_ZNK?St3__2\d+__bit_(const_)?reference.*E(aS|cvb)/;

function callOwn(body: Body, name: string | undefined, text: string, call: Call): void {
  const operands = call.args.filter(({ type }) => isInteger(type)).map((arg) => body.siteOf(arg));
  body.mention("call", { operands });
  if (!name) body.lines.push(`  ${text}`);
  else if (isNumber(call.type)) body.note("result", { type: call.type, value: body.emit(text) }, {}, name);
  else body.emit(text, name);
}

/** std::max and std::min take and give references, through which a value would lose its history. */
function noteExtreme(body: Body, name: string, text: string, { callee, args }: Call): void {
  body.emit(text, name);
  const type = { i: "i32", x: "i64", l: "i32" }[/I(\w)EERKT_/.exec(callee)?.[1] ?? ""];
  if (!type) return;
  const [a, b] = args.map(({ value }) => noteLoad(body, type, value));
  if (!a || !b) return;
  const isMin = callee.includes("3min");
  const isFirst = body.emit(`icmp ${isMin ? "sle" : "sge"} ${type} ${a.value}, ${b.value}`);
  const value = body.emit(`select i1 ${isFirst}, ${type} ${a.value}, ${type} ${b.value}`);
  const details = { operands: [body.siteOf(a), body.siteOf(b)] };
  body.pointees.set(name, body.note("extreme", { type, value }, details));
}

/** An element of a vector<bool> is read and written by calls. */
function noteBit(body: Body, name: string, text: string, { type, args: [reference, stored] }: Call): void {
  const { variable } = noteAddress(body, reference?.value ?? "null");
  if (stored) body.note("store", stored, { variable, operands: [body.siteOf(stored)] });
  if (stored) body.emit(text, name);
  else body.note("load", { type, value: body.emit(text) }, { variable }, name);
}

export function noteCall(body: Body, name: string | undefined, text: string): boolean {
  const call = readCall(text);
  if (!call) return false;
  const { type, callee, args } = call;
  const pointers = args.filter((arg) => arg.type === "ptr").map(({ value }) => value);
  const isText = writesText.test(callee) || callee.endsWith("scanf");
  for (const pointer of isText
    ? pointers.filter((each) => /^%(arraydecay|add\.ptr)/.test(each) || body.storage(each)?.lengths.length)
    : [])
    body.mention("fill", { variable: noteAddress(body, pointer, true).variable });
  if (body.symbols.functions.has(callee) || forwards.test(callee)) {
    callOwn(body, name, text, call);
  } else if (name && bit.test(callee) && args[1]?.type !== "ptr") {
    noteBit(body, name, text, call);
  } else if (name && extreme.test(callee)) {
    noteExtreme(body, name, text, call);
  } else if (reads.test(callee) || prints.test(callee)) {
    if (prints.test(callee)) notePrint(body, call);
    body.lines.push(name ? `  ${name} = ${text}` : `  ${text}`);
    if (reads.test(callee)) noteReading(body, call);
  } else if (name && allocates.test(callee)) {
    const bytes = body.emit(`mul i32 ${args[0]?.value}, ${args[1]?.value ?? 1}`);
    const operands = [body.siteOf(body.note("compute", { type: "i32", value: bytes }))];
    body.note("allocate", { type, value: body.emit(text) }, { operands }, name);
  } else if (name && isNumber(type)) {
    body.note(
      "compute",
      { type, value: body.emit(text) },
      { operands: args.map((arg) => body.siteOf(arg)) },
      name,
    );
  } else {
    body.lines.push(name ? `  ${name} = ${text}` : `  ${text}`);
    if (!name && subscript.test(callee)) body.definitions.set(pointers[0] ?? "", text);
    for (const pointer of fills.test(callee) ? pointers.slice(0, callee.includes("swap") ? 2 : 1) : [])
      body.mention("fill", { variable: noteAddress(body, pointer, true).variable });
  }
  return true;
}
