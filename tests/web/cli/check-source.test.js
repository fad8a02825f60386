import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repaired } from "../../../web/toolchain/repair.ts";
import { cli, guohezu, inScratch } from "../../support/programs.js";
import { fourFaults, greedy } from "../../support/pupils.js";

const checkFile = (name, content, args, env) =>
  inScratch({ [name]: content }, (folder) => guohezu(["check", ...args, join(folder, name)], "", { env }));

test("a faulty source gives its verdict, input and line as JSON", () => {
  const { status, stdout } = guohezu(["check", "--json", "tests/programs/marks-unguarded-loop.cpp"]);
  expect(status).toBe(1);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ passed: false, verdict: "out-of-bounds", exhaustive: false });
  expect(report.findings[0]).toMatchObject({ kind: "out-of-bounds", line: 11, repair: { line: 11 } });
  expect(Object.keys(report).join()).toBe(
    "passed,verdict,tests,failure,explanations,confirmed,warnings,findings,exhaustive,score,notes",
  );
});

test("the repairs in the JSON together give full marks", async () => {
  const { findings } = JSON.parse((await checkFile("a.cpp", fourFaults, ["--json"])).stdout);
  expect(findings.map(({ line }) => line).sort((a, b) => a - b)).toEqual([3, 9, 11, 18]);
  for (const finding of findings) expect(Object.keys(finding).join()).toBe("kind,line,input,repair");
  const mended = repaired(fourFaults, ...findings.map(({ repair }) => repair));
  expect(JSON.parse((await checkFile("a.cpp", mended, ["--json"])).stdout)).toMatchObject({
    passed: true,
    score: 100,
  });
});

test("the text has every line of a repair, with its number", async () => {
  const { stdout } = await checkFile(
    "a.cpp",
    fourFaults.replace("i <= n", "i < n").replace("j <= m", "j < m"),
    [],
  );
  expect(stdout).toContain("  Delete line 9.\n");
  expect(stdout).toMatch(
    /^Lines 14, 15: .*\n {2}Change line 14 to: .*i <= n.*\n {2}Change line 15 to: .*j <= m/m,
  );
});

test("a method has no line and no repair", async () => {
  const { stdout } = await checkFile("a.cpp", greedy, ["--json", "--problem", "triangle"]);
  expect(JSON.parse(stdout).findings).toEqual([{ kind: "greedy", input: expect.any(String) }]);
});

test("a right C file with a comment in GBK passes every input", async () => {
  const comment = Buffer.from("2f2f20b9fdbad3d7e40d0a", "hex");
  const source = Buffer.concat([comment, readFileSync("tests/programs/right-void-main.c")]);
  const { status, stdout } = await checkFile("过河卒.c", source, ["--json"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ passed: true, failure: null, findings: [], exhaustive: true });
});

test("a compile error is explained in the user's language, and has its line in the JSON", async () => {
  const source = "int main() {\n  return 0；\n}\n";
  const text = await checkFile("a.cc", source, [], { LC_ALL: "zh_CN.UTF-8" });
  expect(text.stdout).toMatch(/^编译错误 CE\n第 2 行：“；”是中文/);
  const { status, stdout } = await checkFile("a.cxx", source, ["--json"]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: "compile-error",
    findings: [{ line: 2, repair: { line: 2, text: "  return 0;" } }],
  });
});

test("a missing file and one over 256 KB are refused", async () => {
  expect(guohezu(["check", "missing.cpp"]).stderr).toContain("Cannot read missing.cpp");
  const { status, stderr } = await checkFile("a.cpp", " ".repeat(257 << 10), []);
  expect([status, stderr]).toEqual([2, expect.stringContaining("256 KB")]);
});

test("after --, a name that ends in .c is still a command", () => {
  expect(guohezu(["check", "--", "missing.c"]).stderr).toContain("Cannot run missing.c");
});

test("without the compiler, the command says what to install", () =>
  inScratch({ "cli.mjs": readFileSync(cli), "a.cpp": "int main() {}" }, (cwd) => {
    const { status, stderr } = spawnSync(process.execPath, ["cli.mjs", "check", "a.cpp"], { cwd });
    const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
    expect(status).toBe(2);
    expect(`${stderr}`).toContain(`npm install @yowasp/clang@${devDependencies["@yowasp/clang"]}`);
  }));

test("--problem judges a source for that problem, and a program for another is told so", () => {
  const right = guohezu(["check", "--problem", "toll", "--json", "web/listings/toll/pull.cpp"]);
  expect(JSON.parse(right.stdout)).toMatchObject({ passed: true, score: 100, exhaustive: false });
  const other = guohezu(["check", "--problem", "peanuts", "--json", "web/listings/toll/pull.cpp"]);
  expect([other.status, JSON.parse(other.stdout).findings]).toEqual([1, []]);
  expect(other.stderr).toContain("seems to be a program for");
  expect(guohezu(["check", "--problem", "any", "a.cpp"]).stderr).toContain("--problem cannot be “any”");
});
