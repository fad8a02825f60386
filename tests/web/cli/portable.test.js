// The command's main paths, in tests that also run on Windows and macOS (.github/workflows/systems.yml).
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { guohezu, inScratch } from "../../support/programs.js";

const right = readFileSync("web/listings/pawn/pull.cpp", "utf8");
const overflowing = right.replaceAll("long long", "int");
const folder = "我的 程序";

function check(cwd, ...args) {
  const { status, stdout, stderr } = guohezu(["check", "--json", ...args], "", { cwd });
  expect(stdout, stderr).not.toBe("");
  return { status, ...JSON.parse(stdout) };
}

test("a file saved by Notepad is counted", () =>
  inScratch({ [`${folder}/in.txt`]: "\ufeff6 6 3 3\r\n20 20 4 0\r\n" }, (cwd) => {
    expect(guohezu([join(folder, "in.txt")], "", { cwd })).toMatchObject({
      status: 0,
      stdout: "6\n56477364570\n",
    });
  }));

test.for([
  ["right", right, { status: 0, passed: true }],
  ["wrong", overflowing, { status: 1, verdict: "wrong-answer", explanations: [{ mistakes: ["int32"] }] }],
])("check judges a %s program that is named without .exe", ([, source, report]) =>
  inScratch({ "a.cpp": source }, (cwd) => {
    execFileSync(process.env.CXX ?? "c++", ["a.cpp", "-o", "a"], { cwd });
    expect(check(cwd, "--time-limit", "20", "--", "./a")).toMatchObject(report);
  }),
);

test("check finds an interpreter on PATH, and ends a program that never does", () =>
  inScratch({ [`${folder}/a.js`]: "setInterval(() => {}, 1000);" }, (cwd) => {
    const report = check(cwd, "--time-limit", "0.5", "--", "node", join(folder, "a.js"));
    expect(report).toMatchObject({ status: 1, verdict: "timeout" });
  }));

test("check compiles and judges a source file", () =>
  inScratch({ [`${folder}/a.cpp`]: overflowing.replaceAll("\n", "\r\n") }, (cwd) => {
    expect(check(cwd, join(folder, "a.cpp"))).toMatchObject({ status: 1, verdict: "wrong-answer" });
  }));
