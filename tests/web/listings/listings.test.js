import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { horseBoard, sameCell } from "../../../web/engine/cells.ts";
import { problemIds, problemRules } from "../../../web/engine/ids.ts";
import { isLit, sourceOf } from "../../../web/listings/lines.ts";
import { listingOf, versionsOf } from "../../../web/listings/listings.ts";
import { firstBoard, inputOfBoards } from "../../../web/problems/boards.ts";
import { offerings } from "../../../web/problems/offering.ts";
import { parts } from "../../../web/problems/words.ts";
import { compile, guohezu, inScratch } from "../../support/programs.js";
import { engine, shownAt } from "../../support/showing.js";
import { againstSolver } from "../../support/small-inputs.js";
import { traceListing } from "../../support/tracing.js";

const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
}).trim();
const strictly =
  "-std=c++98 -pedantic -Wno-long-long -Wall -Werror -fsanitize=undefined -fno-sanitize-recover=all";

const programOf = (...choice) => sourceOf(listingOf(...choice));
const textOf = (line) => sourceOf([line]).trim();
const codeOf = ({ tokens }) =>
  sourceOf([{ tokens: tokens.filter(({ kind }) => kind !== "comment") }]).trimEnd();
const lessonsOf = (problem) => [...offerings[problem].road, ...offerings[problem].further];
const everyListing = problemIds
  .filter((problem) => offerings[problem].listings === problem)
  .flatMap((problem) =>
    lessonsOf(problem).flatMap((lesson) =>
      versionsOf(problem, lesson).map((version) => [problem, lesson, version]),
    ),
  );

/** GB2312's characters. Saved as GBK by Dev-C++, none ends in the backslash that would swallow the next line. */
const gb2312 = new Set(
  new TextDecoder("gbk").decode(
    Uint8Array.from({ length: 87 * 94 * 2 }, (_, i) => 0xa1 + (i % 2 ? (i >> 1) % 94 : Math.floor(i / 188))),
  ),
);

test.each(everyListing)(
  "%s/%s.%s differs between languages only in comments, and fits its panel",
  (problem, lesson, written) => {
    const [zh, en] = ["zh", "en"].map((language) => listingOf(problem, lesson, written, language));
    expect(zh.map(codeOf)).toEqual(en.map(codeOf));
    expect(sourceOf(en)).toMatch(/^[ -~\n]+$/);
    expect(sourceOf(en)).not.toMatch(/[@$~]/);
    expect(sourceOf(zh)).toMatch(/\p{Script=Han}/u);
    expect([...sourceOf(zh)].filter((character) => character > "~" && !gb2312.has(character))).toEqual([]);
    const lines = (sourceOf(zh) + sourceOf(en)).split("\n");
    expect(lines.filter((line) => line.replace(/[^ -~]/g, "..").length > 48)).toEqual([]);
    const keywords = en.flatMap(({ tokens }) =>
      tokens.filter(({ kind }) => kind === "keyword").map(({ text }) => text),
    );
    expect(keywords).toEqual(expect.arrayContaining([expect.stringMatching(/^(for|if)$/)]));
  },
);

test.each([
  ["index.html", "zh"],
  ["en.html", "en"],
])("the program in the tutorial's %s is the tested one", (file, language) => {
  const [, code] = readFileSync(`dist/site/learn/${file}`, "utf8").match(
    /<pre class="listing">(.*?)<\/pre>/s,
  );
  const text = code.replace(/<.*?>/g, "").replaceAll("&lt;", "<").replaceAll("&amp;", "&");
  expect(text).toBe(programOf("pawn", "pull", "cpp", language));
});

test.each([
  ["state", ["long long f[30][30];", "cout << f[n][m] << endl;"]],
  ["transition", ["if (x > 0) f[x][y] += f[x - 1][y];", "if (y > 0) f[x][y] += f[x][y - 1];"]],
  ["boundary", ["if (!blocked[0][0]) f[0][0] = 1;", "if (blocked[x][y]) continue;"]],
  ["order", ["for (int x = 0; x <= n; x++)", "for (int y = 0; y <= m; y++) {"]],
])("the method's %s lights its own lines", (part, expected) => {
  const lit = (written) => listingOf("pawn", "pull", written, "en").filter((line) => isLit(line, [part]));
  expect(lit("cpp").map((line) => codeOf(line).trim())).toEqual(expected);
  expect(lit("py").length).toBeGreaterThan(1);
});

const calls = (line, { isTest }) => !isTest && /dfs\((0|x \+|x, y \+)/.test(line);
const visits = (line, { isTest, isWhole }, written) =>
  /^if \(?blocked\[x\]\[y\]/.test(line) && (written === "py" ? isWhole : isTest);

/** The line with which a step of each lesson begins, in a run. A path of `enumerate` ends at its line. */
const beginsStep = {
  enumerate: (line, { isTest }) => !isTest && line.includes("return 1"),
  dfs: calls,
  memo: calls,
  bfs: (line) => /front\(\)\.first|popleft/.test(line),
  pull: visits,
  push: visits,
  padded: visits,
  rolling: visits,
  formula: (line) => /(= |<< |print\()safe/.test(line),
};

/** The numbers of the lines that ran in each step. Whatever comes before the first step belongs to it. */
function linesByStep(lesson, written, lines, trace, target) {
  const steps = [new Set()];
  let [begun, atTarget] = [false, 0];
  for (const ran of trace) {
    const begins = beginsStep[lesson](textOf(lines[ran.line - 1]), ran, written);
    if (begins && begun) steps.push(new Set());
    begun ||= begins;
    if (ran.isWhole) steps.at(-1).add(ran.line);
    // The call that B made is still running when a path is found.
    if (lesson === "enumerate" && begins) steps[steps.length - 1] = new Set([ran.line, atTarget]);
    if (sameCell(ran.cell, target)) atTarget = ran.line;
  }
  return steps;
}

const changesTable = /f\[(x.*|y)\] \+?= |q\..*\+ 1/;
const edgeBoards = [
  "6 6 3 3",
  "4 5 1 4",
  "5 4 4 1",
  "4 4 1 2",
  "4 4 3 2",
  "4 4 2 2",
  "0 5 2 2",
  "3 0 9 9",
  "0 0 5 5",
  "3 3 4 0",
];

describe.each(lessonsOf("pawn"))("%s", (lesson) => {
  const isSearch = ["enumerate", "dfs", "bfs"].includes(lesson);
  const large = isSearch ? [] : ["20 20 4 0", "20 20 20 17", "19 19 1 0"];

  test("in C++ is C++98, agrees with the solver, and gets its verdict from check", () =>
    inScratch({ "a.cpp": programOf("pawn", lesson, "cpp", "zh") }, async (folder) => {
      const program = compile(join(folder, "a.cpp"), strictly.split(" "));
      const { printed, counted } = await againstSolver([program], large);
      expect(printed).toEqual(counted);
      const report = JSON.parse(
        guohezu(["check", "--json", "--time-limit", isSearch ? "0.5" : "20", "--", program]).stdout,
      );
      expect(report).toMatchObject({
        verdict: isSearch ? "timeout" : "accepted",
        explanations: isSearch ? [{ mistakes: ["plain-search"] }] : [],
        warnings: [],
      });
    }));

  if (!isSearch)
    test("in C++ with int prints what the lesson says that it holds", () =>
      inScratch({ "a.cpp": programOf("pawn", lesson, "cpp", "zh", true) }, (folder) => {
        const program = compile(join(folder, "a.cpp"), ["-fwrapv"]);
        expect(`${execFileSync(program, { input: "20 20 4 0" })}`.trim()).toBe("642789722");
        const { cells } = shownAt(`target=20,20&horses=4,0&lesson=${lesson}&step=9999&number=int32`);
        expect(cells.texts.at(lesson === "memo" ? 0 : -1)).toBe("642789722");
      }));

  test("in Python agrees with the solver", () =>
    inScratch({ "a.py": programOf("pawn", lesson, "py", "zh") }, async (folder) => {
      const { printed, counted } = await againstSolver([python, join(folder, "a.py")], large);
      expect(printed).toEqual(counted);
    }));

  test.each(["cpp", "py"])(
    "in %s lights, at every step, only lines that a real run runs in that step",
    (written) =>
      inScratch({}, (folder) => {
        const lines = listingOf("pawn", lesson, written, "en");
        const traces = traceListing({ source: sourceOf(lines), written, folder, python }, edgeBoards);
        for (const [index, input] of edgeBoards.entries()) {
          const board = horseBoard(...input.split(" ").map(Number));
          const steps = linesByStep(lesson, written, lines, traces[index], board.target);
          expect(`${steps.length}`, input).toBe(engine.steps(board, lesson));
          for (const [step, ran] of steps.entries()) {
            const { lit } = shownAt({ board, lesson, step: BigInt(step) });
            const place = `${input}, step ${step}: ${lit}`;
            const shown = lines.filter((line) => isLit(line, lit));
            expect(shown.length, place).toBeGreaterThan(0);
            expect(shown.filter((line) => !ran.has(lines.indexOf(line) + 1)).map(textOf), place).toEqual([]);
            // Nor is a line left dark that changed the table or the queue.
            const writes = lines.filter((line, at) => ran.has(at + 1) && changesTable.test(textOf(line)));
            expect(writes.filter((line) => !isLit(line, lit)).map(textOf), place).toEqual([]);
          }
        }
      }),
  );
});

const others = everyListing.filter(([problem]) => problem !== "pawn");

describe.each(others)("%s/%s.%s", (problem, lesson, version) => {
  const lines = listingOf(problem, lesson, version, "en");
  const board = firstBoard(problem);
  const shownOn = (step) => shownAt({ problem, board, lesson, step: BigInt(step) });
  const litBy = (tags) => lines.filter((line) => isLit(line, tags));

  test("is C++98, and passes every test that its method and its type can", () =>
    inScratch({ "a.cpp": programOf(problem, lesson, version, "zh") }, (folder) => {
      const program = compile(join(folder, "a.cpp"), strictly.split(" "));
      const sample = engine.testOf(problem, engine.solve(problem, problemRules[problem].sample).cases);
      const largest = lesson === "dfs" ? 12 : problem === "stairs" && version === "cpp" ? 91 : Infinity;
      const tests = [sample, ...engine.tests(problem, 1, false).tests].filter(({ size }) => size <= largest);
      expect(tests.length).toBeGreaterThan(2);
      for (const { input, output } of tests) expect(`${execFileSync(program, { input })}`).toBe(output);
    }));

  if (lesson === "dfs" || lesson === "memo")
    test("makes the lesson's calls, and each step lights only lines that run in it", () =>
      inScratch({}, (folder) => {
        const [trace] = traceListing({ source: sourceOf(lines), written: "cpp", folder }, [
          inputOfBoards([board]),
        ]);
        const isCall = ({ line, isTest }) => !isTest && /dfs\(/.test(textOf(lines[line - 1]));
        const starts = trace.flatMap((ran, place) => (isCall(ran) ? [place] : []));
        expect(`${starts.length}`).toBe(engine.steps(board, lesson));
        for (const [step, start] of starts.entries()) {
          // A call that is new ends as it makes its own first call.
          const ran = trace
            .slice(start, (starts[step + 1] ?? trace.length) + 1)
            .filter(({ isWhole }) => isWhole);
          const shown = litBy(shownOn(step).lit);
          expect(shown, `${step}`).not.toEqual([]);
          expect(
            ran.map(({ line }) => lines[line - 1]),
            `${step}`,
          ).toEqual(expect.arrayContaining(shown));
        }
      }));
  else
    test("at each step reads just the cells that the arrows come from", () => {
      if (lesson === "pull") for (const part of parts) expect(litBy([part]), part).not.toEqual([]);
      for (let step = 0; step < shownOn(0).player.total - 1n; step++) {
        const { lit, moves = [] } = shownOn(step);
        const code = litBy(lit).map(codeOf).join("");
        const read = [...code.matchAll(/f\[(?:x(?: [-+] (\d))?\]\[y|i)(?: [-+] (\d))?\]/g)]
          .map(([, down = 0, across = 0]) => [Number(down), Number(across)])
          .filter(([down, across]) => down + across > 0);
        const arrows = moves.map(({ from, to }) => [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])]);
        expect(code).not.toBe("");
        // The first stair is written out, before the loop.
        if (problem !== "stairs" || step !== 1) expect(read).toEqual(arrows);
      }
    });
});

test("Pascal lights the same statements as Python", () => {
  const tagsOf = (written) =>
    listingOf("pawn", "dfs", written, "en").flatMap(({ tags }) => (tags.length ? [tags] : []));
  expect(tagsOf("pas")).toEqual(tagsOf("py"));
});
