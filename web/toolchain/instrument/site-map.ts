// The sites and variables of an instrumented program: wasm/trace/program.hpp, with their names.
import type { Cell } from "../../engine/cells.ts";
import type { SiteOp } from "../../engine/ids.ts";

export const none = -1;

export interface Site {
  readonly op: SiteOp;
  readonly line: number;
  readonly operands: readonly number[];
  readonly variable: number;
  detail: number;
}

export interface Variable {
  /** Empty for one that the compiler made. */
  readonly name: string;
  readonly isFunction: boolean;
  readonly isAlias: boolean;
  /** Of one element. */
  readonly bits: number;
}

export interface SiteMap {
  readonly sites: Site[];
  readonly variables: Variable[];
}

/** As the learner would write it: "f[2][3]", "row[3]", "dfs(2, 3)" or "ans". */
export function spell(variable: Variable | undefined, rank: number, [x, y]: Cell): string {
  const name = variable?.name ?? "";
  if (rank === 0) return name;
  if (variable?.isFunction) return rank === 1 ? `${name}(${y})` : `${name}(${x}, ${y})`;
  return rank === 1 ? `${name}[${y}]` : `${name}[${x}][${y}]`;
}
