// Every kind of finding, on a right program with one slip. Kinds that tests/programs has are not repeated.
import "../../support/short-second.js";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { methodKinds, observationKinds, patchKinds } from "../../../web/engine/ids.ts";
import explained from "../../programs/by-problem/expected.json";
import expected from "../../programs/expected.json";
import { judgeCases } from "../../support/judge-cases.js";
import { judged, marking, program, summary, twoRows } from "../../support/judging.js";

/** One of the right programs with a slip, and its problem. */
function slipped(path, right, wrong) {
  const text = readFileSync(`tests/slips/right/${path}`, "utf8");
  return [text.replace(right, wrong), path.split(/[-/]/)[0]];
}

const head = "#include <bits/stdc++.h>";
const table = "long long f[30][30];";
const memo = "pawn/memo-from-a.cpp";
const minusOne = "pawn/minus-one-in-the-table.cpp";
const oneRow = "pawn/one-rolling-row.cpp";
const onesFirst = "pawn/ones-then-zeros.cpp";
const packed = "stairs/four-digits-a-cell.c";
const digits = "stairs/table-of-digits.cpp";
const upwards = "triangle/upwards-over-the-input.cpp";

const rowsByRange = (row, number) => `${head}
using namespace std;
int main() {
  int n; cin >> n; vector<vector<int>> a(n);
  for (int i = 0; i < n; i++) a[i].resize(i + 1);
  for (${row} : a)
    for (${number} : row) cin >> x;
  for (int i = n - 2; i >= 0; i--) for (int j = 0; j <= i; j++) a[i][j] += max(a[i + 1][j], a[i + 1][j + 1]);
  cout << a[0][0];
}`;

const columnsOf = (constant, places, top) => `${head}
using namespace std;
${constant}
int n, f[5005][${places}];
int main() {
  cin >> n;
  f[0][0] = f[1][0] = 1;
  for (int i = 2; i <= n; i++)
    for (int d = 0, up = 0; d < ${places}; d++) {
      up += f[i - 1][d] + f[i - 2][d];
      f[i][d] = up % 10;
      up /= 10;
    }
  int d = ${top};
  while (!f[n][d]) d--;
  while (d >= 0) cout << f[n][d--];
}`;

const proved = [
  ["unused-comparison 5", program({ before: "f[0][0] = 7; f[0][0] == 0;" })],
  ["chained-comparison 11", ...slipped(minusOne, "x + mx[k] >= 0", "0 <= x + mx[k] <= n")],
  ["empty-body 5", program({ before: "if (n < 0); return 0;" })],
  ["comma-in-index 7", program({ head, print: "std::cout << f[n,m];" })],
  ["unused-result 2", program({ globals: `${table} int same(int k) { k + 0; }`, before: "n = same(n);" })],
  ["comma-in-reading 4", program({ head, read: "int n, m = 0, x = 0, y = 0; std::cin >> n, m, x, y;" })],
  ["comma-in-format 4", program({ read: 'int n, m, x = 9, y = 9; scanf("%d%d,%d%d", &n, &m, &x, &y);' })],
  ["scanf-argument 4", program({ read: 'int n = 0, m, x, y; scanf("%d%d%d%d", n, &m, &x, &y);' })],
  [
    "endless-input 4",
    program({ head, main: "int main() { while (1) {", before: "memset(f, 0, sizeof f);", end: "} }" }),
  ],
  ["no-output 22", ...slipped(minusOne, "cout << 0 << endl;", "return 0;")],
  ["misprinted 7", program({ print: 'printf("%d", f[n][m]);' })],
  ["run-together 20", ...slipped("peanuts/separate-table.cpp", "<<endl", "")],
  ["unpadded 21", ...slipped(packed, "%04d", "%d")],
  ["exit-status 8", program({ end: "return 1; }" })],
  ["huge-array 2", program({ globals: "long long f[19000][9000];" })],
  ["small-array 3", ...slipped(upwards, /1005/g, "105")],
  ["changed-copy 6", rowsByRange("auto row", "auto &x"), "triangle"],
  ["changed-copy 7", rowsByRange("auto &row", "int x"), "triangle"],
  [
    "changed-copy 2",
    program({
      head,
      globals: `${table} void twice(std::vector<int> v) { v[0] *= 2; }`,
      before: "std::vector<int> half{n}; twice(half); n = half[0] / 2;",
    }),
  ],
  ["unfilled 12", ...slipped("pawn/board-of-chars.cpp", /memset.*/, "")],
  ["uncleared 10", ...slipped("peanuts/one-row-while-reading.cpp", /memset.*/, "")],
  ["unmarked 23", ...slipped(onesFirst, "s[p+1][q-2]=0;", "")],
  ["missing-shift 10", ...slipped(onesFirst, "q=q+2;", "")],
  ["blocked-counted 28", ...slipped(onesFirst, "if(s[i][j]!=0)", "")],
  ["stale 21", ...slipped(oneRow, "f[j] = 0;", "")],
  [
    "no-edges 8",
    marking({
      seed: "f[2][2] = 1;",
      rows: "for (int i = 3; i <= n + 2; i++)",
      columns: "for (int j = 3; j <= m + 2; j++)",
    }),
  ],
  ["no-seed 8", marking({ seed: "" })],
  ["wrong-seed 7", marking({ seed: "f[1][1] = 1;" })],
  ["overwritten 29", ...slipped(onesFirst, "if(i==2&&j==2) continue;", "")],
  ["no-base-case 8", ...slipped(memo, /if\(x>ex.*\n.*\n.*/, "")],
  ["missing-source 11", marking({ sum: "f[i][j] = f[i - 1][j];" })],
  ["own-number 22", ...slipped("triangle/downwards-then-last-row.cpp", / \+ \w+\[i\]\[j\]/, "")],
  ["unreduced 16", ...slipped("grid/chars-from-one.cpp", "%mod", "")],
  ["no-carry 14", ...slipped(packed, "up = v / BASE;", "")],
  ["wrong-carry 15", ...slipped(packed, "up = v / BASE;", "up = v % BASE;")],
  [
    "lost-carry 10",
    columnsOf("", "1100", "1099")
      .replace(/up \+= /, "f[i][d] = ")
      .replace("f[i][d] = up % 10;", "f[i][d + 1] = f[i][d] / 10;")
      .replace("up /= 10;", "f[i][d] %= 10;")
      .replace("[1100]", "[1200]"),
    "stairs",
  ],
  [
    "wrong-variable 8",
    `${head}
    int n, a[105][105], f[105][105];
    int main() {
      std::cin >> n;
      for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) {
        std::cin >> a[i][j];
        if (i == 1 || j == 1) f[i][j] = f[i - 1][j] + f[i][j - 1] + a[i][j];
        else if (a[i - 1][j] < a[i][j - 1]) f[i][j] = f[i - 1][j] + a[i][j];
        else f[i][j] = f[i][j - 1] + a[i][j];
      }
      std::cout << f[n][n];
    }`,
    "toll",
  ],
  [
    "wrong-output 10",
    twoRows("f[i & 1][j] = c == '#' ? 0 : (f[(i - 1) & 1][j] + f[i & 1][j - 1]) % 1000000007;", "f[1][w]"),
    "grid",
  ],
  [
    "zeros-skipped 5 15",
    columnsOf("", "1100", "1099").replace(
      /while \(!f[^}]*/,
      "for (; d >= 0; d--) if (f[n][d]) cout << f[n][d];\n",
    ),
    "stairs",
  ],
  ["needless-carry 20", ...slipped("stairs/strings.cpp", "if (t > 0)", "")],
  [
    "memo-uncleared 10 26",
    readFileSync("tests/slips/right/peanuts/memo-to-the-corner.cpp", "utf8")
      .replace(/memset.*/, "")
      .replace("!=-1", ""),
    "peanuts",
  ],
  ["few-digits 3", columnsOf("const int LEN = 1000;", "LEN", "LEN - 1"), "stairs"],
  ["few-digits 4 9 14", columnsOf("", "1000", "999"), "stairs"],
  ["memo-unused 10", ...slipped(memo, /if\(zouguo.*\n.*\n.*/, "")],
  ["loop-direction 9", marking({ columns: "for (int j = m + 2; j >= 2; j--)" })],
  ["late-test 18", ...slipped(minusOne, "i > 0 && qipan[i - 1][j] != -1", "qipan[i - 1][j] != -1 && i > 0")],
  ["missing-exit 11 12 13", ...slipped(memo, /(被马拦住\s*)return 0;/, "$1")],
  [
    "missing-else 12",
    marking({ test: "{ if (no[i][j]) f[i][j] = 0;\n", sum: "f[i][j] = f[i - 1][j] + f[i][j - 1]; }" }),
  ],
  ["extra-else 19", ...slipped(minusOne, "if (j > 0", "else if (j > 0")],
  [
    "edge-unsummed 14 15",
    ...slipped("toll/edges-first.cpp", /\w+\[\w+ ?- ?1\]\[[01]\] ?\+ ?|\w+\[[01]\]\[\w+ ?- ?1\] ?\+ ?/g, ""),
  ],
  ["late-carry 9 10", ...slipped(digits, /(f\[k\]\[i\+1\]\+=.*)(\s+)(.*)/, "$3$2$1")],
  ["missing-condition 28", ...slipped(onesFirst, "&&j==2", "")],
  ["extra-statement 5", program({ before: "n *= 3;" })],
  ["wrong-comparison 8", ...slipped(digits, ">=10", ">10")],
  ["wrong-logic 7", ...slipped(memo, "x>ex||", "x>ex&&")],
  ["wrong-operator 11", ...slipped(upwards, "max(", "min(")],
  ["wrong-index 11", ...slipped(upwards, "a[i+1][j+1]", "a[i][j+1]")],
  ["wrong-variable 10", ...slipped(memo, "(y-hy)*(y-hy)", "(y-hy)*(y-hx)")],
  [
    "method horse-ignored",
    program({
      fill: "for (int i = 0; i <= n; i++) for (int j = 0; j <= m; j++) f[i][j] = i && j ? f[i - 1][j] + f[i][j - 1] : 1;",
    }),
  ],
];

test.each(proved)("%s", async (finding, text, problem) => {
  const { findings, isComplete } = await judged(text, {
    problem,
    dialect: text.includes("stdio.h>") ? "c" : "c++",
  });
  expect(findings.map(summary)).toEqual([finding]);
  expect(isComplete).toBe(!finding.startsWith("method"));
});

const observed = [
  ["saw huge-array 2", program({ globals: "long long f[19000][9000];" })],
  ["saw out-of-bounds 5", program({ before: "f[29][n - 2] = 0;" })],
  ["saw uninitialised 6", program({ globals: "", before: table })],
  ["saw overflow 6", program({ globals: "int f[30][30];", print: 'printf("%d", f[n][m]);' })],
  ["saw endless-loop 8", program({ end: "while (1); }" })],
  [
    "saw endless-recursion 2",
    program({
      globals: `${table} void go(int a, int b) { go(a + 1, b); f[9][9] = 0; }`,
      before: "go(0, 0);",
    }),
  ],
  ["saw no-return", program({ globals: `${table} int clear(int k) { f[k][k] = 0; }`, before: "clear(3);" })],
  ["saw divided-by-zero 5", program({ before: "f[29][29] = n / (m - m);" })],
  ["saw wrong-count 11", marking({ sum: "f[i][j] = f[i - 1][j] * 7 + f[i][j - 1];" })],
  ["saw skipped", marking({ columns: "for (int j = 2; j < m + 2; j++)" })],
];

test.each(observed)("%s", async (finding, text) => {
  expect((await judged(text, { stage: "observed" })).findings.map(summary)).toEqual([finding]);
});

test("every kind is asserted, here or for a program", () => {
  const asserted = [
    ...[...proved, ...observed].map(([finding]) => finding),
    ...Object.values(expected).flatMap(({ findings }) => findings),
    ...Object.values(explained).flat(),
    // These are in real-judge.test.js.
    ...["file-name", "missing-files", "needless-files"],
    ...judgeCases.flatMap(({ finding }) => finding?.[0] ?? []),
  ].flatMap((finding) => finding.replace(/ \d+/g, "").split("+"));
  const kinds = [
    ...patchKinds,
    ...observationKinds.map((kind) => `saw ${kind}`),
    ...methodKinds.map((kind) => `method ${kind}`),
  ];
  expect(kinds.filter((kind) => !asserted.includes(kind))).toEqual([]);
});
