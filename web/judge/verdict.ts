// One run of a program, and how it can fail.
import type { PackedBoard } from "../engine/cells.ts";

/** One run of a program. Whoever runs it may add what else it knows, and gets it back in `Failure.run`. */
export interface Run {
  readonly printed: string;
  /** Set when the run fails whatever it printed. */
  readonly fault?: "timeout" | "crash" | "output-limit" | "out-of-bounds" | undefined;
  /** The signal or the exit status of a crash. */
  readonly ending?: string | undefined;
  /** Set if it indexed outside an array, where that can be seen. */
  readonly outside?: object | undefined;
  /** Set if it took seconds. Smaller inputs are then not tried. */
  readonly isHeavy?: boolean;
}

export type Verdict = NonNullable<Run["fault"]> | "wrong-answer" | "no-output";

export interface Failure<R extends Run = Run> {
  readonly verdict: Verdict;
  /** Of its last case. */
  readonly board: PackedBoard;
  readonly input: string;
  readonly expected: string;
  readonly printed: string;
  readonly run: R;
}

/** As Luogu's checker compares: blanks do not count at the end of a line or of the output, and do anywhere else. */
export function tidied(output: string): string {
  return output.replace(/(?<![ \t\r])[ \t\r]+$/gm, "").replace(/(?<!\n)\n+$/, "");
}

/** Nothing for a run that is right. This is the one place where an output meets the answer. */
export function verdictOf({ printed, fault }: Run, expected: string): Verdict | undefined {
  const answer = tidied(printed);
  return fault ?? (answer === "" ? "no-output" : answer === tidied(expected) ? undefined : "wrong-answer");
}
