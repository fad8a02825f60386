// What is promised of a report's patches, whatever their kinds.
import "../../support/short-second.js";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { methodKinds, observationKinds, patchKinds } from "../../../web/engine/ids.ts";
import { describe } from "../../../web/judge/describe.ts";
import { Examiner } from "../../../web/judge/examiner.ts";
import { kindsOf, lineOf } from "../../../web/judge/finding.ts";
import { describeFinding } from "../../../web/judge/finding-words.ts";
import { repaired } from "../../../web/toolchain/repair.ts";
import { edgeOnes } from "../../support/edge-ones.js";
import { compiler, engine, judged, marking, program, summary } from "../../support/judging.js";

const source = (name) => readFileSync(`tests/programs/${name}.cpp`, "utf8");

test("the patches together give a clean 100, and without any one of them do not", async () => {
  const text = source("by-problem/pawn/ones-then-zeros");
  const repairs = (await judged(text)).findings.map(({ repair }) => repair);
  const isClean = async (some) => {
    const { score, verdict, findings } = await judged(repaired(text, ...some), { stage: "scored" });
    return score === 100 && verdict === "accepted" && findings.length === 0;
  };
  expect(repairs).toHaveLength(3);
  expect(await isClean(repairs)).toBe(true);
  for (const left of repairs) expect(await isClean(repairs.filter((each) => each !== left))).toBe(false);
});

test.each([
  ["textbook", "for(int i=0;i<=n;i++) { if(v[i][0]) break; f[i][0]=1; }"],
  ["int-return", "long long go(int r, int c) {"],
  ["array-sixteen-wide", "long long b[30][30];"],
  ["reads-in-wrong-order", "cin >> n >> m >> x >> y;"],
  ["break-for-continue", "if(stop[i][j]) continue;"],
  ["wrong-cell-printed", "cout<<f[n+1][m+1]<<endl;//输出答案"],
])("the repair of %s is a whole line, in the learner's own style", async (name, line) => {
  const [{ repair }] = (await judged(source(name))).findings;
  expect(repair.text.trim()).toBe(line);
});

test.each([
  ["triangle/reads-before-the-row", /x > 0/, /<|>=/],
  ["triangle/small-local", /hill\[1010\]\[1010\];\nint main/, /return/],
  ["pawn/counter-never-moves", /=1;\s*k\+\+;/, /while/],
])("the repair of %s has %s and no more", async (name, wanted, unwanted) => {
  const { findings } = await judged(source(`by-problem/${name}`), { problem: name.split("/")[0] });
  const texts = findings.flatMap(({ repair }) => [repair, ...(repair.also ?? [])]).map(({ text }) => text);
  expect(texts.join("\n")).toMatch(wanted);
  expect(texts.join("\n")).not.toMatch(unwanted);
});

test("a typo that changes nothing is no finding, even beside a real fault", async () => {
  const before = "f[29][29] == m;";
  expect((await judged(program({ before }))).findings).toEqual([]);
  const { findings } = await judged(program({ before, end: "return 1; }" }));
  expect(findings.map(summary)).toEqual(["exit-status 8"]);
});

test("a recursion that is deep and ends is not called endless", async () => {
  const globals = "long long f[30][30]; int down(int a, int b) { return a ? down(a - 1, b) : b; }";
  const text = program({ globals, before: "f[0][0] = down(12000, 3);" });
  const { verdict, findings } = await judged(text, { stage: "observed" });
  expect(verdict).toBe("wrong-answer");
  expect(findings.map(({ kind }) => kind)).not.toContain("endless-recursion");
});

test("with nothing proved or seen, no line is named", async () => {
  const silent = await judged(program({ fill: "", print: 'puts("42");' }));
  expect(describe(silent, "en")).toMatchObject({
    findings: [],
    proof: undefined,
    shortfall: "No edit was found. Compare its output with the answer: how do they differ?",
  });
});

test("a patch that removes its own symptom is shown, with word that more is left", async () => {
  const text = marking({ sum: '{ f[i][j] = f[i - 1][j] * f[i][j - 1] * 7 + i;\nprintf("%d,%d ", i, j); }' });
  const judgement = await judged(text);
  expect([judgement.isComplete, ...judgement.findings.map(summary)]).toEqual([false, "extra-output 12"]);
  expect(describe(judgement, "en").shortfall).toMatch(/more/i);
});

test("debugging output does not hide the fault behind it", async () => {
  const text = marking({
    columns: "for (int j = 2; j < m + 2; j++)",
    sum: '{ f[i][j] = f[i - 1][j] + f[i][j - 1];\nprintf("%d,%d ", i, j); }',
  });
  expect((await judged(text)).findings.map(summary).sort()).toEqual(["extra-output 12", "loop-bound 9"]);
});

test("one mistake on several lines is one finding, on only the lines that need it", async () => {
  const jumps = ["1 2", "2 1", "-1 2", "-2 1", "1 -2", "2 -1", "-1 -2", "-2 -1", "0 0"];
  const marks = jumps.map((jump) => jump.replace(/(\S+) (\S+)/, "no[x + $1][y + $2] = 1;")).join("\n");
  const { findings } = await judged(marking({ marks, test: "if (!no[i - 2][j - 2])" }));
  expect(findings.map(summary)).toEqual(["out-of-bounds 8 9 10 11 12 13"]);
});

test("an array too large to start with does not hide the fault behind it", async () => {
  const text = program({ globals: "long long f[19000][9000];", print: 'printf("%lld", f[m][n]);' });
  const { findings, isComplete } = await judged(text);
  expect([isComplete, ...findings.map(lineOf)]).toEqual([true, 2, 7]);
});

test("a memo that is never written is mended, though its function is an int", async () => {
  const text = readFileSync("tests/slips/right/pawn/memo-from-a.cpp", "utf8")
    .replace("long long dfs", "int dfs")
    .replace("zouguo[x][y]=true;", "");
  const { findings } = await judged(text);
  expect(findings.flatMap(kindsOf).sort()).toEqual(["memo-unused", "narrow-variable"]);
});

test("a table is never moved along to get round a fault", async () => {
  const fill = `for (int i = 0; i <= n; i++) for (int j = 0; j <= m; j++) {
    int d = (i - x) * (i - x) + (j - y) * (j - y);
    if (d == 0 || d == 5) continue;
    if (i > 0) f[i][j] += f[i - 1][j];
    else if (j > 0) f[i][j] += f[i][j - 1]; }`;
  const { findings } = await judged(program({ before: "f[0][0] = 1;", fill }));
  expect(findings.map(summary)).toEqual(["extra-else 10"]);
});

test("a constructor and an empty block are no obstacle", async () => {
  const text = program({
    globals:
      "long long f[30][30]; struct P { int a; P() { a = 0; } }; int go(int a) { if (a) {} return a ? go(0) : 0; }",
    before: "P p; n += go(p.a);",
    end: "return 1; }",
  });
  expect((await judged(text)).findings.map(summary)).toEqual(["exit-status 8"]);
});

test("a program that calls 23 small functions is repaired like any other", async () => {
  const names = Array.from({ length: 23 }, (_, k) => `same${k}`);
  const text = program({
    globals: `long long f[30][30]; ${names.map((name) => `int ${name}(int a) { return a; }`).join(" ")}`,
    before: names.map((name) => `n = ${name}(n);`).join(" "),
    print: 'printf("%lld", f[m][n]);',
  });
  expect((await judged(text)).findings).toMatchObject([{ repair: { text: 'printf("%lld", f[n][m]);' } }]);
});

test("when explaining throws, the page says so, and the verdict stands", async () => {
  const failing = {
    translate: (...args) => compiler.translate(...args),
    build: (ir, purpose) => {
      if (purpose === "experiment") throw new Error("no tracer");
      return compiler.build(ir, purpose);
    },
  };
  let last;
  for await (last of new Examiner(engine, failing).judge(edgeOnes)) if (last.stage === "patched") break;
  expect(last).toMatchObject({ verdict: "wrong-answer", findings: [] });
  expect(describe(last, "en").shortfall).toContain("no tracer");
});

const seen = { line: 7, element: "f", lengths: [4, 4], value: "5", truth: "3" };

test.each([
  ...patchKinds.map((kind) => [kind, { type: "patch", mistakes: [{ kind, subjects: ["f"] }] }]),
  ...methodKinds.map((kind) => [kind, { type: "method", kind }]),
  ...observationKinds.map((kind) => [kind, { type: "observation", kind, ...seen }]),
])("%s has whole sentences in each language", (_, finding) => {
  expect(describeFinding(finding, "zh")).toMatch(/\p{Script=Han}.*[。？]$/u);
  expect(describeFinding(finding, "en")).toMatch(/^[^，。]+[.?]$/u);
  expect(["zh", "en"].map((language) => describeFinding(finding, language)).join()).not.toContain(
    "undefined",
  );
});
