// Sends a program's `cin >>` to include/fast-cin.h, where that reads the same.
import { replaceDefinitions } from "./ir.ts";
import type { SourceText } from "./source.ts";

/** That header takes it that cin has its first buffer, reads decimals, skips blanks and is handed nothing back. */
export function suitsFastCin({ code }: SourceText): boolean {
  return (
    /\bcin\b/.test(code) &&
    !/\b(rdbuf|hex|oct|setbase|noskipws|(un)?setf|flags|putback|unget|imbue)\b/.test(code)
  );
}

const member = "@_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER";
const readers = [
  [new RegExp(`${member}i\\(`, "g"), "@guohezu_read_int("],
  [new RegExp(`${member}x\\(`, "g"), "@guohezu_read_long("],
  [/@_ZNSt3__2rsB\w+IcNS_11char_traitsIcEEEERNS_13basic_istreamIT_T0_EES\d_RS\d_\(/g, "@guohezu_read_char("],
] as const;

export function withFastCin(ir: string): string {
  if (!ir.includes("@guohezu_read_int(")) return ir;
  return replaceDefinitions(ir, ({ text, isOwn }) =>
    isOwn ? readers.reduce((body, [slow, fast]) => body.replace(slow, fast), text) : text,
  );
}
