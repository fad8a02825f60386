import { expect, test } from "vitest";
import { differenceOf } from "../../../web/page/tabs/workbench/difference.ts";
import { packProgram, unpackProgram } from "../../../web/page/tabs/workbench/link-code.ts";
import { isUnfinished } from "../../../web/page/tabs/workbench/unfinished.ts";
import { isTooLong } from "../../../web/toolchain/source.ts";
import { edgeOnes } from "../../support/edge-ones.js";

test("a program comes out of a link as it went in, and not at all from one that is cut short", () => {
  const text = `// 过河卒 🐴 &#+%\n${edgeOnes}`;
  const code = packProgram(text);
  expect(code).toMatch(/^[\w-]+$/);
  expect(unpackProgram(code)).toBe(text);
  for (let length = 0; length < code.length; length++)
    expect(unpackProgram(code.slice(0, length)), `${length} characters`).toBeUndefined();
});

test("links that were shared keep their program", () => {
  expect(unpackProgram("y8wrUchNzMzT0FSorlXQ11d42juJCwA")).toBe("int main() {} // 卒\n");
});

test("a short link to a vast program is refused for its length", () => {
  expect(isTooLong(unpackProgram(packProgram("x".repeat(4 << 20))))).toBe(true);
});

test("a difference has every line of a repair, numbered, and a line that stays is not shown as changed", () => {
  const source = "{\n    a;\n    b;\n      c;\n}";
  const also = [
    { line: 2, text: "" },
    { line: 3, text: "    first;\n    b;" },
  ];
  expect(differenceOf(source, { line: 4, text: "      d;", also }).map(Object.values)).toEqual([
    ["removed", 2, "a;"],
    ["added", undefined, "first;"],
    ["kept", 3, "b;"],
    ["removed", 4, "  c;"],
    ["added", 4, "  d;"],
  ]);
});

const patch = (kind) => ({ type: "patch", mistakes: [{ kind }] });

test.each([
  ["nothing found", {}, true],
  ["a cell that it has not come to", { findings: [{ type: "observation", kind: "skipped" }] }, true],
  ["debugging output", { findings: [patch("extra-output")] }, true],
  ["a stray index", { findings: [{ type: "observation", kind: "out-of-bounds" }] }, false],
  ["a typo", { findings: [patch("unused-comparison")] }, false],
  ["patches that make it right", { findings: [patch("no-output")], isComplete: true }, false],
])(
  "a program with no transition, no answer and %s is half a program: %j %s",
  (_what, explanation, isHalf) => {
    const report = { failure: { printed: "", expected: "6", run: {} } };
    const progress = [{ stage: "transition", isDone: false }];
    expect(isUnfinished({ text: "", progress }, { report, findings: [], ...explanation })).toBe(isHalf);
  },
);

test.each([
  ["a program of one's own that prints its steps", "", "1 2 3", true, false],
  ["a skeleton that prints its table", "// 1. 读入", "1 2 3", true, true],
  ["a skeleton that prints an answer", "// 1. 读入", "66", true, false],
  ["a skeleton that prints its input, and has no marks yet", "// 1. 读入", "66", false, true],
])("with no transition, is %s half a program?", (_what, text, printed, hasMarks, isHalf) => {
  const progress = [
    { stage: "marks", isDone: hasMarks },
    { stage: "transition", isDone: false },
  ];
  const report = { failure: { printed, expected: "6", run: {} } };
  expect(isUnfinished({ text, progress }, { report, findings: [] })).toBe(isHalf);
});
