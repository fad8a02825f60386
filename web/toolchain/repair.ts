// An edit of a program, as whole lines. A patch and the fix for a compile error both have one.

/** `text` takes the place of one line, counted from 1. It may be empty, or several lines. */
export interface LineEdit {
  readonly line: number;
  readonly text: string;
}

export interface Repair extends LineEdit {
  readonly also?: readonly LineEdit[];
}

/** In the order of their lines. */
export function editsOf({ line, text, also = [] }: Repair): LineEdit[] {
  return [{ line, text }, ...also].sort((a, b) => a.line - b.line);
}

/** No two of the repairs may share a line. */
export function repaired(source: string, ...repairs: readonly Repair[]): string {
  const texts = new Map(repairs.flatMap(editsOf).map(({ line, text }) => [line, text]));
  return source
    .split(/\r\n?|\n/)
    .map((old, index) => texts.get(index + 1) ?? old)
    .join("\n");
}

/** The repair that turns one text into another with as many lines. Nothing if they are the same. */
export function repairBetween(source: string, edited: string): Repair | undefined {
  const old = source.split("\n");
  const [first, ...also] = edited
    .split("\n")
    .flatMap((text, index) => (text === old[index] ? [] : { line: index + 1, text: text.trimEnd() }));
  return first && (also.length > 0 ? { ...first, also } : first);
}

/** The line that a line of the repaired text comes from. */
export function lineBefore(repair: Repair, lineAfter: number): number {
  return editsOf(repair).reduce(
    (place, { line, text }) => (place > line ? Math.max(line, place - text.split("\n").length + 1) : place),
    lineAfter,
  );
}
