// A class: every program that was handed in, and what is known of each. It is plain data, and is stored.
import type { ProblemId } from "../engine/ids.ts";
import type { IoChoice } from "./contest.ts";
import { type Gathered, reread, type Skipped, type Submission } from "./gather.ts";
import type { KnownFits } from "./guess.ts";
import type { Job, Mark, Outcome } from "./mark.ts";

/** What the coach says that a file is for. */
export type Choice = ProblemId | "none";

export interface Entry extends Submission {
  /** Which handing-in it came with, from 0. */
  readonly round: number;
  /** For this file, whatever its name. */
  readonly choice?: Choice | undefined;
  /** Nothing until it has been tried on each problem. */
  readonly fits?: KnownFits | undefined;
  /** One for each problem that it has been taken for. */
  readonly marks: readonly Mark[];
}

export interface Roll {
  readonly entries: readonly Entry[];
  readonly skipped: readonly Skipped[];
  /** Those who have a folder, though it may hold no program. */
  readonly pupils: readonly string[];
  /** For all files of a name. */
  readonly choices: readonly { readonly name: string; readonly choice: Choice }[];
  readonly io?: IoChoice | undefined;
}

export const noRoll: Roll = { entries: [], skipped: [], pupils: [], choices: [] };

/** `pupil`, or "zu (2)" if that is taken. */
export function unusedName(pupil: string, entries: readonly Pick<Entry, "pupil">[]): string {
  let name = pupil;
  for (let copy = 2; entries.some((entry) => entry.pupil === name); copy++) name = `${pupil} (${copy})`;
  return name;
}

const contentOf = ({ saved, text }: Submission): string => saved ?? text;

export const isGarbled = ({ saved, text }: Submission): boolean =>
  saved !== undefined && text.includes("\ufffd");

/** Nothing is removed: an older file only stops counting. One that the class has already is not taken twice. */
export function joined(roll: Roll, late: Gathered): Roll {
  const round = Math.max(-1, ...roll.entries.map((entry) => entry.round)) + 1;
  const entries = [...roll.entries];
  for (const submission of late.submissions) {
    const { file, pupil, name, modified, isNameless } = submission;
    const same = roll.entries.findIndex(
      (old) =>
        contentOf(old) === contentOf(submission) &&
        (isNameless
          ? old.file === file && old.modified === modified
          : old.pupil === pupil && old.name === name),
    );
    const old = roll.entries[same];
    if (!old)
      entries.push({
        ...submission,
        pupil: isNameless ? unusedName(pupil, entries) : pupil,
        round,
        marks: [],
      });
    else if (modified > old.modified) entries[same] = { ...old, modified, round };
  }
  const isNew = ({ file }: Skipped): boolean => roll.skipped.every((old) => old.file !== file);
  const skipped = [...roll.skipped, ...late.skipped.filter(isNew)];
  return { ...roll, entries, skipped, pupils: [...new Set([...roll.pupils, ...late.pupils])] };
}

function changed(
  roll: Roll,
  isMeant: (entry: Entry) => boolean,
  change: (entry: Entry) => Partial<Entry>,
): Roll {
  const entries = roll.entries.map((entry) => (isMeant(entry) ? { ...entry, ...change(entry) } : entry));
  return { ...roll, entries };
}

export function isSameProgram(one: Pick<Job, "file" | "text">, other: Pick<Job, "file" | "text">): boolean {
  return one.file === other.file && one.text === other.text;
}

/** It takes the place of one that was only scored, unless the program could not be run this time. */
function withMark(marks: readonly Mark[], { problem }: Job, mark: Mark): Mark[] {
  const renewed = marks.map((old): Mark => {
    const { score, judgement } = old;
    if (judgement.stage !== "scored" || judgement.problem !== problem) return old;
    return mark.judgement.stage === "refused" ? { score, judgement: { ...judgement, stage: "done" } } : mark;
  });
  return renewed.every((each, index) => each === marks[index]) ? [...marks, mark] : renewed;
}

/** The class may have changed since the job was given out. */
export function recorded(roll: Roll, job: Job, { fits, mark }: Outcome): Roll {
  return changed(
    roll,
    (entry) => isSameProgram(entry, job),
    (entry) => ({ fits: entry.fits ?? fits, marks: mark ? withMark(entry.marks, job, mark) : entry.marks }),
  );
}

/** Without a choice, they are told by how they run again. */
export function withNameChosen(roll: Roll, name: string, choice: Choice | undefined): Roll {
  const others = roll.choices.filter((chosen) => chosen.name !== name);
  const choices = choice ? [...others, { name, choice }] : others;
  return {
    ...changed(
      roll,
      (entry) => entry.name === name,
      () => ({ choice: undefined }),
    ),
    choices,
  };
}

export function withFileChosen(roll: Roll, meant: Entry, choice: Choice | undefined): Roll {
  return changed(
    roll,
    (entry) => entry === meant,
    () => ({ choice }),
  );
}

/** Garbled files, read in another encoding, are marked afresh. */
export function withEncoding(roll: Roll, garbled: readonly Entry[], encoding: string): Roll {
  return changed(
    roll,
    (entry) => garbled.includes(entry),
    (entry) => ({ text: reread(entry, encoding), fits: undefined, marks: [] }),
  );
}
