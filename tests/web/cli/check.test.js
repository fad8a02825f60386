import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { mistakeForms } from "../../../web/engine/ids.ts";
import { cli, compile, guohezu, inScratch } from "../../support/programs.js";

function check(command, options = {}, seconds = "20") {
  const { status, stdout } = guohezu(
    ["check", "--json", "--time-limit", seconds, "--", ...command],
    "",
    options,
  );
  return { status, ...JSON.parse(stdout) };
}

const faulty = readdirSync("tests/faulty")
  .filter((file) => file.endsWith(".cpp"))
  .map((file) => basename(file, ".cpp"));

test("there is a real program for each mistake that the judge's limits can show", () => {
  expect([...faulty, "int64"].sort()).toEqual(Object.keys(mistakeForms).sort());
});

const slow = ["plain-search", "memo-forgets-zero"];

test.each(faulty)("check names the mistake in %s.cpp, and no other", (id) => {
  const isSlow = slow.includes(id);
  const report = check([compile(`tests/faulty/${id}.cpp`)], {}, isSlow ? "4" : "20");
  expect(report.explanations).toEqual([{ mistakes: [id] }]);
  // Many faults never end, and many print nothing but 0.
  expect(report.confirmed).toBe(!isSlow && id !== "origin-overwritten");
  if (id === "start-unchecked")
    expect(report).toMatchObject({ status: 0, passed: true, warnings: [{ verdict: "wrong-answer" }] });
  else
    expect(report).toMatchObject({ status: 1, passed: false, verdict: isSlow ? "timeout" : "wrong-answer" });
});

test("the failing input is shrunk, and the words name the fix", () => {
  const program = compile("tests/faulty/horse-ignored.cpp");
  const { status, stdout } = guohezu(["check", "--time-limit", "20", "--", `./${basename(program)}`], "", {
    cwd: dirname(program),
  });
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /Wrong answer.*smallest failing input found: 1 1 [01] [01].*Found the cause.*horse-ignored/s,
  );
  expect(stdout).toContain("+     if (blocked[x][y]) f[x][y] = 0;");
  expect(stdout.trim().split("\n").at(-1)).toMatch(/^Warning, not a failure/);
});

const advice = (command, options = []) =>
  guohezu(["check", "--time-limit", "20", ...options, "--", ...command]).stdout;

/** A right program, with `code` before its first read. */
function rightWith(folder, code) {
  const source = readFileSync("web/listings/pawn/pull.cpp", "utf8").replace("cin >>", `${code} cin >>`);
  writeFileSync(join(folder, "a.cpp"), `#include <cstdio>\n${source}`);
  return compile(join(folder, "a.cpp"));
}

const files = (name) => `freopen("${name}.in", "r", stdin); freopen("${name}.out", "w", stdout);`;

test("a program may use knight.in and knight.out, and leaves neither behind", () =>
  inScratch({}, (cwd) => {
    expect(check([rightWith(cwd, files("knight"))], { cwd })).toMatchObject({
      status: 0,
      passed: true,
      warnings: [],
    });
    expect(readdirSync(cwd)).toEqual(["a.cpp"]);
  }));

test("a program with other files is told the option that makes it pass", () =>
  inScratch({}, (folder) => {
    const program = rightWith(folder, files("P1002"));
    expect(advice([program])).toMatch(/No output.*freopen.*--name P1002/s);
    expect(advice([program], ["--name", "P1002"])).toMatch(/^Accepted/);
  }));

test.each(["../zu", "zu.in", ""])("%j is refused as a name", (name) => {
  expect(guohezu(["check", "--name", name, "--", "true"])).toMatchObject({ status: 2, stdout: "" });
});

test("a prompt and a pause message in GBK are named as the cause", () =>
  inScratch({}, (folder) => {
    const program = rightWith(folder, 'cout << "\\xc7\\xeb\\xca\\xe4\\xc8\\xeb 4 \\xb8\\xf6\\xca\\xfd";');
    const text = advice(["sh", "-c", `${program}; printf '\\307\\353\\260\\264. . .'`]);
    expect(text).toContain("prints more than the answer");
    expect(text).not.toMatch(/No known mistake|Most likely|Found/);
  }));

test("a folder with the interpreter's name does not hide it", () =>
  inScratch({ "echo/notes.txt": "" }, (cwd) => {
    expect(check(["echo", "7"], { cwd }).failure.printed).toBe("7");
  }));

test.each([
  ["crash", "kill -SEGV $$"],
  ["crash", "echo 2; exit 3"],
  ["no-output", "true"],
  ["output-limit", "yes"],
  ["output-limit", "yes > knight.out"],
  ["wrong-answer", "echo hello"],
])("%s is the verdict on `%s`, with no explanation", (verdict, script) => {
  expect(check(["sh", "-c", script])).toMatchObject({ status: 1, verdict, explanations: [] });
});

test("a missing program is bad input", () => {
  expect(guohezu(["check", "--", "./no-such-program"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not found"),
  });
});

test("no shell reads the command", () =>
  inScratch({}, (cwd) => {
    expect(check(["echo", "$HOME;", "1"], { cwd }).failure.printed).toBe("$HOME; 1");
  }));

const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());
const hanging = (folder) => ["sh", "-c", `sleep 300 & echo $! > ${join(folder, "pid")}; wait`];
const pidIn = (folder) => readFileSync(join(folder, "pid"), "utf8").trim();

test("a program that hangs times out, and what it started is ended", () =>
  inScratch({}, async (folder) => {
    expect(check(hanging(folder), {}, "1")).toMatchObject({ status: 1, verdict: "timeout" });
    await vi.waitFor(() => expect(isRunning(pidIn(folder))).toBe(false), 10_000);
  }));

test("interrupting check ends the program too", () =>
  inScratch({}, async (folder) => {
    const checker = spawn(process.execPath, [cli, "check", "--time-limit", "60", "--", ...hanging(folder)]);
    await vi.waitFor(
      () => expect(existsSync(join(folder, "pid")) && isRunning(pidIn(folder))).toBe(true),
      30_000,
    );
    checker.kill("SIGINT");
    await once(checker, "exit");
    await vi.waitFor(() => expect(isRunning(pidIn(folder))).toBe(false), 10_000);
  }));

test("--problem tests a command on that problem, and says where it is right", async () => {
  const listing = readFileSync("web/listings/peanuts/pull.cpp", "utf8");
  const files = { "right.cpp": listing, "joined.cpp": listing.replace(" << endl", "") };
  const [right, joined] = await inScratch(files, (folder) =>
    Object.keys(files).map((name) => compile(join(folder, name))),
  );
  const checkAs = (problem, program) =>
    guohezu(["check", "--problem", problem, "--time-limit", "20", "--", program]);
  expect(checkAs("peanuts", right)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Accepted/) });
  expect(checkAs("peanuts", joined).stdout).toMatch(/found:\n {4}2\n {4}1 1\n.*the lines are not/s);
  const other = checkAs("toll", right);
  expect([other.status, other.stdout]).toEqual([1, expect.stringContaining("seems to be a program for")]);
});
