import * as clang from "@yowasp/clang";
import { expect, describe as group, test } from "vitest";
import { loadCompiler } from "../../../web/cli/clang.ts";
import { describe } from "../../../web/judge/describe.ts";
import { prepare } from "../../../web/toolchain/program.ts";
import { repaired } from "../../../web/toolchain/repair.ts";
import { compiler, judged, program, scored } from "../../support/judging.js";

const bits = "#include <bits/stdc++.h>";
const std = "using namespace std; long long f[30][30];";
const streams = "#include <iostream>";
const asPairs = (notes) => notes.map(({ kind, line }) => [kind, line]);

group("what g++ or Dev-C++ accepts is accepted", () => {
  test.each([
    [
      "names that only other headers take",
      {
        head: streams,
        globals: `${std} int y1, j0, map[9], count, index;`,
        before: "y1 = j0 = map[0] = count = index = 1;",
      },
      [],
    ],
    [
      "a function that only other headers have",
      { globals: "long long f[30][30]; long long abs(long long a) { return a; }", before: "abs(1LL);" },
      [],
    ],
    [
      "a name that C++11 took",
      { head: bits, globals: `${std} int next[9];`, before: "next[0] = 1;" },
      [["newer-name", 2]],
    ],
    [
      "g++'s own functions",
      {
        head: bits,
        globals: std,
        before: "register int g = __gcd(-4, 6) + __lg(8); int a[] = {1.0 * g}; random_shuffle(a, a + 1);",
      },
      [],
    ],
    [
      "the rarer parts of bits/stdc++.h",
      { head: bits, globals: std, before: "list<int> l; unordered_set<int> s;" },
      [],
    ],
    [
      "a main without a type",
      {
        head: `${bits}\n#define int long long`,
        globals: "int f[30][30];",
        main: "main() {",
        read: "int n, m, x, y; std::cin >> n >> m >> x >> y;",
      },
      [],
    ],
    [
      "an initialised array of variable length",
      {
        globals: "",
        before:
          "long long f[n + 1][m + 1] = {{0}}, g[n + 2] = {7, 8}, k = 1; if (g[1] != 8 || g[2]) return k;",
      },
      [],
    ],
    ["try and catch", { before: "try { n += 0; } catch (int e) { return e; }" }, []],
    ["long double", { globals: "long double f[30][30];", print: 'printf("%.0Lf", f[n][m]);' }, []],
    [
      "Windows habits",
      {
        head: "#include <stdio.h>\n#include <conio.h>",
        globals: "__int64 f[30][30];",
        print: 'printf("%I64d", f[n][m]); system("pause"); getch();',
      },
      [
        ["windows-format", 8],
        ["windows-only", 2],
        ["windows-only", 3],
      ],
    ],
    [
      "Markdown fences and a BOM",
      { head: "\ufeff```cpp\r\n#include <cstdio>", end: "}\r\n```" },
      [["fence", 1]],
    ],
    [
      "fopen",
      {
        read: 'int n, m, x, y; fscanf(fopen("D:\\\\a b.txt", "r"), "%d%d%d%d", &n, &m, &x, &y);',
        print: 'fprintf(fopen("../out", "w"), "%lld", f[n][m]);',
      },
      [["file-names", 4]],
    ],
    [
      "file streams",
      {
        head: bits,
        globals: std,
        read: 'ifstream in("a.in"); ofstream out("a.out"); int n, m, x, y; in >> n >> m >> x >> y;',
        print: "out << f[n][m] << endl;",
      },
      [["files", 4]],
    ],
    [
      "C that is not C++, without a file name",
      {
        head: "#include <stdio.h>",
        main: "void main() {",
        before: 'int new = 0; system("pause"); if (new) return;',
      },
      [
        ["void-main", 3],
        ["only-c", undefined],
      ],
    ],
  ])("%s", async (_, changes, notes) => {
    const judgement = await scored(program(changes));
    expect(judgement.error).toBeUndefined();
    expect(judgement).toMatchObject({ verdict: "accepted", findings: [] });
    expect(asPairs(judgement.notes)).toEqual(notes);
  });
});

test.each([
  [
    { kind: "full-width", line: 5, subject: "；", wanted: ";" },
    { globals: "long long f[30][30]; // 表，", before: "n = n；" },
  ],
  [{ kind: "full-width", line: 7, subject: "“", wanted: '"' }, { print: "printf(“%lld”, f[n][m]);" }],
  [{ kind: "odd-space", line: 5 }, { before: "\u3000n = n;" }],
  [{ kind: "missing-semicolon", line: 5 }, { before: "n = n" }],
  [
    { kind: "empty-loop", line: 5, subject: "k" },
    { before: "for (int k = 0; k < n; k++); { f[k][0] = 0; }" },
  ],
  [{ kind: "no-main" }, { main: "棋盘上 A 点有一个过河卒，需要走到 B 点。" }],
  [{ kind: "missing-bracket", line: 8, subject: "}" }, { before: "if (n) {" }],
  [{ kind: "extra-bracket", line: 8, subject: "}" }, { end: "}}" }],
  [{ kind: "undeclared", line: 5, subject: "k" }, { before: "k = 1;" }],
  [
    { kind: "missing-namespace", line: 7, subject: "cout" },
    { head: streams, print: "cout << f[n][m];" },
  ],
  [
    { kind: "missing-header", line: 5, wanted: "cstring" },
    { head: streams, before: "memset(f, 0, sizeof f);" },
  ],
  [
    { kind: "missing-namespace", line: 4, subject: "cin" },
    { head: streams, read: "int n, m, x, y; cin >> n >> m >> x >> y;" },
  ],
  [
    { kind: "undeclared", line: 5, subject: "cni" },
    { head: streams, before: "cni >> n;" },
  ],
  [{ kind: "missing-hash", line: 1, subject: "include" }, { head: "include <cstdio>" }],
  [{ kind: "missing-hash", line: 2, subject: "define" }, { globals: "define N 30\nlong long f[N][N];" }],
  [{ kind: "early-brace", line: 5 }, { before: "if (n) { n += 0; } }" }],
  [{ kind: "early-brace", line: 8 }, { before: "  while (!n) {\n    if (m)\n      m++;\n    }\n  }" }],
  [{ kind: "commas-in-for", line: 5 }, { before: "for (int i = 0, i < 9, i++) f[i][0] = 0;" }],
  [{ kind: "commas-in-for", line: 5 }, { before: "for (x = 0, y = 0; x <= n, x++) y++;" }],
  [
    { kind: "text-above", line: 1, subject: "3" },
    { head: "棋盘上 A 点有一个过河卒，\n6 6 3 3\n#include <cstdio>" },
  ],
  [{ kind: "text-below", line: 10 }, { end: "}\n\n输入样例：\n6 6 3 3" }],
  [{ kind: "swallowed-line", line: 2 }, { globals: "// \ufffd\\\r\nlong long f[30][30];" }],
  [
    { kind: "undeclared", line: 7, subject: "k" },
    { globals: "// \\\nint unused;\nlong long f[30][30];", before: "k = 1;" },
  ],
  [{ kind: "no-such-header", line: 1 }, { head: "#include <iostraem>" }],
  [
    { kind: "name-taken", line: 2, subject: "y1" },
    { head: bits, globals: `${std} int y1;` },
  ],
  [
    { kind: "name-taken", line: 5, subject: "map" },
    { head: bits, globals: `${std} int map[9];`, before: "map[0] = 1;" },
  ],
  [{ kind: "redefined", line: 5, subject: "n" }, { before: "int n;" }],
  [
    { kind: "undefined", line: 2, subject: "mark" },
    { globals: "long long f[30][30]; void mark(int);", before: "mark(1);" },
  ],
  [{ kind: "no-main" }, { main: "int mian() {" }],
  [{ kind: "main-type", line: 3 }, { main: "void main() {" }],
  [{ kind: "variable-size", line: 2 }, { globals: "int k = 30; long long f[k][30];" }],
  [{ kind: "array-too-large", line: 2 }, { globals: "long long f[100000][100000];" }],
  [
    { kind: "stream-arrows", line: 5 },
    { head: streams, before: "std::cin << n;" },
  ],
  [
    { kind: "mixed-types", line: 5 },
    { head: bits, before: "std::max(f[0][0], 0);" },
  ],
  [{ kind: "not-assignable", line: 5 }, { before: "if (n + m = 0) return 0;" }],
  [
    { kind: "wrong-type", line: 5 },
    { head: bits, before: "struct P {} p[2]; std::sort(p, p + 2);" },
  ],
])("a compile error has its kind and line: %j", async (error, changes) => {
  const judgement = await judged(program(changes));
  expect(judgement).toMatchObject({ verdict: "compile-error", error });
  for (const language of ["zh", "en"])
    expect(describe(judgement, language).findings[0].text).not.toMatch(/undefined|__own/);
});

test.each(["1 ", "1. ", "01\t", "1\n"])("line numbers pasted with the code are named: %j", async (first) => {
  const numbered = program()
    .split("\n")
    .map((line, index) => first.replace("1", index + 1) + line);
  const { error } = await judged(numbered.join("\n"));
  expect(error).toMatchObject({ kind: "line-numbers", line: 1 });
  expect(repaired(numbered.join("\n"), error.repair).trim().split(/\n+/)).toEqual(program().split(/\n+/));
});

group("the repair of a compile error", () => {
  const errorIn = async (text) => compiler.translate(text).error;

  test.each([
    ["before", "n = n", "n = n;"],
    ["before", "n = n // 行数", "n = n; // 行数"],
    ["before", "n = 1:", "n = 1;"],
    ["before", "if (!n) { n = 1 }", "if (!n) { n = 1; }"],
    ["before", "/* 卒 */ long a; __int64 b; size_t c = 1L", "/* 卒 */ long a; __int64 b; size_t c = 1L;"],
    ["before", "long total = 0; /* 和 */ totl++;", "long total = 0; /* 和 */ total++;"],
    ["before", "int horse = 0; Horse++;", "int horse = 0; horse++;"],
    ["before", "Int k;", "int k;"],
    ["before", "struct P { int x; } p; p->x = 1;", "struct P { int x; } p; p.x = 1;"],
    [
      "before",
      "for (int k = 0; k < n; k++); { f[k][0] = 0; }",
      "for (int k = 0; k < n; k++) { f[k][0] = 0; }",
    ],
    ["before", "for (int i = 0, i < 9, i++) f[i][0] = 0;", "for (int i = 0; i < 9; i++) f[i][0] = 0;"],
    ["before", "\u3000n = （n）；// 行，列\nm\u200b = m；", " n = (n);// 行，列\nm = m;"],
    ["before", "  while (!n) {\n    m++;\n    }\n  }", "  while (!n) {\n    m++;\n\n  }"],
    ["print", "printf(“答案：%lld”，f[n][m]);", 'printf("答案：%lld",f[n][m]);'],
    ["main", "void main() {", "int main() {"],
    ["head", "include <cstdio>", "#include <cstdio>"],
    ["head", "棋盘上 A 点\n#include <cstdio>", "\n#include <cstdio>"],
    ["end", "}\n输入样例：\n6 6 3 3", "}\n\n"],
    ["globals", "int k; // \\\nlong long f[30][30];", "int k;\nlong long f[30][30];"],
  ])("makes the program compile: %s %j", async (part, wrong, right) => {
    const text = program({ [part]: wrong });
    const edited = repaired(text, (await errorIn(text)).repair);
    expect(edited).toBe(program({ [part]: right }));
    expect(await errorIn(edited)).toBeUndefined();
  });

  test.each([
    ["cout << n;", "using namespace std;"],
    ["memset(f, 0, sizeof f);", "#include <cstring>"],
  ])("adds what %s needs on a line of its own below the includes", async (before, added) => {
    const text = program({ head: `\ufeff// 过河卒\r\n#include <cstdio>\r\n${streams}\r\n`, before });
    const { repair } = await errorIn(text);
    expect(repair).toEqual({ line: 3, text: `${streams}\n${added}` });
    expect(await errorIn(repaired(text, repair))).toBeUndefined();
  });

  test("may leave a later error, but not an earlier one", async () => {
    const later = await errorIn(
      program({ head: streams, read: "int n, m, x, y; cin >> n;", before: "k = 1;" }),
    );
    expect(later).toMatchObject({ kind: "missing-namespace", repair: { line: 1 } });
    const earlier = await errorIn(program({ before: "k = 1;", end: "n = n；}" }));
    expect([earlier.kind, earlier.repair]).toEqual(["full-width", undefined]);
  });

  test.each([
    "k = 1;",
    "int dx = 1; n += dy;",
    "int nowx = 1; n += nowy;",
    "int sum1 = 1; n += sum2;",
    "int step = 1; steps = 0; n += steps;",
    "n = coun;",
    "n = sqr(n);",
    "int a b;",
    "if (n) m++; else (m > 0)\n{ n++; }",
    "cin》n;",
  ])("is not offered where it would be a guess: %j", async (before) => {
    expect((await errorIn(program({ head: bits, globals: std, before }))).repair).toBeUndefined();
  });

  test("a line that clang quotes is not taken for an error", async () => {
    const error = await errorIn(program({ before: 'printf("a: error: %d", 1.5);', end: "n = n }" }));
    expect(error).toMatchObject({ kind: "missing-semicolon", line: 8, repair: { text: "n = n; }" } });
  });
});

test.each([
  ["Python", "n, m, x, y = map(int, input().split())\nprint(n)"],
  ["Pascal", "var n: longint;\nbegin\n  read(n);\nend."],
  ["Java", "public class Main { public static void main(String[] a) {} }"],
])("%s is recognised", async (subject, text) => {
  expect((await judged(text)).error).toEqual({ kind: "other-language", subject });
});

test("a source over 256 KB is refused, counted in bytes", async () => {
  expect((await judged(program({ before: `// ${"卒".repeat(90_000)}` }))).error.kind).toBe("too-long");
  expect((await judged(program({ before: `// ${"卒".repeat(80_000)}` }))).verdict).toBe("accepted");
});

test("the compiler's own crash is survived", async () => {
  const deep = program({ before: `n = ${"- ".repeat(100_000)}n;` });
  expect((await judged(deep)).error.kind).toBe("compiler-failed");
  expect((await judged(program())).verdict).toBe("accepted");
});

test("a compile that would never end is stopped", async () => {
  const doubling = Array.from({ length: 60 }, (_, i) => `#define A${i + 1} A${i} A${i}`);
  const endless = ["#define A0", ...doubling, "A60 int main() {}"].join("\n");
  const impatient = await loadCompiler(clang, undefined, 1);
  expect(prepare(impatient, endless, "c").kind).toBe("compiler-timeout");
});
