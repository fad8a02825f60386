import "../../support/short-second.js";
import { expect, test } from "vitest";
import { judgeInput } from "../../../web/engine/cells.ts";
import { describe, reasonOf } from "../../../web/judge/describe.ts";
import { prepare } from "../../../web/toolchain/program.ts";
import { compiler, engine, examiner, judged, program, scored, summary } from "../../support/judging.js";

const bits = "#include <bits/stdc++.h>";
const table = "long long f[30][30];";
const quick = (changes) => judged(program(changes), { stage: "quick" });
const observed = (changes) => judged(program(changes), { stage: "observed" });

test.each([
  ["timeout", "stuck", { before: "for (;;);" }],
  [
    "timeout",
    "stuck",
    { head: bits, globals: `${table} char b[1 << 20];`, before: "for (;;) memset(b, 1, sizeof b);" },
  ],
  [
    "timeout",
    "stuck",
    {
      head: bits,
      globals: `${table} char b[1 << 20];`,
      before: "memset(b, 1, sizeof b - 1); while (strlen(b));",
    },
  ],
  ["timeout", "waits-for-input", { before: "while (getchar() != 'q');" }],
  ["output-limit", "endless-output", { before: 'for (;;) puts("1");' }],
  ["no-output", "no-output", { print: "" }],
  [
    "crash",
    "deep-recursion",
    { globals: `${table} int go(int i) { return go(i + 1) + 1; }`, before: "go(0);" },
  ],
  ["crash", "stack-full", { before: "long long big[n * 20000000]; big[0] = getchar();" }],
  ["crash", "memory-limit", { globals: "long long f[20000][10000];" }],
  ["crash", "memory-limit", { before: "for (;;) new char[1 << 20];" }],
  ["crash", "divided-by-zero", { before: "n /= m - m;" }],
  ["crash", "bad-address", { before: "int *p = 0; *p = 1;" }],
  ["crash", "exception", { before: "throw 1;" }],
  ["crash", "aborted", { head: bits, before: "assert(n < 0);" }],
  ["crash", "exit-status", { end: "return 1; }" }],
])("%s, %s: %j", async (verdict, reason, changes) => {
  const judgement = await quick(changes);
  expect(judgement.verdict).toBe(verdict);
  expect(reasonOf(judgement.report.failure)).toBe(reason);
});

test("a huge array is named at its declaration", async () => {
  const judgement = await observed({ globals: "typedef long long Row[10000]; Row f[20000];" });
  expect(judgement.findings[0]).toMatchObject({ kind: "huge-array", line: 2, element: "f" });
  expect(describe(judgement, "zh").title).toBe("超出内存限制 MLE");
});

test.each([
  ["an array", "int a[4] = {}, b[4] = {}; b[0] = a[4];"],
  ["one past the end, by ++", "static int a[4]; int k = 4; a[k]++;"],
  ["one past the end, by reference", "static int a[4]; int k = 4; std::max(a[k], 1);"],
  ["an array of variable length", "int a[n]; int b = a[n];"],
  ["a vector", "std::vector<int> a(4); int b = a[4];"],
  ["a vector of bool", "std::vector<bool> a(4); a[4] = true;"],
  ["a std::array", "std::array<int, 4> a{}; int b = a[-n];"],
])("an index outside %s is reported though every answer is right", async (_, before) => {
  const judgement = await observed({ head: bits, before });
  expect(judgement.verdict).toBe("accepted");
  expect(judgement.findings).toMatchObject([{ kind: "out-of-bounds", line: 5 }]);
  expect(describe(judgement, "en").title).toContain("by luck");
});

test("the address just past an array is no fault", async () => {
  const judgement = await judged(
    program({
      head: bits,
      before: "int a[4], b[4][4], k = 4; std::fill(&a[0], &a[k], 0); std::fill(b[0], b[0] + 16, 0);",
    }),
  );
  expect(judgement).toMatchObject({ verdict: "accepted", findings: [] });
});

test("the verdict is out-of-bounds only if no other run fails", async () => {
  const before = "static int a[4]; if (n == 2) { a[n + 2] = 1; f[0][0] = 7; }";
  expect((await quick({ before })).verdict).toBe("out-of-bounds");
  const both = await quick({ before, globals: "int f[30][30];", print: 'printf("%d", f[n][m]);' });
  expect(both.verdict).toBe("wrong-answer");
  expect(both.report.failure.run.outside).toBeUndefined();
});

test.each([
  ["wrong-answer", { globals: `${table} int n, m, x, y;`, read: 'scanf("%d%d%d%d", n, m, x, y);' }],
  ["out-of-bounds", { read: 'long long n, m, x, y; scanf("%d%d%d%d", &n, &m, &x, &y);' }],
])("a scanf that spoils the input is named: %s", async (verdict, changes) => {
  const judgement = await judged(program(changes));
  expect([judgement.verdict, ...judgement.findings.map(summary)]).toEqual([verdict, "scanf-argument 4"]);
});

test("a local table that was never cleared does not pass", async () => {
  expect((await quick({ globals: "", before: table })).verdict).toBe("wrong-answer");
});

test("each run starts fresh, sees nothing of the machine, and costs the same", async () => {
  const { run } = prepare(
    compiler,
    program({
      head: bits,
      before: "static int runs; int *heap = new int[1 << 20]; char text[99] = {};",
      fill: 'fgets(text, 99, fopen("/etc/passwd", "r"));',
      print: 'printf("%d %d %d %d %s", runs++, heap[999999]++, (int)time(0), !!getenv("PATH"), text);',
    }),
  );
  const first = run("1 2 3 4");
  expect(first.printed).toBe("0 0 0 0 1 2 3 4\n");
  expect(run("1 2 3 4")).toEqual(first);
});

test("operations grow with the work", async () => {
  const { run } = prepare(compiler, program({ fill: "for (int i = 0; i < n; i++) m += i;", print: "" }));
  const [none, few, many] = [0, 1e5, 1e7].map((turns) => run(`${turns} 0 0 0`));
  expect((many.operations - none.operations) / (few.operations - none.operations)).toBeCloseTo(100, 1);
  expect(many.fault).toBeUndefined();
  expect(run("2000000000 0 0 0").fault).toBe("timeout");
});

test("a right program is tried on all inputs, with progress", async () => {
  const judgements = [];
  for await (const judgement of examiner.judge(program())) judgements.push(judgement);
  const stages = [...new Set(judgements.map(({ stage }) => stage))];
  expect(stages).toEqual([
    "compiled",
    "quick",
    "observed",
    "scoring",
    "scored",
    "patched",
    "searching",
    "done",
  ]);
  const done = judgements.at(-1);
  // Ruled out: three places of the horse control A, and on 398 boards it can stand on B besides.
  const report = { tests: 176_400 - 3 * 400 - 398, warning: undefined };
  expect(done).toMatchObject({
    verdict: "accepted",
    exhaustive: true,
    searched: 176_400,
    findings: [],
    report,
  });
  expect(structuredClone(done)).toEqual(done);
  expect(describe(done, "zh").summary).toBe("全部 176,400 种可能的输入都对。");
  expect(examiner.run("6 6 3 3", "6").printed).toBe("6\n");
});

test("the score comes after what was observed, with the outcome of each of the ten tests", async () => {
  const text = program({ before: "if (n == 20) return 1; if (m % 2 == 1) return 0;" });
  expect(await judged(text, { stage: "observed" })).toMatchObject({ tests: [], score: undefined });
  const { tests, score } = await scored(text);
  const outcomes = engine.pack(1, false).tests.map((board) => {
    const [n, m] = board.target;
    return { input: judgeInput(board), verdict: n === 20 ? "crash" : m % 2 === 1 ? "no-output" : "accepted" };
  });
  expect(new Set(outcomes.map(({ verdict }) => verdict)).size).toBe(3);
  expect(tests).toEqual(outcomes);
  expect(score).toBe(10 * outcomes.filter(({ verdict }) => verdict === "accepted").length);
});

test("a fault on one input in 176,400 is found", async () => {
  const before = "if (n == 13 && m == 7 && x == 17 && y == 11) f[0][0] = 1;";
  const done = await judged(program({ before }), { stage: "done" });
  expect(done).toMatchObject({ verdict: "wrong-answer", report: { failure: { input: "13 7 17 11" } } });
});

test("a ruled-out input is only a warning", async () => {
  const judgement = await judged(program({ before: "if (x + y == 0) f[0][0] = 1;" }));
  expect(judgement.verdict).toBe("accepted");
  expect(describe(judgement, "en").warning).toMatch(/^A warning, not a failure.* 0 0 the answer is 0/);
});

test("a heavy program is told how many inputs ran", async () => {
  const heavy = {
    head: bits,
    globals: `${table} char b[1 << 15];`,
    before: "for (int i = 0; i < 1000; i++) memset(b, i, sizeof b);",
  };
  const done = await judged(program(heavy), { stage: "done" });
  expect(done).toMatchObject({ verdict: "accepted", exhaustive: false });
  expect(describe(done, "en").summary).toContain(`${done.searched.toLocaleString("en")} of the 176,400`);
});

test("a newer source ends the older judgement", async () => {
  const older = examiner.judge(program());
  while ((await older.next()).value.stage !== "searching");
  expect((await judged(program({ print: "" }))).verdict).toBe("no-output");
  expect((await older.next()).done).toBe(true);
});
