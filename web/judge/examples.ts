// An example of each known mistake and of its fix. Each file of examples/ is a diff, in which a line that starts with
// "@@" names the part of a program that follows it.
import type { Fault } from "../engine/engine.ts";
import type { Mistake } from "../engine/ids.ts";
import type { DiffLine } from "../text/diff.ts";
import { twinGuard } from "./mistake-words.ts";

const files = import.meta.glob<string>("./examples/*.diff", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** These mistakes, and any that no output can tell from one of them. */
export function withTwins(faults: readonly Fault[]): Mistake[] {
  return faults.flatMap(({ id, variant }): Mistake[] =>
    id === "edge-ones" && twinGuard(variant) !== undefined ? [id, "guard-off-by-one"] : [id],
  );
}

/** A comment stands for what lies between its parts. */
export function exampleOf(id: Mistake): DiffLine[] {
  const lines = `${files[`./examples/${id}.diff`]}`.trimEnd().split(/\r?\n/).slice(1);
  return lines.map((line) => ({
    change: line.startsWith("-") ? "removed" : line.startsWith("+") ? "added" : "kept",
    text: line.startsWith("@@") ? "// ..." : line.slice(1),
  }));
}
