// Notes what a program reads and prints.
import { type Call, isNumber } from "../ir-syntax.ts";
import type { Body } from "./body.ts";
import { noteAddress } from "./elements.ts";

/** After the call. The low half of a wide variable holds any input. */
export function noteReading(body: Body, { callee, args }: Call): void {
  for (const { type, value } of args.slice(callee.includes("fscanf") ? 2 : 1)) {
    if (type !== "ptr") continue;
    const { variable, pointer } = noteAddress(body, value);
    const bits = body.symbols.siteMap.variables[variable]?.bits ?? 0;
    const read = `i${bits === 8 || bits === 16 ? bits : 32}`;
    body.note("input", { type: read, value: body.emit(`load ${read}, ptr ${pointer}`) }, { variable });
  }
}

export function notePrint(body: Body, { callee, args }: Call): void {
  const last = args.at(-1);
  const isCharacter = /put|Ec$|_c$/.test(callee) || last?.type === "i8";
  if (last && isNumber(last.type) && !isCharacter)
    body.note("print", last, { operands: [body.siteOf(last)] });
}
