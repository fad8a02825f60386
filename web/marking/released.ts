// Classes as earlier releases stored them. They keep their rows and their scores.
import { defaultProblem } from "../engine/solving.ts";
import { noExplanation, type Observation } from "../judge/finding.ts";
import type { Judged, Refused } from "../judge/judgement.ts";
import { fromStoredText } from "../text/stored-text.ts";
import { type Choice, type Class, type Correction, type Entry, noClass } from "./class.ts";
import { isWhole } from "./class-file.ts";
import type { Skipped } from "./gather.ts";
import type { Mark } from "./mark.ts";
import type { Owner } from "./owners.ts";

type OldFinding = { readonly input?: string };

/** Those of version 1 of the session lack the fields of `assumed`. */
type OldJudged = Pick<Judged, "verdict" | "report" | "notes" | "searched" | "exhaustive"> & {
  readonly stage: "done";
  readonly findings: readonly OldFinding[];
  readonly unexplained?: OldFinding;
};

interface OldMark {
  readonly score: number;
  readonly judgement: Refused | OldJudged;
}

interface OldOwner {
  readonly pupil: string;
  readonly name: string;
}

interface OldRoll {
  readonly entries: readonly (Omit<Entry, "marks"> &
    OldOwner & { readonly choice?: Choice; readonly marks: readonly OldMark[] })[];
  readonly skipped: readonly (Skipped & Partial<OldOwner>)[];
  /** Those who have a folder. */
  readonly pupils: readonly string[];
  readonly choices: readonly { readonly name: string; readonly choice: Choice }[];
}

const assumed = {
  problem: defaultProblem,
  meantFor: undefined,
  tests: [],
  plan: { isExhaustive: true, inOrder: 176_400, seeded: 0 },
};

/** Right answers had a finding only if a run indexed outside an array. That was seen, and decides the verdict. */
function strayOn({ input = "" }: OldFinding): Observation {
  const unknown = { line: undefined, cell: undefined, element: "", lengths: [], value: "", truth: "" };
  return { type: "observation", kind: "out-of-bounds", input, ...unknown };
}

/** Their findings were guesses, so they are dropped and looked for again. */
function withoutGuesses({ findings, unexplained = findings[0], ...kept }: OldJudged, score: number): Judged {
  const { failure, rightUpTo = 0 } = kept.report;
  return {
    ...{ ...assumed, ...kept, ...noExplanation, score },
    stage: failure || unexplained ? "scored" : "done",
    report: { ...kept.report, rightUpTo },
    findings: unexplained && !failure ? [strayOn(unexplained)] : [],
  };
}

function classOf({ entries, skipped, pupils, choices }: OldRoll): Class {
  const ownerOf = (pupil: string | undefined, task = ""): Owner | undefined =>
    pupil === undefined ? undefined : { pupil, task };
  const markOf = ({ score, judgement: old }: OldMark): Mark => {
    const judgement = old.stage === "refused" ? old : withoutGuesses(old, score);
    return {
      problem: judgement.stage === "refused" ? undefined : judgement.problem,
      io: "either",
      score,
      judgement,
    };
  };
  return {
    ...noClass,
    entries: entries.map(({ file, text, modified, saved, round, fits, pupil, name, marks: old }) => {
      const marks = old.map(markOf);
      // It stays under the problem that it was last marked for, however it would be guessed now.
      const { problem } = marks.at(-1) ?? {};
      return {
        file,
        text,
        modified,
        saved,
        round,
        fits: problem ? { [problem]: 1 } : fits,
        owner: ownerOf(pupil, name),
        marks,
      };
    }),
    skipped: [
      ...skipped.flatMap(({ file, reason, pupil, name }) => ({
        file,
        reason,
        round: -1,
        owner: ownerOf(pupil, name),
      })),
      ...pupils.map((pupil) => ({
        file: `${pupil}/`,
        reason: "empty" as const,
        round: -1,
        owner: ownerOf(pupil),
      })),
    ],
    corrections: [
      ...choices.map(({ name: task, choice }): Correction => ({ kind: "task-problem", task, choice })),
      ...entries.flatMap(({ choice }, entry): Correction[] =>
        choice ? [{ kind: "file-problem", entry, choice }] : [],
      ),
    ],
  };
}

function checked(migrate: () => Class[]): Class[] | undefined {
  try {
    const classes = migrate();
    return classes.every(isWhole) ? classes.filter(({ entries }) => entries.length > 0) : undefined;
  } catch {
    return undefined;
  }
}

/** Version 1 of `guohezu.class`: the class before, and then the open one. Nothing if it cannot be read. */
export function releasedClasses(text: string): Class[] | undefined {
  const stored = fromStoredText<{ value: Partial<Record<"former" | "roll", OldRoll>> }>(text);
  if (stored?.version !== 1) return undefined;
  return checked(() =>
    [stored.value.former, stored.value.roll].flatMap((roll) => (roll ? classOf(roll) : [])),
  );
}

/** As version 1 of the session held it. Every program was then for the first problem. */
export interface SessionClass {
  readonly submissions: readonly { readonly file: string; readonly pupil: string; readonly text: string }[];
  readonly skipped: OldRoll["skipped"];
  /** Those of the first submissions. */
  readonly marks: readonly OldMark[];
}

/** Each program had a row of its own, and keeps one. */
export function sessionClasses({ submissions, skipped, marks }: SessionClass): Class[] | undefined {
  return checked(() => {
    const entries = submissions.map(({ file, pupil, text }, place) => {
      const before = submissions.slice(0, place).filter((other) => other.pupil === pupil).length;
      const stem = file.replace(/^.*\/|\.\w+$/g, "");
      const owner = {
        pupil: before > 0 ? `${pupil} (${before + 1})` : pupil,
        name: stem === pupil ? "" : stem.toLowerCase(),
      };
      return {
        file,
        text,
        modified: 0,
        round: 0,
        choice: defaultProblem,
        ...owner,
        marks: marks.slice(place, place + 1),
      };
    });
    return [classOf({ entries, skipped, pupils: [], choices: [] })];
  });
}
