/** A line of a change to a program, as it is shown. */
export interface DiffLine {
  readonly change: "removed" | "added" | "kept";
  /** Its number in the learner's program. A line that is only put in has none. */
  readonly line?: number | undefined;
  readonly text: string;
}

export const diffSigns = { removed: "-", added: "+", kept: " " };
