// A program gets the score that its problem's own judge gives it, and is not called right by luck.
import { readFileSync } from "node:fs";
import { expect, describe as group, test } from "vitest";
import { problemIds } from "../../../web/engine/ids.ts";
import { describe } from "../../../web/judge/describe.ts";
import { Runner } from "../../../web/judge/runner.ts";
import { runTests, scoreOf } from "../../../web/judge/score.ts";
import { tenTests } from "../../../web/judge/test-case.ts";
import { verdictOf } from "../../../web/judge/verdict.ts";
import { eitherIo } from "../../../web/toolchain/files.ts";
import { prepare } from "../../../web/toolchain/program.ts";
import { repaired } from "../../../web/toolchain/repair.ts";
import { compiler, engine, judged, program, summary } from "../../support/judging.js";

const bits = "#include <bits/stdc++.h>";
const saved = (problem, name) => readFileSync(`tests/programs/limits/${problem}-${name}.cpp`, "utf8");
const notesOf = ({ notes }) => notes.map(({ kind }) => kind);
const scored = (changes, options) => judged(program(changes), { stage: "scored", ...options });

group("limits", () => {
  test.each([
    ["pawn15", "plain-search", 100],
    ["stairs", "wide-digits", 100],
    ["triangle", "memo-in-a-map", 100],
    ["stairs", "large-local", 100],
    ["peanuts", "touches-71-mb", 0],
    ["triangle", "unset-maximum", 0],
  ])("%s/%s scores %i", (problem, name, score) => {
    const runner = new Runner(prepare(compiler, saved(problem, name)), { problem, io: eitherIo });
    expect(scoreOf([...runTests(engine, problem, (...given) => runner.worst(...given))])).toBe(score);
  });

  test("the stack shares the memory with the globals", () => {
    const text = (megabytes) => `${bits}
      char global[30 << 20];
      int main() { char local[${megabytes} << 20]; memset(global, 1, sizeof global); memset(local, 1, sizeof local); }`;
    const causeOn = (problem, megabytes) =>
      new Runner(prepare(compiler, text(megabytes)), { problem, io: eitherIo }).once("1").cause;
    expect([causeOn("toll", 30), causeOn("toll", 40), causeOn("triangle", 40)]).toEqual([
      undefined,
      "memory-limit",
      undefined,
    ]);
  });

  test("an array counts by the part that is used, whatever the problem", async () => {
    const judgement = await scored({ globals: "long long f[10000][10000];" });
    expect([judgement.score, ...notesOf(judgement)]).toEqual([100, "unused-memory"]);
  });

  test("a time-out names the problem's own limit", async () => {
    const judgement = await judged("int main() { for (;;); }", { problem: "grid", stage: "quick" });
    expect(describe(judgement, "zh").summary).toContain("没能在 2 秒里算完");
  });

  test("a pragma is refused where the judge refuses it, and the edit ends that", async () => {
    const text = `#pragma GCC optimize(2)\n${program()}`;
    const { error } = await judged(text);
    expect(error).toMatchObject({ kind: "pragma", line: 1 });
    expect((await judged(repaired(text, error.repair))).score).toBe(100);
    expect(notesOf(await judged(text, { problem: "pawn15", stage: "scored" }))).toEqual(["pragma"]);
  });
});

group("luck", () => {
  test.each([
    ["a maximum", "long long best; if (f[n][m] > best) best = f[n][m]; f[n][m] = best;"],
    ["a flag", "int isOpen; if (!isOpen) f[n][m]++;"],
    ["a flag that is compared with 1", "int isShut; if (isShut == 1) f[n][m]++;"],
  ])("%s that starts unset fails, though one value of it passes", async (_, wrong) => {
    const judgement = await scored({ print: `${wrong} printf("%lld", f[n][m]);` });
    expect(judgement).toMatchObject({ score: 0, report: { failure: { run: { luck: "unset" } } } });
  });

  test("an answer that changes with what lies outside an array keeps its score, and is not called right", async () => {
    const judgement = await judged(saved("pawn", "reads-above-a-local"));
    expect(judgement).toMatchObject({ verdict: "out-of-bounds", score: 100, isComplete: true });
    expect(describe(judgement, "en").summary).toContain("On a judge it may be anything.");
  });

  test("nor is one that keeps a number outside an array", async () => {
    const print = 'static long long kept[2]; int k = 2; kept[k] = f[n][m]; printf("%lld", kept[k]);';
    expect(await scored({ print })).toMatchObject({ verdict: "out-of-bounds", score: 100 });
  });
});

group("comparing", () => {
  test.each([
    ["6 \n\n", undefined],
    ["6\r\n", undefined],
    [" 6", "wrong-answer"],
    ["\n6", "wrong-answer"],
    ["\ufeff6", "wrong-answer"],
    [" \n", "no-output"],
  ])("%j is %s", (printed, verdict) => {
    expect(verdictOf({ printed }, "6")).toBe(verdict);
  });

  test.each(['printf("%15lld", f[n][m]);', 'printf("\\n%lld", f[n][m]);'])(
    "%s is wrong, and is mended",
    async (print) => {
      const judgement = await judged(program({ print }));
      expect([judgement.score, ...judgement.findings.map(summary)]).toEqual([0, "extra-output 7"]);
    },
  );
});

group("what compilers differ in", () => {
  const using = `${bits}\nusing namespace std;`;
  test.each([
    [
      { head: using, read: 'char s[99]; int n, m, x, y; gets(s); sscanf(s, "%d%d%d%d", &n, &m, &x, &y);' },
      "older-name",
    ],
    [
      { head: using, before: "char s[40]; n = atoi(strrev(strrev(itoa(n, s, 10))));" },
      "windows-only",
      "windows-only",
    ],
    [{ head: using, before: "n *= gcd(2, 3);" }, "c++17"],
    [{ head: using, before: "auto [p, q] = make_pair(1, 2);" }, "c++17"],
    [
      {
        head: using,
        globals: "long long f[30][30]; int gcd(int a) { return a; }",
        before: "n = gcd(n) + string().size();",
      },
    ],
    [{ read: 'long long n = 0, m = 0, x = 0, y = 0; scanf("%d%d%d%d", &n, &m, &x, &y);' }, "format-width"],
    [{ print: 'printf("%.0llf", (long double)f[n][m]);' }],
    [{ head: using, globals: "long long f[30][30], guohezu;", before: "guohezu = 1;" }],
  ])("%j scores 100", async (changes, ...notes) => {
    const judgement = await scored(changes);
    expect([judgement.score, ...notesOf(judgement)]).toEqual([100, ...notes]);
  });

  test("C99 has gets", async () => {
    const read = 'char s[99]; int n, m, x, y; gets(s); sscanf(s, "%d%d%d%d", &n, &m, &x, &y);';
    expect(await scored({ head: "#include <stdio.h>", read }, { dialect: "c" })).toMatchObject({
      score: 100,
      notes: [],
    });
  });

  test("cin reads as the library's own does", () => {
    const reading = (slow) => `${bits}
      int main() { ${slow} int a = 7; long long b = 7; char c = '?';
        std::cin >> a >> c >> b; printf("%d %c %lld %d %d", a, c, b, (int)std::cin.rdstate(), getchar()); }`;
    const [fast, slow] = ["", "std::cin >> std::dec; std::cin.flags();"].map((line) =>
      prepare(compiler, reading(line)),
    );
    for (const input of [
      "1 x 2 ",
      " \t\r\n12#34z",
      "-1 x +2",
      "2147483648 x 1",
      "1 x 99999999999999999999",
      "x",
      "",
      "5",
      "5 x",
    ])
      expect(fast.run(input).printed, input).toBe(slow.run(input).printed);
    expect(fast.run("1 x 2").operations).toBeLessThan(slow.run("1 x 2").operations / 1.5);
  });
});

group("files", () => {
  const opening = (input, output) => `freopen("${input}", "r", stdin); freopen("${output}", "w", stdout);`;
  const using = (start) => program({ main: `int main() { ${start}` });
  const [contest, standard] = [{ kind: "files", task: "zu" }, { kind: "standard" }];
  const right = opening("zu.in", "zu.out");

  test.each([
    [contest, right, 100],
    [contest, `\n#ifndef ONLINE_JUDGE\n${right}\n#endif`, 100],
    [standard, `\n#ifndef ONLINE_JUDGE\n${right}\n#endif`, 100],
    [standard, `if (fopen("zu.in", "r")) { ${right} }`, 100],
    [contest, opening("zu.in.txt", "zu.out"), 0, "file-name 3"],
    [contest, opening("zu.in", "zu.ans"), 0, "file-name 3"],
    [contest, "", 0, "missing-files 4"],
    [contest, 'freopen("zu.in", "r", stdin);', 0, "missing-files 3"],
    [standard, right, 0, "needless-files 3"],
  ])("with %j, %s scores %i", async (io, start, score, ...findings) => {
    const judgement = await judged(using(start), { io });
    expect([judgement.score, ...judgement.findings.map(summary), ...notesOf(judgement)]).toEqual([
      score,
      ...findings,
    ]);
  });

  test.each([
    [right, "zu", "files"],
    [right, undefined, "files"],
    [right, "pawn", "file-names"],
    [opening("zu.in.txt", "zu.out"), "zu", "file-names"],
    [opening("zu.in", "zu.ans"), undefined, "file-names"],
  ])("where the judge is not known, %s in %s gets the note %s", async (start, name, note) => {
    const judgement = await judged(using(start), { name, stage: "scored" });
    expect([judgement.score, ...notesOf(judgement)]).toEqual([100, note]);
  });

  test.each([
    [contest, "zu.out", 100],
    [contest, "zu.ans", 0, "file-names"],
    [standard, "zu.out", 0, "no-files"],
  ])("with %j, an ofstream to %s scores %i", async (io, name, score, ...notes) => {
    const read = 'int n = 0, m = 0, x = 0, y = 0; std::ifstream in("zu.in"); in >> n >> m >> x >> y;';
    const judgement = await scored(
      { head: bits, read, print: `std::ofstream out("${name}"); out << f[n][m];` },
      { io },
    );
    expect([judgement.score, ...notesOf(judgement)]).toEqual([score, ...notes]);
  });

  test("a file keeps what is written to it, and one that was never made cannot be read", () => {
    const { run } = prepare(
      compiler,
      `${bits}
      int main() { char text[9] = {};
        for (const char* mode : {"w", "w", "a"}) { FILE* out = fopen("note", mode); fputs(mode, out); fclose(out); }
        fgets(text, 9, fopen("note", "r")); printf("%s %d", text, fopen("other", "r") == NULL); }`,
    );
    expect(run("", { io: standard }).printed).toBe("wa 1");
  });
});

test.each(problemIds)("the ten tests of %s give little for printing 0", (problem) => {
  const zeros = (tests) => tests.filter(({ output }) => /^(0\n)+$/.test(output)).length;
  for (const seed of [1, 2, 3])
    expect(zeros(engine.tests(problem, seed, false).tests)).toBeLessThanOrEqual(problem === "pawn15" ? 0 : 1);
});

test("a test of grid is two columns wide, and taller than that", () => {
  expect(tenTests(engine, "grid").some(({ input }) => /^[3-9] 2\n/.test(input))).toBe(true);
});
