// The sandbox beside real g++, at -O0 and at -O2, on the ten tests of every test program.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runTests } from "../../web/judge/score.ts";
import { verdictOf } from "../../web/judge/verdict.ts";
import { prepare } from "../../web/toolchain/program.ts";
import { dialectOf } from "../../web/toolchain/source.ts";
import expected from "../programs/expected.json";
import { judgeCases } from "../support/judge-cases.js";
import { compiler, engine } from "../support/judging.js";
import { inScratch } from "../support/programs.js";

const levels = ["-O0", "-O2"];
const commands = { c: ["gcc", "-x", "c", "-std=gnu17"], "c++": ["g++", "-x", "c++", "-std=gnu++17"] };
/** These say that a Linux judge differs. */
const excuses = ["windows-only", "windows-format", "files", "fence", "older-name"];

const programs = Object.entries(expected).map(([name, { gcc }]) => ({
  name,
  text: readFileSync(`tests/programs/${name}`, "utf8"),
  dialect: dialectOf(name),
  isUndefined: gcc === "undefined",
}));

function execute([file, ...args], options, input) {
  return new Promise((done) => {
    const child = execFile(file, args, options, (error, printed) => done({ error, printed }));
    child.stdin.on("error", () => {}).end(input); // A program need not read its input.
  });
}

/** What a native program does with an input, in the sandbox's terms. */
async function runNative(file, cwd, input, seconds) {
  const options = { cwd, timeout: 1000 * seconds, maxBuffer: 1 << 16 };
  const { error, printed } = await execute([file], options, `${input}\n`);
  if (!error) return { printed };
  if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return { printed, fault: "output-limit" };
  return { printed, fault: error.killed ? "timeout" : "crash" };
}

/** The runs at each level, or nothing where it does not compile. */
function underGcc(text, dialect, inputs, { seconds, ignoresStatus }) {
  return inScratch({ source: text }, (cwd) =>
    Promise.all(
      levels.map(async (level) => {
        const file = `${cwd}/program${level}`;
        const command = [...commands[dialect], level, "-DONLINE_JUDGE", "source", "-lm", "-o", file];
        const { error } = await execute(command, { cwd });
        if (error && error.code !== 1) throw error;
        if (error) return undefined;
        const runs = [];
        for (const input of inputs) runs.push(await runNative(file, cwd, input, seconds));
        return ignoresStatus ? runs.map(({ printed }) => ({ printed })) : runs;
      }),
    ),
  );
}

/** The tests before the first time-out: g++ is faster, by an amount that depends on the machine. */
function finishedRuns(program) {
  const runs = [];
  let run;
  for (const { input, verdict } of runTests(engine, "pawn", (input) => (run = program.run(input)))) {
    if (verdict === "timeout") break;
    runs.push({ ...run, input, verdict });
  }
  return runs;
}

/** A line that tells the time taken is never the same twice. */
const outcome = ({ fault, printed }) => fault ?? printed.replace(/^[\d.e-]+s$/m, "the time");

test.each([...programs, ...judgeCases])("$name", async ({ text, dialect, isUndefined }) => {
  const program = prepare(compiler, text, dialect);
  const runs = program.run ? finishedRuns(program) : [];
  const notes = program.notes?.map(({ kind }) => kind) ?? [];
  if (runs[0]?.files.length > 0) notes.push("files");
  const isExcused = notes.some((kind) => excuses.includes(kind));
  // These may never end, and it does not matter how they fail.
  const seconds = isUndefined || isExcused ? 1 : 20;
  const inputs = runs.map(({ input }) => input);
  const natives = await underGcc(text, dialect, inputs, {
    seconds,
    ignoresStatus: notes.includes("void-main"),
  });
  const ours = program.run && runs.map(outcome);

  if (isExcused) {
    expect(natives[1]?.map(outcome), "the note is not needed").not.toEqual(ours);
  } else if (isUndefined) {
    // Nothing can match it, but it must not pass here without a word.
    expect(natives).not.toContain(undefined);
    const isSuspect =
      runs.length < 10 || runs.some(({ verdict, outside }) => outside || verdict !== "accepted");
    const fails = natives
      .flat()
      .some((run, place) => verdictOf(run, runs[place % runs.length].printed.trim()));
    expect(fails && !isSuspect).toBe(false);
  } else {
    expect(natives.map((native) => native?.map(outcome))).toEqual([ours, ours]);
  }
});

test("a missing return does no harm at -O0, and fails at -O2", async () => {
  const { text } = judgeCases.find(({ finding }) => finding?.[0] === "missing-return");
  const [[plain], [optimised]] = await underGcc(text, "c++", ["6 6 3 3"], { seconds: 2 });
  expect(verdictOf(optimised, "6")).toBeDefined();
  // From version 13, g++ makes it trap at -O0 too. Dev-C++ has an older one.
  const { printed: version } = await execute(["g++", "-dumpversion"], {});
  expect(verdictOf(plain, "6")).toBe(Number.parseInt(version, 10) < 13 ? undefined : "crash");
});
