// A class as version 1 of the session held it, and as it is today. Every program was then for the first problem.
import type { Cell } from "../../engine/cells.ts";
import type { FindingKind } from "../../engine/ids.ts";
import { defaultProblem } from "../../engine/solving.ts";
import { type Finding, findingOf } from "../../judge/finding.ts";
import type { Judged, Refused } from "../../judge/judgement.ts";
import type { Skipped } from "../../marking/gather.ts";
import type { Mark } from "../../marking/mark.ts";
import { type Entry, noRoll, type Roll, unusedName } from "../../marking/roll.ts";

/** Only those from a trace had an `element`. The judge's own had a figure or two. */
interface OldFinding {
  readonly kind: FindingKind | "narrow-value";
  readonly line: number;
  readonly input?: string;
  readonly cell?: Cell;
  readonly other?: Cell;
  readonly name?: string;
  readonly element?: string;
  readonly value?: string;
  readonly truth?: string;
  readonly type?: string;
  readonly index?: number;
  readonly length?: number;
  readonly megabytes?: number;
  /** Pieces of the line. They were tried in a trace and never compiled, so they are no repair today. */
  readonly repair?: readonly { readonly from: string; readonly to: string }[];
}

type OldJudged = Pick<Judged, "stage" | "verdict" | "report" | "notes" | "searched" | "exhaustive"> & {
  readonly findings: readonly OldFinding[];
};

export interface OldClass {
  readonly submissions: readonly Pick<Entry, "file" | "pupil" | "text">[];
  readonly skipped: readonly Skipped[];
  /** Those of the first submissions. */
  readonly marks: readonly { readonly score: number; readonly judgement: Refused | OldJudged }[];
}

/** The inputs that it searched. */
const plan = { isExhaustive: true, inOrder: 176_400, seeded: 0 };

function changeOf([piece]: NonNullable<OldFinding["repair"]>): Finding["change"] {
  const names = (text: string): string => text.replace(/[<>=!]/g, "");
  return piece && (names(piece.from) === names(piece.to) ? "comparison" : "variable");
}

function migratedFinding(old: OldFinding, { failure }: Judged["report"]): Finding {
  const { kind, line, cell, input = failure?.input ?? "", type = "", repair = [] } = old;
  const { name = "", element = "", value = "", truth = "", other = [old.length ?? 0, 0] } = old;
  const finding = findingOf({
    ...{ line, input, cell, other, name, element, value, truth },
    kind: kind === "narrow-value" ? "narrow-variable" : kind,
    change: changeOf(repair),
  });
  if (kind === "out-of-bounds" && !element) return { ...finding, element: `[${old.index ?? "…"}]` };
  if (kind === "huge-array") return { ...finding, value: `${Math.round(old.megabytes ?? 0)}` };
  if (kind === "scanf-argument") return { ...finding, type: type.endsWith(" *") ? type.slice(0, -2) : "" };
  // Today it tells the answer, which was kept only for the failure.
  if (kind === "no-output")
    return input === failure?.input
      ? { ...finding, truth: failure.expected }
      : { ...finding, kind: "wrong-answer" };
  return finding;
}

/** A judgement had no score of its own, and its ten tests were not kept. */
function migratedMark({ score, judgement }: OldClass["marks"][number]): Mark {
  if (judgement.stage === "refused") return { score, judgement };
  const { failure } = judgement.report;
  const findings = judgement.findings.map((finding) => migratedFinding(finding, judgement.report));
  const unexplained =
    failure && findings.length === 0
      ? findingOf({ kind: "wrong-answer", line: 0, input: failure.input })
      : undefined;
  const added = { problem: defaultProblem, meantFor: undefined, tests: [], score, plan, mishap: undefined };
  const report = { ...judgement.report, rightUpTo: 0 };
  return { score, judgement: { ...judgement, ...added, report, findings, unexplained } };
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
