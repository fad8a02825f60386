// A learner's run on one board, as plain data. Cells are the board's: shift and direction are undone.
import type { Cell } from "../engine/cells.ts";

export interface Write {
  readonly cell: Cell;
  /** As the program spells it, such as "f[4][3]". */
  readonly element: string;
  readonly value: string;
  readonly line: number;
  /** The cells that the value was made from. */
  readonly reads: readonly Cell[];
  readonly isWrong: boolean;
}

export interface Held {
  readonly cell: Cell;
  readonly element: string;
  readonly value: string;
  readonly truth: string;
  readonly isWrong: boolean;
}

export interface LearnerTable {
  readonly name: string;
  /** Whether it counts the paths from each cell to B, and not from A to each cell. */
  readonly isOnward: boolean;
  /** At the end of the run, in row order. A cell that the program never set or used has none. */
  readonly entries: readonly Held[];
  readonly writes: readonly Write[];
  readonly firstWrongCell: Cell | undefined;
  readonly firstWrongWrite: number | undefined;
}

export interface Replay {
  readonly printed: string;
  /** Whether the run was stopped before its end. */
  readonly isCut: boolean;
  readonly table: LearnerTable | undefined;
  /** The cells that the program marked as controlled, if it keeps marks. */
  readonly marks: readonly Cell[] | undefined;
  /** How many of the input's numbers it was not seen to read. */
  readonly unreadNumbers: number;
}

/** The latest write to each cell, once `steps` writes are done. */
export function tableAfter({ writes }: LearnerTable, steps: number): Write[] {
  return [...new Map(writes.slice(0, steps).map((write) => [write.cell.join(), write])).values()];
}
