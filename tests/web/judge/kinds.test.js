// The kinds of finding that no program in tests/programs has.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findingKinds } from "../../../web/engine/ids.ts";
import { describe } from "../../../web/judge/describe.ts";
import expected from "../../programs/expected.json";
import { judged, program, summary } from "../../support/judging.js";

/** Line 6 marks, 7 seeds, 8 and 9 loop, 10 skips, 11 sums and 12 prints. */
function marking(changes) {
  const lines = {
    marks:
      "for (int a = -2; a <= 2; a++) for (int b = -2; b <= 2; b++) if ((a * a + b * b) % 5 == 0) no[x + a + 2][y + b + 2] = 1;",
    seed: "f[1][2] = 1;",
    rows: "for (int i = 2; i <= n + 2; i++)",
    columns: "for (int j = 2; j <= m + 2; j++)",
    test: "if (!no[i][j])",
    sum: "f[i][j] = f[i - 1][j] + f[i][j - 1];",
    ...changes,
  };
  const fill = Object.values(lines).join("\n");
  return program({
    globals: "long long f[30][30]; int no[30][30];",
    fill,
    print: 'printf("%lld", f[n + 2][m + 2]);',
  });
}

const slipped = (path, right, wrong) =>
  readFileSync(`tests/slips/right/${path}`, "utf8").replace(right, wrong);

const streams = "#include <bits/stdc++.h>";
const cases = [
  ["unused-comparison 5", program({ before: "f[0][0] = 7; f[0][0] == 0;" })],
  ["empty-body 5", program({ before: "if (n < 0); return 0;" })],
  [
    "comma-in-reading 4",
    program({ head: streams, read: "int n, m = 0, x = 0, y = 0; std::cin >> n, m, x, y;" }),
  ],
  ["comma-in-format 4", program({ read: 'int n, m, x = 9, y = 9; scanf("%d%d,%d%d", &n, &m, &x, &y);' })],
  ["skipped 23", slipped("pawn-later/fill-ones-then-zero.cpp", "&&j==5", "")],
  ["blocked-counted 25", slipped("pawn-later/fill-ones-then-zero.cpp", "if(s[i][j]!=0)", "")],
  ["scanf-argument 4", program({ read: 'int n = 0, m, x, y; scanf("%d%d%d%d", n, &m, &x, &y);' })],
  [
    "unsynced-streams 5",
    program({
      head: streams,
      before: "std::ios::sync_with_stdio(0);",
      print: "std::cout << f[n][m]; fclose(stdout);",
    }),
  ],
  ["swallowed-line 6", program({ fill: `// \\\n${program().split("\n")[5]}` })],
  ["huge-array 2", program({ globals: "long long f[9000][9000];" })],
  [
    "missing-return 2",
    program({ globals: "long long f[30][30]; int clear(int k) { f[k][k] = 0; }", before: "clear(3);" }),
  ],
  ["endless-loop 8", program({ end: "while (1); }" })],
  [
    "endless-recursion 2",
    program({
      globals: "long long f[30][30]; void go(int a, int b) { go(a + 1, b); f[9][9] = 0; }",
      before: "go(0, 0);",
    }),
  ],
  ["divided-by-zero 5", program({ before: "f[29][29] = n / (m - m);" })],
  ["exit-status 8", program({ end: "return 1; }" })],
  [
    "wrongly-marked 6",
    marking({
      marks:
        "for (int a = -2; a <= 2; a++) for (int b = -2; b <= 2; b++) if ((a * a + b * b) % 5 <= 1) no[x + a + 2][y + b + 2] = 1;",
    }),
  ],
  [
    "out-of-bounds 6",
    program({ fill: `f[29][n - 2] = 0;\n${program().split("\n")[5]}`, before: "if (n > 40) m = 0;" }),
  ],
  ["no-seed 8", marking({ seed: "" })],
  ["missing-source 11", marking({ sum: "f[i][j] = f[i - 1][j];" })],
  ["read-early 9", marking({ columns: "for (int j = m + 2; j >= 2; j--)" })],
  ["wrong-count 11", marking({ sum: "f[i][j] = f[i - 1][j] * 7 + f[i][j - 1];" })],
  [
    "unused-result 2",
    program({ globals: "long long f[30][30]; int same(int k) { k + 0; }", before: "n = same(n);" }),
  ],
  ["off-board 14", slipped("toll/memset-infinity.cpp", /memset.*/, ""), "toll"],
  ["uncleared 11", slipped("peanuts/one-row-while-reading.cpp", /memset.*/, ""), "peanuts"],
  ["unreduced 16", slipped("grid/chars-from-one.cpp", "%mod", ""), "grid"],
  ["skipped 10", slipped("pawn-later/two-rolling-rows.cpp", "p==2&&", "")],
  ["run-together 20", slipped("peanuts/separate-table.cpp", "<<endl", ""), "peanuts"],
  ["wrong-result 28", slipped("triangle/downwards-then-last-row.cpp", "if (dp[r][j] > ans)", ""), "triangle"],
  ["small-array 3", slipped("triangle/upwards-over-the-input.cpp", /1005/g, "105"), "triangle"],
  ["small-array 3", slipped("triangle/memo-from-the-top.cpp", "1002", "502"), "triangle"],
  [
    "big-integers 2",
    program({
      globals: "long long f[5005] = {1, 1};",
      read: 'int n; scanf("%d", &n);',
      fill: "for (int i = 2; i <= n; i++) f[i] = f[i - 1] + f[i - 2];",
      print: 'printf("%lld", f[n]);',
    }),
    "stairs",
  ],
];

test.each(cases)("%s", async (finding, text, problem) => {
  expect((await judged(text, { problem })).findings.map(summary)).toEqual([finding]);
});

test("every kind is asserted, here or for a program", () => {
  const all = [
    ...cases.map(([finding]) => finding),
    ...Object.values(expected).flatMap(({ findings }) => findings),
  ];
  expect(new Set(all.map((finding) => finding.split(" ")[0]))).toEqual(new Set(findingKinds));
});

test("a typo that changes nothing is no finding, even beside a real fault", async () => {
  const before = "f[29][29] == m;";
  expect((await judged(program({ before }))).findings).toEqual([]);
  const { findings } = await judged(program({ before, end: "return 1; }" }));
  expect(findings.map(summary)).toEqual(["exit-status 8"]);
});

test("a recursion that is deep and ends is not called endless", async () => {
  const globals = "long long f[30][30]; int down(int a, int b) { return a ? down(a - 1, b) : b; }";
  const judgement = await judged(program({ globals, before: "f[0][0] = down(12000, 3);" }));
  expect(judgement).toMatchObject({ verdict: "wrong-answer", findings: [] });
});

test("with nothing proved, no line is named", async () => {
  const silent = await judged(program({ fill: "", print: 'puts("42");' }));
  expect(silent.findings).toEqual([]);
  expect(describe(silent, "en").findings).toEqual([{ line: undefined, text: "No line was found to blame." }]);
});

test("debugging output does not hide the fault behind it", async () => {
  const text = marking({
    columns: "for (int j = 2; j < m + 2; j++)",
    sum: '{ f[i][j] = f[i - 1][j] + f[i][j - 1];\nprintf("%d,%d ", i, j); }',
  });
  expect((await judged(text)).findings.map(summary).sort()).toEqual(["extra-output 12", "skipped 9"]);
});

test("one mistake on several lines is one finding", async () => {
  const marks = [
    [1, 2],
    [2, 1],
    [-1, 2],
    [-2, 1],
    [1, -2],
    [2, -1],
    [-1, -2],
    [-2, -1],
    [0, 0],
  ].map(([a, b]) => `no[x + ${a}][y + ${b}] = 1;`);
  const { findings } = await judged(marking({ marks: marks.join("\n"), test: "if (!no[i - 2][j - 2])" }));
  expect(findings).toMatchObject([{ kind: "out-of-bounds" }]);
  expect([findings[0].line, ...findings[0].moreLines].sort((a, b) => a - b)).toEqual([8, 9, 10, 11, 12, 13]);
});
