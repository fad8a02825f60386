// The three things that a learner may be told about a wrong program. Each is plain data, from one source.
import type { Cell } from "../engine/cells.ts";
import type { MethodKind, ObservationKind, PatchKind } from "../engine/ids.ts";
import { editsOf, type Repair } from "../toolchain/repair.ts";

/** What one run of the program as it is written shows. It never says that a line is at fault. */
export interface Observation {
  readonly type: "observation";
  readonly kind: ObservationKind;
  /** Where it happened. */
  readonly line: number | undefined;
  readonly input: string;
  readonly cell: Cell | undefined;
  /** Such as "f[2][3]" or "dfs(2, 3)". Empty where only the judge's run saw it, which knows no names. */
  readonly element: string;
  /** Those of the array, where they are known. */
  readonly lengths: readonly number[];
  readonly value: string;
  readonly truth: string;
}

/** What one repair operator mended. `subjects` are pieces of the learner's text, for its words. */
export interface Mistake {
  readonly kind: PatchKind;
  readonly subjects: readonly string[];
}

/** An edit that was compiled and judged. It has several mistakes only where they share a line. */
export interface Patch {
  readonly type: "patch";
  readonly mistakes: readonly Mistake[];
  readonly repair: Repair;
  /** The program needs the patch on this input. */
  readonly input: string;
}

/** A way of going about the problem, which the program agrees with over many inputs. */
export interface Method {
  readonly type: "method";
  readonly kind: MethodKind;
  readonly input: string;
}

export type Finding = Observation | Patch | Method;

export interface Explanation {
  /** The patches, the first to make first, and then the method. With neither, at most one observation. */
  readonly findings: readonly Finding[];
  /** Whether the patches together pass every test, or every test that the method can do. */
  readonly isComplete: boolean;
  /** What our own code threw while it looked. The verdict stands. */
  readonly mishap: string | undefined;
}

export const noExplanation: Explanation = { findings: [], isComplete: false, mishap: undefined };

/** The line to look at. */
export function lineOf(finding: Finding): number | undefined {
  if (finding.type === "method") return undefined;
  return finding.type === "patch" ? finding.repair.line : finding.line;
}

/** That one, and any others that its edit changes, in order. */
export function linesOf(finding: Finding): number[] {
  if (finding.type === "patch") return editsOf(finding.repair).map(({ line }) => line);
  const line = lineOf(finding);
  return line ? [line] : [];
}

export function kindsOf(finding: Finding): (ObservationKind | PatchKind | MethodKind)[] {
  return finding.type === "patch" ? finding.mistakes.map(({ kind }) => kind) : [finding.kind];
}
