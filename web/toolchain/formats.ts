// On a judge's 64-bit processor each argument of printf has a register, so a format of the wrong width takes the
// low half of a number or gives it a high half of zeros. WebAssembly packs them, and would misread all that follow.
import { operand, splitList } from "./ir-syntax.ts";

const printing = /^( +(?:%\S+ = )?call i32 \(.*?\) @(?:f|sn?)?printf\()(.*)/gm;
const conversion = /%[-+ #\d.]*([hljzL]*)([a-zA-Z])/g;

/** Gives each whole number that is printed the width that its format says. */
export function withFittedArguments(ir: string): string {
  const strings = ir.matchAll(/^(@\.str\S*) = .*? c"(.*)\\00"/gm);
  const texts = new Map(Array.from(strings, ([, name, text]) => [name, text]));
  let casts = 0;
  return ir.replace(printing, (line, head: string, rest: string) => {
    const items = splitList(rest);
    const place = items.findIndex((item) => texts.has(operand(item).value));
    const format = texts.get(operand(items[place]).value)?.replaceAll("%%", "");
    if (!format || format.includes("*")) return line;
    let before = "";
    for (const [order, [, length = "", letter = ""]] of [...format.matchAll(conversion)].entries()) {
      const { type, value } = operand(items[place + 1 + order]);
      const [wrong, cast, right] = /ll|j/.test(length) ? ["i32", "zext", "i64"] : ["i64", "trunc", "i32"];
      if (type !== wrong || !"diuxXoc".includes(letter)) continue;
      const fitted = `%fitted.${casts++}`;
      before += `  ${fitted} = ${cast} ${type} ${value} to ${right}\n`;
      items[place + 1 + order] = `${right} ${fitted}`;
    }
    return `${before}${head}${items.join(", ")})`;
  });
}
