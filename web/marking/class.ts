// A class: all that was handed in, what is known of each program, and the coach's corrections. It is plain data.
import type { ProblemId } from "../engine/ids.ts";
import type { IoChoice } from "./contest.ts";
import { type Gathered, reread, type Skipped, type Submission } from "./gather.ts";
import type { KnownFits } from "./guess.ts";
import type { Job, Mark, Outcome } from "./mark.ts";
import type { Owner } from "./owners.ts";

/** What the coach says that a file is for. */
export type Choice = ProblemId | "none";

interface Dropped {
  /** Which drop it came with, from 0. */
  readonly round: number;
  /** Only in a class that an earlier release stored, which keeps its rows. */
  readonly owner?: Owner | undefined;
}

export interface Entry extends Submission, Dropped {
  /** Nothing until it has been tried on each problem. */
  readonly fits?: KnownFits | undefined;
  /** One for each way in which it has been judged. */
  readonly marks: readonly Mark[];
}

/** `entry` is a place in the class's entries. A later correction of the same thing overrules an earlier one. */
export type Correction =
  | { readonly kind: "rename"; readonly from: string; readonly to: string }
  | { readonly kind: "give"; readonly entry: number; readonly to: string }
  | { readonly kind: "count"; readonly entry: number }
  | { readonly kind: "file-problem"; readonly entry: number; readonly choice: Choice | undefined }
  | { readonly kind: "task-problem"; readonly task: string; readonly choice: Choice | undefined };

export interface Class {
  readonly entries: readonly Entry[];
  /** The files that cannot be marked, and the empty folders. */
  readonly skipped: readonly (Skipped & Dropped)[];
  /** If there is one, it decides the rows. */
  readonly roster: readonly string[];
  readonly corrections: readonly Correction[];
  readonly io?: IoChoice | undefined;
  /** The problem that every file is for, unless a correction says otherwise. */
  readonly problem?: ProblemId | undefined;
}

export const noClass: Class = { entries: [], skipped: [], roster: [], corrections: [] };

export const lastRound = ({ entries, skipped }: Class): number =>
  [...entries, ...skipped].reduce((last, { round }) => Math.max(last, round), -1);

export const contentOf = ({ saved, text }: Submission): string => saved ?? text;

export const isGarbled = ({ saved, text }: Submission): boolean =>
  saved !== undefined && text.includes("\ufffd");

/** Nothing is removed: an older file only stops counting. One that the class has already is not taken twice. */
export function joined(group: Class, { submissions, skipped }: Gathered): Class {
  const round = lastRound(group) + 1;
  const isKnown = (late: Submission): boolean =>
    group.entries.some(
      (old) =>
        old.file === late.file &&
        contentOf(old) === contentOf(late) &&
        // Two pupils may hand in the same zu.cpp, one after the other.
        (old.modified === late.modified || late.file.includes("/")),
    );
  const seen = new Set(group.skipped.map(({ file }) => file));
  return {
    ...group,
    entries: [
      ...group.entries,
      ...submissions.filter((one) => !isKnown(one)).map((one) => ({ ...one, round, marks: [] })),
    ],
    skipped: [
      ...group.skipped,
      ...skipped.filter(({ file }) => !seen.has(file)).map((one) => ({ ...one, round })),
    ],
  };
}

/** The corrections of other files stay. */
export function withoutLastDrop(group: Class): Class {
  const isEarlier = ({ round }: Dropped): boolean => round < lastRound(group);
  const entries = group.entries.filter(isEarlier);
  const corrections = group.corrections.filter((one) => !("entry" in one) || one.entry < entries.length);
  return { ...group, entries, skipped: group.skipped.filter(isEarlier), corrections };
}

export const corrected = (group: Class, ...more: Correction[]): Class => ({
  ...group,
  corrections: [...group.corrections, ...more],
});

export const uncorrected = (group: Class, wrong: Correction): Class => ({
  ...group,
  corrections: group.corrections.filter((one) => one !== wrong),
});

export function correctionsOf<Kind extends Correction["kind"]>(
  { corrections }: Class,
  wanted: Kind,
): Extract<Correction, { kind: Kind }>[] {
  return corrections.filter((one): one is Extract<Correction, { kind: Kind }> => one.kind === wanted);
}

function changed(
  group: Class,
  isMeant: (entry: Entry) => boolean,
  change: (entry: Entry) => Partial<Entry>,
): Class {
  return {
    ...group,
    entries: group.entries.map((entry) => (isMeant(entry) ? { ...entry, ...change(entry) } : entry)),
  };
}

export function isSameProgram(one: Pick<Job, "file" | "text">, other: Pick<Job, "file" | "text">): boolean {
  return one.file === other.file && one.text === other.text;
}

/** It takes the place of a mark that was judged in the same way. */
function withMark(marks: readonly Mark[], mark: Mark): Mark[] {
  const old = marks.find(({ problem, io }) => problem === mark.problem && io === mark.io);
  // A score stands though the compiler fails the second time.
  const kept = old && mark.mishap ? { ...old, mishap: mark.mishap } : mark;
  return [...marks.filter((other) => other !== old), kept];
}

/** The class may have changed since the job was given out. */
export function recorded(group: Class, job: Job, { fits, mark }: Outcome): Class {
  return changed(
    group,
    (entry) => isSameProgram(entry, job),
    (entry) => ({ fits: entry.fits ?? fits, marks: mark ? withMark(entry.marks, mark) : entry.marks }),
  );
}

/** Garbled files, read in another encoding, are marked afresh. */
export function withEncoding(group: Class, garbled: readonly Entry[], encoding: string): Class {
  return changed(
    group,
    (entry) => garbled.includes(entry),
    (entry) => ({ text: reread(entry, encoding), fits: undefined, marks: [] }),
  );
}
