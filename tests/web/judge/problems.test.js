// The trial on every problem, with models in place of programs.
import { expect, test } from "vitest";
import { problemIds, problemRules } from "../../../web/engine/ids.ts";
import { loadEngine } from "../../../web/engine/load.ts";
import { describeReach, firstDifference, shortened } from "../../../web/judge/failure-words.ts";
import { otherProblem, smallerProblem } from "../../../web/judge/fit.ts";
import { judge } from "../../../web/judge/trial.ts";
import { verdictOf } from "../../../web/judge/verdict.ts";

const engine = await loadEngine();

const answersTo = (problem, input) => engine.solve(problem, input).answers;
const numbersIn = (input) => input.split(/\s+/).map(Number);
/** A program that is right for one problem, and prints nothing on any other input. */
const rightFor = (problem) => (input) => ({ printed: answersTo(problem, input).join("\n") });
const trial = (problem, print) =>
  judge(engine, (input, given) => ({ printed: `${print(input, given.expected)}` }), problem);

test.each([
  ["8\n16\n", undefined],
  ["8 \t\r\n16  \r\n\r\n", undefined],
  ["\n8\n16", "wrong-answer"],
  ["8 16", "wrong-answer"],
  ["816", "wrong-answer"],
  ["8\n\n16", "wrong-answer"],
  ["8\n16\n0", "wrong-answer"],
  ["8", "wrong-answer"],
  [" \n", "no-output"],
])("the output %j against two lines is %s", (printed, verdict) => {
  expect(verdictOf({ printed }, "8\n16")).toBe(verdict);
});

test.each(problemIds)(
  "a right program for %s passes, on inputs that reach its limit and no further",
  async (problem) => {
    const sizes = [];
    const report = await judge(
      engine,
      (input, { size }) => {
        sizes.push(size);
        return rightFor(problem)(input);
      },
      problem,
    );
    expect(report).toMatchObject({ failure: undefined, warning: undefined, suspects: [] });
    expect(Math.max(...sizes)).toBe(problemRules[problem].sides[1]);
  },
);

test("a greedy walk fails on the smallest triangle that can show it, with the least numbers", async () => {
  const { failure, rightUpTo } = await trial("triangle", (input) => {
    const [, ...rows] = input.split("\n").map(numbersIn);
    let y = 0;
    return rows.reduce((sum, row) => {
      if (row[y + 1] > row[y]) y++;
      return sum + row[y];
    }, 0);
  });
  const [rows, ...numbers] = numbersIn(failure.input);
  expect([rows, rightUpTo]).toEqual([3, 2]);
  expect(Math.max(...numbers)).toBeLessThanOrEqual(2);
});

test.each([
  ["triangle", 104],
  ["triangle", 509],
  ["stairs", 91],
  ["toll", 49],
])("a program for %s is told that it is right up to %i, after few runs", async (problem, most) => {
  let read = 0;
  const report = await trial(problem, (input, expected) => {
    read += input.length;
    return Number.parseInt(input, 10) > most ? 0 : expected;
  });
  expect([report.rightUpTo, Number.parseInt(report.failure.input, 10)]).toEqual([most, most + 1]);
  expect(describeReach(problem, undefined, report, "en")).toContain(`up to ${most},`);
  expect(read).toBeLessThan(6e6);
});

test("answers that run together fail on two tiny cases, and the line breaks are named", async () => {
  const report = await trial("peanuts", (_, expected) => expected.replaceAll("\n", ""));
  expect(report).toMatchObject({ failure: { input: "2\n1 1\n0\n1 1\n0" }, hint: "line-breaks" });
  expect(describeReach("peanuts", undefined, report, "en")).toBeUndefined();
});

test("a program for one problem is known under any other, and a wrong one is not", async () => {
  for (const meant of problemIds.filter((id) => id !== "pawn15"))
    for (const problem of problemIds) {
      const isSame = problem.startsWith(meant);
      expect(await otherProblem(engine, rightFor(meant), problem)).toBe(isSame ? undefined : meant);
    }
  // It has 数楼梯's sample right, by chance.
  const oneMore = (input) => ({ printed: `${Number.parseInt(input, 10) + 1}` });
  expect(await otherProblem(engine, oneMore, "pawn")).toBeUndefined();
});

test("an int is enough for the older statement of 过河卒, and a short is not", async () => {
  const meantFor = async (bits) => {
    const execute = (input) => ({ printed: `${BigInt.asIntN(bits, BigInt(answersTo("pawn", input)[0]))}` });
    return smallerProblem(engine, execute, "pawn", await judge(engine, execute));
  };
  expect([await meantFor(32), await meantFor(16)]).toEqual(["pawn15", undefined]);
});

test("a long input or answer is cut short, keeps its lines, and says how long it was", () => {
  for (const cutShort of [`${"2".repeat(200)}…`, `${"1\n".repeat(100)}…`])
    expect(shortened(cutShort, "en")).not.toMatch(/digits|lines/);
  expect(shortened("2\n1 2\n3 4", "en")).toBe("2\n1 2\n3 4");
  expect(shortened(`40${"\n1 2 3".repeat(40)}`, "en")).toBe("40\n1 2 3\n1 2 3\n1 2 3\n… (41 lines in all)");
  expect(shortened(answersTo("stairs", "5000")[0], "zh")).toMatch(/^\d{12}…\d{12}（1045 位）$/);
});

test.each([
  ["7", "8", [undefined, "7", "8"]],
  ["n?\n8", "8", [undefined, '"n?\\n8"', "8"]],
  ["8\n8\n3", "8\n16\n3", [2, "8", "16"]],
  ["8", "8\n16", [2, "(nothing)", "16"]],
  ["8\n16\nbye", "8\n16", [2, '"16\\nbye"', "16"]],
])("the output %j first differs from %j as %j", (printed, expected, difference) => {
  expect(Object.values(firstDifference(printed, expected, "en"))).toEqual(difference);
});
