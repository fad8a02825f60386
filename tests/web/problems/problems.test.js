import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { loadSolver } from "../../../dist/package/index.js";
import { problemIds, problemRules } from "../../../web/engine/ids.ts";
import { loadEngine } from "../../../web/engine/load.ts";
import { problemWords } from "../../../web/problems/words.ts";
import { guohezu, inScratch } from "../../support/programs.js";

const solver = await loadSolver();
const engine = await loadEngine();

test.each([
  ["pawn", "20 20 4 0", ["56477364570"]],
  ["pawn15", "6 6 3 3", ["6"]],
  ["peanuts", "2\n2 2\n1 1\n3 4\n2 3\n2 3 4\n1 6 5\n", ["8", "16"]],
  ["toll", "2\r\n1 9\r\n2 3\r\n", ["6"]],
  ["triangle", "输入 #1复制\n2\n７\n3 8\n输出 #1复制\n15", ["15"]],
  ["stairs", "99", ["354224848179261915075"]],
])("solve and the command answer %s", (problem, input, lines) => {
  expect(solver.solve(problem, input)).toEqual(lines);
  expect(guohezu(["--problem", problem], input)).toMatchObject({
    status: 0,
    stdout: `${lines.join("\n")}\n`,
  });
});

test.each([
  ["pawn15", "16 6 3 3", { code: "bad-input", line: 1, message: expect.stringMatching(/from 1 to 15/) }],
  ["triangle", "2\n1\n2", { code: "bad-input", line: 3 }],
  ["stairs", " ".repeat(2 ** 24 + 1), { code: "too-large" }],
  ["stairs", 4, { code: "bad-argument" }],
  ["stair", "4", { code: "bad-argument", message: expect.stringMatching(/stairs/) }],
])("solve refuses case %#, and still works", (problem, input, refusal) => {
  expect(() => solver.solve(problem, input)).toThrow(expect.objectContaining(refusal));
  expect(solver.solve("stairs", "4")).toEqual(["5"]);
});

test.each([
  [["--problem", "stair"], /--problem cannot be “stair”.*stairs/],
  [["--problem", "stairs"], /Line 2: The input is complete/],
  [["--problem", "stairs", "--mod", "7"], /--mod does not go with --problem stairs/],
  [["pack", "--problem", "toll", "--ruled-out", "a.zip"], /--ruled-out does not go with/],
])("the command refuses %j", (args, message) => {
  expect(guohezu(args, "4\n5")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("naming the default problem changes nothing", () => {
  expect(guohezu(["--problem", "pawn", "--mod", "1000"], "30 1 99 99\n6 6 3 3").stdout).toBe("31\n6\n");
});

test.each(problemIds)("the pack of %s holds ten inputs and their answers", (problem) =>
  inScratch({}, (cwd) => {
    expect(guohezu(["pack", "--problem", problem, "a.zip"], "", { cwd }).status).toBe(0);
    const files = Object.values(unzipSync(readFileSync(join(cwd, "a.zip")))).map((file) => strFromU8(file));
    expect(files).toHaveLength(20);
    for (let i = 0; i < files.length; i += 2)
      expect(`${solver.solve(problem, files[i]).join("\n")}\n`).toBe(files[i + 1]);
  }),
);

test.each(problemIds)("the sample of %s crosses to JavaScript and back", (problem) => {
  const { sample, sampleCases, sides } = problemRules[problem];
  const [firstCase] = sampleCases;
  const { cases, answers } = engine.solve(problem, sample);
  const one = { corner: firstCase.corner, numbers: Int16Array.from(firstCase.numbers) };
  expect(cases[0]).toEqual(one);
  expect(engine.testOf(problem, cases)).toMatchObject({ input: sample, output: `${answers.join("\n")}\n` });

  expect(engine.answerOf(problem, one)).toBe(answers[0]);
  const { corner } = engine.resized(problem, one, { rows: 1e6, columns: 1e6 });
  expect(Math.max(...corner) + problemRules[problem].countsFrom).toBe(sides[1]);
  expect(
    engine.testOf(problem, engine.solve(problem, engine.searched(problem, 0, 1).inputs[0]).cases).size,
  ).toBe(sides[0]);
});

test("a changed number changes the best path", () => {
  const [sample] = engine.solve("triangle", problemRules.triangle.sample).cases;
  const one = engine.withNumber("triangle", sample, [2, 2], 100);
  const { total, cells } = engine.walk("triangle", one, false);
  expect([total, [...cells]]).toEqual([125, [0, 0, 1, 1, 2, 2, 3, 2, 4, 3]]);
  expect(engine.withNumber("triangle", sample, [2, 2], 101)).toBeUndefined();
});

test.each(problemIds)("the manual gives the link and the limits of %s", (problem) => {
  const row = readFileSync("docs/problems.md", "utf8")
    .split("\n")
    .find((line) => line.startsWith(`| \`${problem}\``));
  expect(row).toContain(problemWords[problem].link);
  expect(row.replaceAll(/(?<=\d),(?=\d)/g, "")).toContain(problemRules[problem].sides.join(" to "));
});
