// Scores one report, the JSON of `guohezu check`, on a faulty program: its repairs are applied blindly and judged
// natively, and its lines are compared with a label, `{ faulty: [lines], method }`.
import { failureOf, strayOf } from "./native-judge.js";

/** The kinds of finding that name a method, and the label's word for each. */
const methods = {
  "plain-search": "plain-search",
  greedy: "greedy",
  "horse-ignored": "horse-ignored",
  "big-integers": "big-integers",
};

const editsOf = ({ repair }) => (repair ? [repair, ...(repair.also ?? [])] : []);

export function linesOf(finding) {
  return [...new Set([finding, ...editsOf(finding)].map(({ line }) => line))].filter(Boolean);
}

/** The program with every repair made. Other lines keep their bytes, whatever the encoding, and all keep their ends. */
export function withRepairs(program, { findings }) {
  const edits = findings.flatMap(editsOf);
  const lines = program.source.toString("latin1").split(/(?<=\n|\r(?!\n))/);
  const repaired = lines.map((old, index) => {
    const edit = edits.find(({ line }) => line === index + 1);
    return Buffer.from(edit ? edit.text + /\r?\n?$/.exec(old)[0] : old, edit ? "utf8" : "latin1");
  });
  return { ...program, source: Buffer.concat(repaired) };
}

/** How a program fails or, if it has full marks, how it strays. Null if it does neither. */
export function faultOf(program) {
  const failure = failureOf(program);
  const stray = failure ? null : strayOf(program);
  return stray ? { ...stray, verdict: "stray" } : failure;
}

/** Full marks do not mend a program that had them already and only strayed: it must stop straying. */
export function isMended(program, report) {
  return !(failureOf(program) ? failureOf : faultOf)(withRepairs(program, report));
}

export function scoreLines({ findings }, { faulty = [], method = null }) {
  const isFaulty = (line) => faulty.includes(line);
  const named = findings.flatMap(({ kind }) => methods[kind] ?? []);
  const lines = findings.map(linesOf);
  return {
    isFirst: (lines[0] ?? []).some(isFaulty) || named.includes(method),
    hasInnocentFinding: lines.some((each) => each.length > 0 && !each.some(isFaulty)),
    hasUnlabelledLine: !lines.flat().every(isFaulty),
    hasFalseMethod: named.some((each) => each !== method),
  };
}

/** `label` may be missing, and then no line is scored. */
export function score(program, report, label) {
  const left = faultOf(withRepairs(program, report));
  return {
    label,
    findings: report.findings,
    fault: faultOf(program),
    left,
    hasFullMarks: !left || left.verdict === "stray",
    isClean: !left,
    isMended: isMended(program, report),
    ...(label && scoreLines(report, label)),
  };
}

const isLabelled = ({ label }) => Boolean(label);
const isMendable = ({ label }) => !label?.method;

/** Each figure is the share of the scores `among` which `key` is true. */
export const figures = [
  { name: "full marks", key: "hasFullMarks", among: isMendable },
  { name: "mended: full marks, and clean if it only strayed", key: "isMended", among: isMendable },
  { name: "full marks, and clean under sanitizers", key: "isClean", among: isMendable },
  { name: "a faulty line is first, or the true method is named", key: "isFirst", among: isLabelled },
  { name: "a finding has only innocent lines", key: "hasInnocentFinding", among: isLabelled },
  { name: "a finding has any unlabelled line", key: "hasUnlabelledLine", among: isLabelled },
  { name: "a method is named that is not the label's", key: "hasFalseMethod", among: isLabelled },
];

export function tally(scores, { key, among }) {
  const counted = scores.filter(among);
  const count = counted.filter((each) => each[key]).length;
  const share = count / counted.length;
  return { share, text: counted.length > 0 ? `${count}/${counted.length} ${(100 * share).toFixed(0)}%` : "" };
}

/** Such as "narrow-variable@4* wrong-output@9", where a star marks a repair. */
export function findingsText(findings) {
  const text = (each) =>
    [each.kind, linesOf(each).join("+")].filter(Boolean).join("@") + (each.repair ? "*" : "");
  return findings.map(text).join(" ") || "no finding";
}

export function faultText(fault) {
  if (!fault) return "right";
  const { verdict, input, detail } = fault;
  return [verdict, input && `on ${JSON.stringify(input.slice(0, 24))}`, detail && `(${detail})`]
    .filter(Boolean)
    .join(" ");
}
