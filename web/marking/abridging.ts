// A mark small enough to store, which reads as the whole one does. One failing input may be megabytes long.

import type { Finding } from "../judge/finding.ts";
import type { Failure } from "../judge/verdict.ts";
import type { Execution } from "../toolchain/sandbox.ts";
import type { Mark } from "./mark.ts";

const [mostLines, longestLine] = [20, 120];

/** It keeps its number of lines, which sentences tell. */
function abridgedInput(input: string): string {
  if (input.length <= mostLines * longestLine) return input;
  const lines = input.split("\n");
  return lines.map((line, index) => (index < mostLines ? line.slice(0, longestLine) : "")).join("\n");
}

function abridgedFailure({
  board: { numbers: _, ...board },
  input,
  run,
  ...rest
}: Failure<Execution>): Failure<Execution> {
  return { ...rest, board, input: abridgedInput(input), run: { ...run, printed: "" } };
}

const abridgedFinding = (finding: Finding): Finding => ({ ...finding, input: abridgedInput(finding.input) });

export function abridged(mark: Mark): Mark {
  const { judgement } = mark;
  if (!judgement || judgement.stage === "refused") return mark;
  const { report, findings } = judgement;
  const [failure, remaining, warning] = [report.failure, report.remaining, report.warning].map(
    (one) => one && abridgedFailure(one),
  );
  const shortened = {
    findings: findings.map(abridgedFinding),
    report: { ...report, failure, remaining, warning },
  };
  return { ...mark, judgement: { ...judgement, ...shortened } };
}
