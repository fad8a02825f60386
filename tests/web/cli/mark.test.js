import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { guohezu, inScratch } from "../../support/programs.js";
import { inGbk, unmarkedZipOf } from "../../support/zips.js";

const example = (name) => readFileSync(`tests/programs/${name}`);
const mark = (files, args = [], path = "", env = {}) =>
  inScratch(files, (folder) => guohezu(["mark", join(folder, path), ...args], "", { env }));

test("a folder gives the JSON of check for each source, with its file and score, and exits 0", async () => {
  const { status, stdout, stderr } = await mark(
    { "a/zu.cpp": "", "b/zu/zu.c": example("right-plain-c.c"), "b/zu/zu.exe": "MZ" },
    ["--json"],
  );
  expect(status).toBe(0);
  const marks = JSON.parse(stdout);
  expect(marks).toMatchObject([
    { file: "a/zu.cpp", pupil: "a", problem: "pawn", score: 0, passed: false, verdict: "compile-error" },
    { file: "b/zu/zu.c", score: 100, passed: true, findings: [], exhaustive: false },
  ]);
  expect(marks[1].tests).toBeGreaterThan(5000);
  expect(stderr).toBe("Skipped b/zu/zu.exe: a compiled program, and not its source\n");
});

test("a zip from Chinese Windows gives CSV, with a line for a program that could not be marked", async () => {
  const zip = unmarkedZipOf(
    { "三班/张三/zu.c": example("printf-percent-d.c"), "三班/李四/zu.py": "print(6)" },
    inGbk,
  );
  const { status, stdout } = await mark({ "class.zip": zip }, [], "class.zip", { LC_ALL: "zh_CN.UTF-8" });
  expect(status).toBe(0);
  expect(stdout.split("\r\n").map((line) => line.split(",", 4).join())).toEqual([
    "\ufeff姓名,分数,结果,错误",
    "张三,50,答案错误 WA,输出的格式不对",
    "李四,,没有评测,",
    "",
  ]);
});

test("--output writes what would be printed, and says why it cannot", () =>
  inScratch({ "class/张三.py": "", "class/李四.c": "", "marks.csv": "old" }, (cwd) => {
    const to = (file) => guohezu(["mark", "class", "--output", file], "", { cwd });
    expect(to("marks.csv")).toMatchObject({ status: 0, stdout: "" });
    expect(readFileSync(join(cwd, "marks.csv"), "utf8")).toMatch(/^\ufeff.*\r\n李四,0,.*\r\n张三,,.*\r\n$/);
    expect(to("none/a.csv")).toMatchObject({ status: 2, stderr: expect.stringContaining("Cannot write") });
    expect(to("a.html")).toMatchObject({ status: 0, stdout: "" });
    expect(readFileSync(join(cwd, "a.html"), "utf8")).toMatch(/^<!doctype html>.*李四.*0 points.*张三/s);
  }));

const right = (name) => readFileSync(`tests/slips/right/${name}`);
const unit = {
  "张三/a.c": example("printf-percent-d.c"),
  "张三/b.c": right("toll/four-branches.c"),
  // Swapped, and one of them broken.
  "李四/a.c": right("toll/four-branches.c"),
  "王五/b.c": "int main() { return 0 }",
  "王五/hello.c": 'int puts(const char *); int main() { puts("hello"); }',
  "赵六/a.exe": "MZ",
};

test("with any, each file's problem is told, and one core gives what several do", async () => {
  const args = ["--problem", "any", "--json"];
  const onCores = (cores) => {
    const pretence = `import os from 'os';import m from 'module';os.availableParallelism=()=>${cores};m.syncBuiltinESMExports()`;
    return mark(unit, args, "", {
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(pretence)}`,
    });
  };
  const { stdout } = await onCores(1);
  expect(JSON.parse(stdout).map(({ pupil, problem, score }) => [pupil, problem, score])).toEqual([
    ["李四", "toll", 100],
    ["王五", "toll", 0],
    ["王五", null, undefined],
    ["张三", "pawn", 50],
    ["张三", "toll", 100],
  ]);
  expect(JSON.parse(stdout)[3].findings).toMatchObject([
    { repair: { text: expect.stringContaining("%lld") } },
  ]);
  expect((await onCores(2)).stdout).toBe(stdout);
});

test("with any, the CSV has a row for each pupil and a column for each problem", async () => {
  const { stdout, stderr } = await mark(unit, ["--problem", "any"], "", { LC_ALL: "zh_CN.UTF-8" });
  expect(stdout.split("\r\n").map((line) => line.split(",", 4).join())).toEqual([
    "\ufeff姓名,总分,过河卒,最低通行费",
    "李四,100,未交,100",
    "王五,0,未交,0",
    "张三,150,50,100",
    "赵六,,没有计分,未交",
    "",
  ]);
  expect(stderr).toContain("跳过了 王五/hello.c：看不出是哪道题");
});

test("a class list decides the rows, and who is not on it is to be confirmed", () =>
  inScratch({ "班/李四.c": "", "班/王无.c": "", "名单.txt": "\ufeff王五\r\n李四\r\n" }, (cwd) => {
    const { stdout } = guohezu(["mark", "班", "--roster", "名单.txt"], "", { cwd });
    expect(stdout).toMatch(/\n李四,0,.*\n王无 \(to be confirmed\),0,.*\n王五,,Not handed in,/s);
  }));

test("where most of a class uses the task's files, a program without them scores 0, unless --io says otherwise", async () => {
  const plain = `${example("right-plain-c.c")}`;
  const opening = '$& freopen("zu.in", "r", stdin); freopen("zu.out", "w", stdout);';
  const withFiles = plain.replace(/main\(\w*\)\s*\{/, opening);
  const files = { "a/zu.c": withFiles, "b/zu.c": withFiles, "c/zu.c": plain };
  const scores = async (...args) =>
    JSON.parse((await mark(files, ["--json", ...args])).stdout).map(({ score }) => score);
  expect(await scores()).toEqual([100, 100, 0]);
  expect(await scores("--io", "standard")).toEqual([0, 0, 100]);
});

test("GBK is offered for a garbled source and for names, and read when it is asked for", async () => {
  const zip = unmarkedZipOf({ "郑伟/zu.c": inGbk("int main() { return 张三; }"), "叶茂/zu.py": "" }, inGbk);
  const plain = await mark({ "a.zip": zip }, [], "a.zip");
  expect(plain.stderr.match(/--encoding gbk/g)).toHaveLength(2);
  const { stdout, stderr } = await mark({ "a.zip": zip }, ["--encoding", "GB2312"], "a.zip");
  expect(stdout).toMatch(/郑伟,0,.*张三.*叶茂/s);
  expect(stderr).not.toContain("--encoding");
});

test("check takes an encoding too", () =>
  inScratch({ "zu.c": inGbk("int main() { return 张三; }") }, (cwd) => {
    expect(guohezu(["check", "zu.c"], "", { cwd }).stderr).toContain("--encoding gbk");
    expect(guohezu(["check", "zu.c", "--encoding", "gbk"], "", { cwd }).stdout).toContain("张三");
  }));

test.each([
  [["--encoding", "ansi"], "--encoding cannot be “ansi”"],
  [["--problem", "all"], "| any"],
  [["--json", "--output", "a.html"], "do not go with --json"],
])("%j is refused", async (args, cause) => {
  expect(await mark({ "a.c": "" }, args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

const many = Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`${index}.cpp`, ""]));

test.each([
  ["no program", { "notes.txt": "" }, "", "no program to mark"],
  ["too many files", many, "", "more than 500 programs"],
  ["a folder that is not there", {}, "none", "not found"],
  ["one source", { "a.cpp": "" }, "a.cpp", "needs one folder"],
  ["a zip that is none", { "a.zip": "Rar!" }, "a.zip", "cannot be opened"],
])("%s is refused with its cause, and nothing is printed", async (_name, files, path, cause) => {
  const { status, stdout, stderr } = await mark(files, [], path);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
});

test("a link back to the folder is not followed", async () => {
  const { stderr } = await inScratch({}, (folder) => {
    symlinkSync(folder, join(folder, "loop"), "junction");
    return guohezu(["mark", folder]);
  });
  expect(stderr).toMatch(/^Skipped loop: .*\nguohezu: There is no program/);
});
