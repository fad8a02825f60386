// Notes the decisions of ifs and loops. clang names each block after the statement that it comes from.
import type { Body } from "./body.ts";

/** `Link` in wasm/trace/program.hpp. */
const links = { last: 0, and: 1, or: 2, negated: 4 };

/** The next part of a condition is in the next block. clang swaps the targets of a part that has a `!`. */
function linkOf(body: Body, yes: string, no: string): number {
  const next = body.blocks[body.block + 1] ?? "";
  if (/^%land\.(lhs|rhs)/.test(next)) return links.and + (no === next ? links.negated : 0);
  if (/^%lor\.(lhs|rhs)/.test(next)) return links.or + (yes === next ? links.negated : 0);
  return links.last + (no === next ? links.negated : 0);
}

/** A for loop ends with the block of its step, which `continue` goes to, and then the one that `break` does. */
function noteLeap(body: Body, isBreak: boolean, target: string): boolean {
  const other = body.blocks[body.blocks.indexOf(target) + (isBreak ? -1 : 1)] ?? "";
  const swapped = body.note("leap", { type: "i1", value: "false" }, { detail: Number(isBreak) });
  if (!other.startsWith(isBreak ? "%for.inc" : "%for.end")) return false;
  body.lines.push(`  br i1 ${swapped.value}, label ${other}, label ${target}`);
  return true;
}

export function noteBranch(body: Body, _name: string | undefined, text: string): boolean {
  const [, value, yes = "", no = ""] =
    /^br i1 (\S+), label (%(?:if|for|while|do|land|lor|cond)\.\S+), label (\S+)/.exec(text) ?? [];
  if (value) {
    const condition = { type: "i1", value };
    const isLoop = /^%(for|while|do)\.body/.test(yes);
    const details = { operands: [body.siteOf(condition)], detail: isLoop ? 0 : linkOf(body, yes, no) };
    const noted = body.note(isLoop ? "loop" : "test", condition, details);
    body.lines.push(`  br i1 ${noted.value}, label ${yes}, label ${no}`);
    return true;
  }
  const target = /^br label (\S+)/.exec(text)?.[1];
  const source = body.symbols.sourceAt(body.instruction);
  const leap = /^(break|continue)\b/.exec(source)?.[1];
  if (target && leap) return noteLeap(body, leap === "break", target);
  // A loop with no condition, such as `while (true)`, decides nothing and still goes round.
  const isBare = /^(for\s*\([^;]*;\s*;|while\s*\(\s*(1|true)\s*\))/.test(source);
  if (isBare && body.instruction.includes("!llvm.loop")) body.note("loop", { type: "i1", value: "true" });
  return false;
}
