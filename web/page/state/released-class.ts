// A class as earlier releases stored it. Their findings were guesses, so they are dropped and looked for again.
import { defaultProblem } from "../../engine/solving.ts";
import { noExplanation, type Observation } from "../../judge/finding.ts";
import type { Judged, Refused } from "../../judge/judgement.ts";
import type { Skipped } from "../../marking/gather.ts";
import type { Mark } from "../../marking/mark.ts";
import { type Entry, noRoll, type Roll, unusedName } from "../../marking/roll.ts";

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

function migratedMark({ score, judgement }: OldMark): Mark {
  if (judgement.stage === "refused") return { score, judgement };
  const { findings, unexplained = findings[0], ...kept } = judgement;
  const { failure, rightUpTo = 0 } = kept.report;
  return {
    score,
    judgement: {
      ...{ ...assumed, ...kept, ...noExplanation, score },
      stage: failure || unexplained ? "scored" : "done",
      report: { ...kept.report, rightUpTo },
      findings: unexplained && !failure ? [strayOn(unexplained)] : [],
    },
  };
}

type OldRoll = Omit<Roll, "entries"> & {
  readonly entries: readonly (Omit<Entry, "marks"> & { readonly marks: readonly OldMark[] })[];
};

/** Version 1 of the stored class: this one and the one before it. */
export function fromClassVersion1(rolls: object): Record<string, Roll> {
  const migrated = ({ entries, ...rest }: OldRoll): Roll => ({
    ...rest,
    entries: entries.map((entry) => ({ ...entry, marks: entry.marks.map(migratedMark) })),
  });
  return Object.fromEntries(Object.entries(rolls).map(([name, roll]) => [name, migrated(roll)]));
}

/** As version 1 of the session held it. Every program was then for the first problem. */
export interface OldClass {
  readonly submissions: readonly Pick<Entry, "file" | "pupil" | "text">[];
  readonly skipped: readonly Skipped[];
  /** Those of the first submissions. */
  readonly marks: readonly OldMark[];
}

/** It joins `roll`. Each program had a row of its own, and keeps one. */
export function withOldClass(roll: Roll = noRoll, { submissions, skipped, marks }: OldClass): Roll {
  const entries = [...roll.entries];
  for (const [index, { file, pupil, text }] of submissions.entries()) {
    const stem = file.replace(/^.*\/|\.\w+$/g, "");
    entries.push({
      ...{ file, text, modified: 0, round: 0, choice: defaultProblem },
      pupil: unusedName(pupil, entries),
      name: stem === pupil ? "" : stem.toLowerCase(),
      marks: marks.slice(index, index + 1).map(migratedMark),
    });
  }
  return { ...roll, entries, skipped: [...roll.skipped, ...skipped] };
}
