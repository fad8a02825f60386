// One thing that is wrong with a program, in the learner's own names. It is plain data.
import type { Cell } from "../engine/cells.ts";
import type { ChangeKind, FindingKind } from "../engine/ids.ts";

/** A whole line, as it is to be. */
export interface Edit {
  readonly line: number;
  readonly text: string;
}

export interface Finding {
  readonly kind: FindingKind;
  /** 0 where it is known what is wrong, and not where. */
  readonly line: number;
  /** Further lines with the same mistake. */
  readonly moreLines: readonly number[];
  /** The input that shows it. */
  readonly input: string;
  readonly cell: Cell | undefined;
  /** A second cell or, for an array, its lengths. */
  readonly other: Cell;
  /** Such as "f", "f[2][3]" and "int". */
  readonly name: string;
  readonly element: string;
  readonly type: string;
  readonly value: string;
  readonly truth: string;
  /** The sort of change to the line with which an experiment removed the fault. */
  readonly change: ChangeKind | undefined;
  /** An edit that was compiled and judged: it mends `input`, and breaks no test that passed. */
  readonly repair: Edit | undefined;
}

/** A finding, and the edits that may mend it, likeliest first. */
export interface Lead {
  readonly finding: Finding;
  readonly edits: readonly Edit[];
}

export function findingOf(known: Pick<Finding, "kind" | "line" | "input"> & Partial<Finding>): Finding {
  const names = { name: "", element: "", type: "", value: "", truth: "" };
  return {
    moreLines: [],
    cell: undefined,
    other: [0, 0],
    ...names,
    change: undefined,
    repair: undefined,
    ...known,
  };
}

export function edited(source: string, { line, text }: Edit): string {
  return source
    .split("\n")
    .map((old, index) => (index + 1 === line ? text : old))
    .join("\n");
}
