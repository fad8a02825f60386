// Notes each kind of instruction. A rule that does not apply says so, and the instruction stays as it is.
import { comparisons, type SiteOp } from "../../engine/ids.ts";
import { isNumber, operand, splitList } from "../ir-syntax.ts";
import type { Body } from "./body.ts";
import { noteBranch } from "./branches.ts";
import { noteCall } from "./calls.ts";
import { isElement, noteAddress, noteLoad } from "./elements.ts";
import { none } from "./listing.ts";

/** `name` is the value that the instruction defines, and `text` the rest, without its metadata. */
type Rule = (body: Body, name: string | undefined, text: string) => boolean;

const predicates = { eq: "==", ne: "!=", lt: "<", le: "<=", gt: ">", ge: ">=" } as const;
const sums: Readonly<Record<string, SiteOp>> = { add: "add", fadd: "add", sub: "subtract", fsub: "subtract" };

const arithmetic: Rule = (body, name, text) => {
  const [, head = "", type = "", ...values] = /^(.*) (\S+) (\S+), (\S+)$/.exec(text) ?? [];
  if (!isNumber(type)) return false;
  const operands = values.map((value) => body.lift({ type, value }));
  const made = body.emit(`${head} ${type} ${operands.map(({ value }) => value).join(", ")}`);
  const predicate = /^[if]cmp \w?(eq|ne|lt|le|gt|ge)$/.exec(head)?.[1] as keyof typeof predicates | undefined;
  // A number that is made a bool loses all but one of its digits.
  const isKept = name?.startsWith("%tobool") && !body.isTested(name);
  const op = isKept ? "narrow" : predicate ? "compare" : (sums[head.split(" ")[0] ?? ""] ?? "compute");
  const detail = predicate ? comparisons.indexOf(predicates[predicate]) : 0;
  const result = { type: head.includes("cmp") ? "i1" : type, value: made };
  body.note(op, result, { operands: operands.map((each) => body.siteOf(each)), detail }, name);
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
  const stored = body.lift(given);
  const operands = [body.siteOf(stored)];
  const { variable, pointer } =
    target === "%retval" ? { variable: none, pointer: target } : noteAddress(body, target);
  if (variable !== none) {
    const former = { type: given.type, value: body.emit(`load ${given.type}, ptr ${pointer}`) };
    operands.push(body.siteOf(body.note("former", former, { variable })));
  }
  const { type, value } = body.note(target === "%retval" ? "give" : "store", stored, { operands, variable });
  body.lines.push(`  store ${type} ${value}, ptr ${pointer}`);
  return true;
};

const offset: Rule = (body, name, text) => {
  const [, head, value = ""] = /^(.*, i32) (-?\d+)$/.exec(text) ?? [];
  if (!name?.startsWith("%arrayidx") || !head) return false;
  const lifted = `${head} ${body.lift({ type: "i32", value }).value}`;
  body.definitions.set(body.emit(lifted, name), lifted);
  return true;
};

const leave: Rule = (body, _name, text) => {
  let given = operand(text.slice("ret ".length));
  if (isNumber(given.type) && !body.definitions.get(given.value)?.includes("%retval")) {
    given = body.lift(given);
    body.note("give", given, { operands: [body.siteOf(given)] });
  }
  body.mention("leave");
  body.lines.push(isNumber(given.type) ? `  ret ${given.type} ${given.value}` : `  ${text}`);
  return true;
};

export const rules: readonly (readonly [RegExp, Rule])[] = [
  [/^(f?add|f?sub|f?mul|[suf]div|[suf]rem|and|x?or|shl|[al]shr|[if]cmp) /, arithmetic],
  [/^([sz]ext|trunc|fpext|fptrunc|[su]itofp|fpto[su]i) /, conversion],
  [/^(phi|select) /, choice],
  [/^load /, load],
  [/^store /, store],
  [/^getelementptr /, offset],
  [/^br /, noteBranch],
  [/^ret /, leave],
  [/^call /, noteCall],
];
