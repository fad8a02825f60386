// Notes each kind of instruction. A rule that does not apply says so, and the instruction stays as it is.
import { isNumber, operand, splitList } from "../ir-syntax.ts";
import type { Body } from "./body.ts";
import { noteCall } from "./calls.ts";
import { isElement, noteAddress, noteLoad } from "./elements.ts";
import { none } from "./site-map.ts";

/** `name` is the value that the instruction defines, and `text` the rest, without its metadata. */
type Rule = (body: Body, name: string | undefined, text: string) => boolean;

const arithmetic: Rule = (body, name, text) => {
  const [, head = "", type = "", ...values] = /^(.*) (\S+) (\S+), (\S+)$/.exec(text) ?? [];
  if (!isNumber(type)) return false;
  // A number that is made a bool loses all but one of its digits.
  const isKept = name?.startsWith("%tobool") && !body.isTested(name);
  const isComparison = head.includes("cmp");
  const op = isKept ? "narrow" : isComparison ? "compare" : /^f?add/.test(head) ? "add" : "compute";
  const operands = values.map((value) => body.siteOf({ type, value }));
  body.note(op, { type: isComparison ? "i1" : type, value: body.emit(text) }, { operands }, name);
  return true;
};

const conversion: Rule = (body, name, text) => {
  const [, kind = "", from = "", value = "", type = ""] =
    /^(\w+) (?:\w+ )?(\S+) (\S+) to (\S+)$/.exec(text) ?? [];
  const site = body.siteOf({ type: from, value });
  const loses = /trunc|fpto/.test(kind) && type !== "i1";
  if (loses && isNumber(type))
    body.note("narrow", { type, value: body.emit(text) }, { operands: [site] }, name);
  else if (name) body.sites.set(body.emit(text, name), site);
  return true;
};

const choice: Rule = (body, name, text) => {
  const isPhi = text.startsWith("phi");
  const values = isPhi
    ? Array.from(text.matchAll(/\[ (\S+),/g), ([, value = ""]) => value)
    : splitList(text)
        .slice(1)
        .map((item) => operand(item).value);
  const type = isPhi ? (text.split(" ")[1] ?? "") : operand(splitList(text)[1]).type;
  if (!isNumber(type)) return false;
  const operands = values.map((value) => body.sites.get(value) ?? none).filter((site) => site !== none);
  body.note("choose", { type, value: body.emit(text) }, { operands: operands.slice(-2) }, name);
  return true;
};

const load: Rule = (body, name, text) => {
  const [type = "", from] = splitList(text.replace(/^load (volatile )?/, ""));
  const { value } = operand(from);
  if (!isNumber(type) || /^%(retval|cleanup)/.test(value)) return false;
  noteLoad(body, type, value, name);
  return true;
};

const store: Rule = (body, _name, text) => {
  const [what, to] = splitList(text.replace(/^store (volatile )?/, ""));
  const [given, { value: target }] = [operand(what), operand(to)];
  const isReference = given.type === "ptr" && body.locals.has(target) && isElement(body, given.value);
  if (isReference && body.isSetOnce(target)) body.references.set(target, given.value);
  if (!isNumber(given.type) || /^%(cleanup|__vla)/.test(target)) return false;
  const operands = [body.siteOf(given)];
  const { variable, pointer } =
    target === "%retval" ? { variable: none, pointer: target } : noteAddress(body, target);
  const { type, value } = body.note(target === "%retval" ? "give" : "store", given, { operands, variable });
  body.lines.push(`  store ${type} ${value}, ptr ${pointer}`);
  return true;
};

/** The jump back to the start of a loop. */
const branch: Rule = (body) => {
  if (body.instruction.includes("!llvm.loop")) body.mention("loop");
  return false;
};

const leave: Rule = (body, _name, text) => {
  const given = operand(text.slice("ret ".length));
  if (isNumber(given.type) && !body.definitions.get(given.value)?.includes("%retval")) {
    body.note("give", given, { operands: [body.siteOf(given)] });
  }
  body.mention("leave");
  return false;
};

export const rules: readonly (readonly [RegExp, Rule])[] = [
  [/^(f?add|f?sub|f?mul|[suf]div|[suf]rem|and|x?or|shl|[al]shr|[if]cmp) /, arithmetic],
  [/^([sz]ext|trunc|fpext|fptrunc|[su]itofp|fpto[su]i) /, conversion],
  [/^(phi|select) /, choice],
  [/^load /, load],
  [/^store /, store],
  [/^br /, branch],
  [/^ret /, leave],
  [/^call /, noteCall],
];
