// One examiner with the real compiler, for tests that judge sources.
import * as clang from "@yowasp/clang";
import { loadCompiler } from "../../web/cli/clang.ts";
import { loadEngine } from "../../web/engine/load.ts";
import { Examiner } from "../../web/judge/examiner.ts";
import { kindsOf, linesOf } from "../../web/judge/finding.ts";

export const engine = await loadEngine();
export const compiler = await loadCompiler(clang);
export const examiner = new Examiner(engine, compiler);

/** The judgement at a stage, or the refusal. "patched" leaves out the search through all inputs. */
export async function judged(text, { stage = "patched", ...options } = {}) {
  for await (const judgement of examiner.judge(text, options)) {
    if (judgement.mishap) throw new Error(judgement.mishap);
    if (judgement.stage === stage || judgement.stage === "refused") return judgement;
  }
  throw new Error(`The examiner ended before the stage "${stage}".`);
}

/** The first judgement that has the score, and so every note. */
export async function scored(text, dialect, problem) {
  for await (const judgement of examiner.judge(text, { problem, dialect }))
    if (judgement.score !== undefined || judgement.stage === "refused") return judgement;
  throw new Error("The examiner ended without a score.");
}

/** Such as "out-of-bounds 11 12 13" for a patch, "saw overflow 9", or "method greedy". */
export function summary(finding) {
  const type = { patch: [], observation: ["saw"], method: ["method"] }[finding.type];
  return [...type, kindsOf(finding).join("+"), ...linesOf(finding)].join(" ");
}

const parts = {
  head: "#include <cstdio>",
  globals: "long long f[30][30];",
  main: "int main() {",
  read: 'int n, m, x, y; scanf("%d%d%d%d", &n, &m, &x, &y);',
  before: "",
  fill: `for (int i = 0; i <= n; i++) for (int j = 0; j <= m; j++) {
    int d = (i - x) * (i - x) + (j - y) * (j - y);
    if (d != 0 && d != 5) f[i][j] += i + j == 0 ? 1 : (i ? f[i - 1][j] : 0) + (j ? f[i][j - 1] : 0); }`.replaceAll(
    "\n",
    "",
  ),
  print: 'printf("%lld\\n", f[n][m]);',
  end: "}",
};

/** A right program with some parts replaced. Each part is one line: `before` is line 5. */
export function program(changes = {}) {
  return Object.values({ ...parts, ...changes }).join("\n");
}

/** A right program with a table of marks. Line 6 marks, 7 seeds, 8 and 9 loop, 10 skips, 11 sums and 12 prints. */
export function marking(changes) {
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
  return program({
    globals: "long long f[30][30]; int no[30][30];",
    fill: Object.values(lines).join("\n"),
    print: 'printf("%lld", f[n + 2][m + 2]);',
  });
}

/** A program for `grid` with two rolling rows. Line 8 is `step`, which has the cell's character in `c`, and line 10 prints. */
export const twoRows = (step, answer) => `#include <bits/stdc++.h>
int h, w, f[2][1005];
int main() {
  std::cin >> h >> w;
  f[0][1] = 1;
  for (int i = 1; i <= h; i++) for (int j = 1; j <= w; j++) {
    char c; std::cin >> c;
    ${step}
  }
  std::cout << ${answer};
}`;
