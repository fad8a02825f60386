// A repair beside the lines that it replaces.
import { editsOf, type Repair } from "../../../../toolchain/repair.ts";

export interface DifferenceRow {
  readonly change: "removed" | "added" | "kept";
  /** In the text that was judged. A line that is only put in has none. */
  readonly line: number | undefined;
  readonly text: string;
}

/** Without the indentation that all the rows share. */
export function differenceOf(source: string, repair: Repair): DifferenceRow[] {
  const lines = source.split("\n");
  const rows = editsOf(repair).flatMap(({ line, text }): DifferenceRow[] => {
    const old = lines[line - 1] ?? "";
    const news = text.split("\n").filter((each) => each.trim() !== "");
    const kept = news.findIndex((each) => each.trim() === old.trim());
    const after = news.map((each, index): DifferenceRow => {
      if (index === kept) return { change: "kept", line, text: each };
      return { change: "added", line: kept < 0 && index === 0 ? line : undefined, text: each };
    });
    return kept < 0 ? [{ change: "removed", line, text: old }, ...after] : after;
  });
  const shared = Math.min(...rows.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0));
  return rows.map((row) => ({ ...row, text: row.text.slice(shared).trimEnd() }));
}
