// A class as text, for the browser's storage and for a file that the coach takes away.
import { fromStoredText, toStoredText } from "../text/stored-text.ts";
import { abridged } from "./abridging.ts";
import type { Class } from "./class.ts";
import { csvTable } from "./csv.ts";
import { reportCardsPage } from "./report-cards.ts";
import { tableOf } from "./table.ts";

/** Version 1 held two classes in one item: see released.ts. */
const version = 2;

export function encodeClass(group: Class, longest?: number): string | undefined {
  const entries = group.entries.map((entry) => ({ ...entry, marks: entry.marks.map(abridged) }));
  return toStoredText(version, { guohezuClass: { ...group, entries } }, longest);
}

/** Whether all that is shown of a class can be made from it, as it cannot if a field is missing. */
export function isWhole(group: Class): boolean {
  try {
    const table = tableOf(group);
    const isText = ({ file, text, round }: Class["entries"][number]): boolean =>
      typeof file === "string" && typeof text === "string" && Number.isInteger(round);
    return group.entries.every(isText) && !!csvTable(table, "en") && !!reportCardsPage(table, "en");
  } catch {
    return false;
  }
}

/** Nothing if it is damaged, or of a later version. */
export function decodeClass(text: string | null): Class | undefined {
  const stored = fromStoredText<{ guohezuClass: Class }>(text);
  return stored?.version === version && isWhole(stored.guohezuClass) ? stored.guohezuClass : undefined;
}
