// Notes what a program reads and prints, so that an experiment can read it elsewhere, or not print it.

import { type Call, isNumber, respell } from "../ir-syntax.ts";
import type { Body } from "./body.ts";
import { noteAddress } from "./elements.ts";
import { none } from "./listing.ts";

/** Of all that is printed, only spaces and line ends are left out. */
const blank = /^( |\\0[9AD])*$/;

/** By a variable's digits, where it is narrower than an int. The low half of a wider one holds any input. */
const readTypes: Readonly<Record<number, string>> = { 1: "i8", 7: "i8", 15: "i16", 16: "i16" };

const assigned = (name: string | undefined, text: string): string => `  ${name ? `${name} = ` : ""}${text}`;

export function noteReading(body: Body, name: string | undefined, text: string, call: Call): void {
  const first = call.callee.includes("fscanf") ? 2 : 1;
  const targets = call.args.map(({ type, value }, place) => {
    if (place < first || type !== "ptr") return undefined;
    const { pointer } = noteAddress(body, value);
    return { value, pointer, site: body.siteOf({ type, value: pointer }) };
  });
  const args = call.args.map((arg, place) => ({ ...arg, value: targets[place]?.pointer ?? arg.value }));
  body.lines.push(assigned(name, respell(text, call, args)));
  for (const { value, site } of targets.flatMap((target) => target ?? [])) {
    const { variable, pointer } = noteAddress(body, value);
    const type = readTypes[body.symbols.listing.variables[variable]?.digits ?? 0] ?? "i32";
    const read = { type, value: body.emit(`load ${type}, ptr ${pointer}`) };
    body.note("input", read, { variable, operands: [none, site] });
  }
}

/** A function that makes the call if its first argument is true. Else it gives back the stream, or 0. */
function guarded(name: string, text: string, call: Call): string {
  const args = call.args.map(({ type }, place) => ({ type, value: `%a${place}` }));
  // A format stays in sight of the call, so that the numbers can be fitted to it.
  const passed = args.map((arg, place) =>
    call.args[place]?.value.startsWith("@.str") ? call.args[place] : arg,
  );
  return `
define internal ${call.type} ${name}(i1 %go, ${args.map(({ type, value }) => `${type} ${value}`).join(", ")}) {
  br i1 %go, label %do, label %skip
do:
  %done = ${respell(text, call, passed)}
  ret ${call.type} %done
skip:
  ret ${call.type} ${call.type === "ptr" ? "%a0" : "0"}
}`;
}

export function notePrint(body: Body, name: string | undefined, text: string, call: Call): void {
  const { callee, args } = call;
  const last = args.at(-1);
  const isCharacter = /put|Ec$|_c$/.test(callee) || last?.type === "i8";
  const isFigure = last && isNumber(last.type) && !isCharacter;
  const words = body.symbols.texts.get(last?.value ?? "");
  const isWords =
    isCharacter && last?.type !== "ptr"
      ? /^(?!10$|32$)\d+$/.test(last?.value ?? "")
      : words !== undefined && !blank.test(words);
  if (!last || !(isFigure || isWords)) {
    body.lines.push(assigned(name, text));
    return;
  }
  const printed = isFigure ? body.lift(last) : last;
  if (isFigure) body.note("print", printed, { operands: [body.siteOf(printed)] });
  else body.mention("print");
  const permit = body.note("permit", { type: "i1", value: "true" });
  const wrapper = `@guohezu.print.${body.symbols.additions.length}`;
  body.symbols.additions.push(guarded(wrapper, text, call));
  const given = [permit, ...args.slice(0, -1), printed].map(({ type, value }) => `${type} ${value}`);
  body.lines.push(assigned(name, `call ${call.type} ${wrapper}(${given.join(", ")})`));
}
