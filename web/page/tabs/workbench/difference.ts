// A repair beside the lines that it replaces.
import type { DiffLine } from "../../../text/diff.ts";
import { editsOf, type Repair } from "../../../toolchain/repair.ts";

/** Without the indentation that all the rows share. */
export function differenceOf(source: string, repair: Repair): DiffLine[] {
  const lines = source.split("\n");
  const rows = editsOf(repair).flatMap(({ line, text }): DiffLine[] => {
    const old = lines[line - 1] ?? "";
    const news = text.split("\n").filter((each) => each.trim() !== "");
    const kept = news.findIndex((each) => each.trim() === old.trim());
    const after = news.map((each, index): DiffLine => {
      if (index === kept) return { change: "kept", line, text: each };
      return { change: "added", line: kept < 0 && index === 0 ? line : undefined, text: each };
    });
    return kept < 0 ? [{ change: "removed", line, text: old }, ...after] : after;
  });
  const shared = Math.min(...rows.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0));
  return rows.map((row) => ({ ...row, text: row.text.slice(shared).trimEnd() }));
}
