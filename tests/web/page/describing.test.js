// What the page, the command and marking all say of findings.
import { expect, test } from "vitest";
import { describe } from "../../../web/judge/describe.ts";

const failure = { verdict: "wrong-answer", input: "1 3 1 0", expected: "1", printed: "2", run: {} };

const said = (changes, language = "zh") =>
  describe(
    {
      ...{ problem: "pawn", stage: "done", verdict: "wrong-answer", report: { failure }, plan: {} },
      ...{ findings: [], notes: [], isComplete: false, ...changes },
    },
    language,
  );

const patch = (line, ...more) => ({
  type: "patch",
  mistakes: [{ kind: "loop-bound", subjects: ["i"] }],
  repair: { line, text: "", also: more.map((other) => ({ line: other, text: "" })) },
  input: failure.input,
});
const method = { type: "method", kind: "plain-search", input: "20 20 4 0" };
const observation = {
  ...{ type: "observation", kind: "wrong-count", line: 17, input: failure.input, lengths: [] },
  ...{ element: "f[0][3]", value: "1", truth: "0" },
};

test.each([
  [[7], "第 7 行", "Line 7"],
  [[8, 7], "第 7、8 行", "Lines 7, 8"],
  [[3, 12, 13, 14, 15, 20, 21], "第 3、12～15、20、21 行", "Lines 3, 12–15, 20, 21"],
])("a patch of the lines %j starts with them all", (lines, chinese, english) => {
  const findings = [patch(...lines)];
  expect(said({ findings }).findings[0]).toMatchObject({
    line: lines[0],
    text: expect.stringMatching(`^${chinese}：循环`),
  });
  expect(said({ findings }, "en").findings[0].text).toMatch(new RegExp(`^${english}: `));
});

test("an observation is something seen, and names its input only if that is not the failing one", () => {
  expect(said({ findings: [observation] }).findings[0].text).toMatch(/^运行到第 17 行时看到：/);
  const elsewhere = [{ ...observation, input: "2 2 0 1" }];
  expect(said({ findings: elsewhere }, "en").findings[0].text).toMatch(
    /^Seen in the run on 2 2 0 1, at line 17: /,
  );
});

test.each([
  ["while the search goes on", { stage: "scored", findings: [observation] }, undefined, undefined],
  [
    "with nothing",
    {},
    undefined,
    /^No edit was found\. Compare its output with the answer: how do they differ\?$/,
  ],
  [
    "with an observation",
    { findings: [observation] },
    undefined,
    /^No edit was found\. .*cause may be elsewhere/,
  ],
  ["with a method", { findings: [method] }, undefined, undefined],
  [
    "with all its patches",
    { findings: [patch(7), patch(9)], isComplete: true },
    /both edits, it scores 100/,
    undefined,
  ],
  [
    "with patches and a method",
    { findings: [patch(7), method], isComplete: true },
    /this edit.*another method/,
    undefined,
  ],
  ["with some of its patches", { findings: [patch(7)] }, /this fault is gone/, /more is wrong/],
])("what is proved and what is missing, %s", (_when, changes, proof, shortfall) => {
  const matching = (pattern) => pattern && expect.stringMatching(pattern);
  expect(said(changes, "en")).toMatchObject({ proof: matching(proof), shortfall: matching(shortfall) });
});

test("the summary says what the heading says", () => {
  const strayed = said({ verdict: "out-of-bounds", findings: [patch(7)] });
  expect([strayed.title, strayed.summary]).toEqual(["数组越界", expect.stringContaining("越界")]);
  const lucky = said({ stage: "patched", verdict: "accepted", report: { tests: 9 }, findings: [patch(7)] });
  expect([lucky.title, lucky.summary]).toEqual([
    expect.stringContaining("碰巧"),
    expect.stringContaining("碰巧"),
  ]);
});
