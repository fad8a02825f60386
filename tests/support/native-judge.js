// Judges a program with real g++ against the plain oracles, and none of the product's code. There is no sandbox.
// A program is `{ name, problem, source }`, where `source` is the bytes of its file.
// A failure is `{ verdict, input?, detail? }`, and null stands for none.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { answerTo } from "./oracles.js";
import { inputsOf } from "./seeded-inputs.js";

/** `limits` are for `ulimit`: seconds of the processor, so that a busy machine gives the same verdict, and KB of memory. */
const builds = {
  optimised: { flags: ["-O2"], limits: ["-t 2", "-v 2000000"] },
  sanitized: {
    flags: ["-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"],
    limits: ["-t 10"],
  },
};
const gcc = ["gcc", "-std=gnu17", "-DONLINE_JUDGE", "-w"];
const gxx = ["g++", "-std=gnu++17", "-DONLINE_JUDGE", "-w"];

const hashOf = (...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
const cache = join(tmpdir(), "guohezu-native-judge");
/** A change to the judge, its inputs or its oracles makes every kept result stale. */
const judgeHash = hashOf(
  ...["native-judge.js", "seeded-inputs.js", "oracles.js"].map((name) =>
    readFileSync(new URL(name, import.meta.url)),
  ),
);
let compilerVersion;

/** The path of a file in the cache, which `write(path)` makes the first time. Several processes may share it. */
function cached(key, name, write) {
  compilerVersion ??= execFileSync("g++", ["--version"]);
  const file = join(cache, hashOf(compilerVersion, ...key), name);
  if (!existsSync(file)) {
    mkdirSync(join(file, ".."), { recursive: true });
    write(`${file}.${process.pid}`);
    renameSync(`${file}.${process.pid}`, file);
  }
  return file;
}

/** A folder in which g++ finds bits/stdc++.h precompiled. */
function headerFolder(flags) {
  const [compiler, ...options] = [...gxx, ...flags];
  const header = cached(options, "bits/stdc++.h.gch", (file) => {
    writeFileSync(`${file}.hpp`, "#include <bits/stdc++.h>\n");
    execFileSync(compiler, [...options, `${file}.hpp`, "-o", file]);
  });
  return join(header, "../..");
}

function compileIn(folder, { name, source }, flags) {
  const [file, compiler, ...options] = name.endsWith(".c")
    ? ["source.c", ...gcc]
    : ["source.cpp", ...gxx, "-I", headerFolder(flags)];
  writeFileSync(join(folder, file), source);
  const { status, stderr, error } = spawnSync(
    compiler,
    [...options, ...flags, file, "-lm", "-o", "program"],
    {
      cwd: folder,
      timeout: 120_000,
    },
  );
  if (error?.code === "ENOENT") throw error;
  return status === 0 ? null : { verdict: "compile-error", detail: /error.*/.exec(stderr)?.[0] };
}

/** The files that it may open for reading, in its own folder. */
function inputNames(source) {
  const opening = /open\s*\(\s*"([^"/]+)"\s*,\s*"r|ifstream\s+\w+\s*\(\s*"([^"/]+)"|"([^"/]+\.in)"/g;
  return [...`${source}`.matchAll(opening)].map((found) => found.slice(1).join("").replaceAll("\\\\", "\\"));
}

/** Runs the program once in each folder that it is given, until a run ends badly. One shell is far quicker than many. */
const runEach = (limits) => `
  ${["-c 0", "-s 262144", "-f 2048", ...limits].map((limit) => `ulimit ${limit}`).join("; ")}
  for run; do
    cd "$run"; ../program <"$run.in" >"$run.out" 2>"$run.err" || { echo "$? $run"; break; }
  done`;
/** The statuses for SIGKILL and SIGXCPU, and for SIGXFSZ. */
const endings = { 137: "timeout", 152: "timeout", 153: "output-limit" };
const withoutEndBlanks = (text) =>
  text
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd();

function firstFailure(folder, { source }, tests, limits) {
  const names = inputNames(source);
  const runs = tests.map(({ input }) => {
    const run = mkdtempSync(join(folder, "run"));
    for (const file of [`${run}.in`, ...names.map((name) => join(run, name))])
      writeFileSync(file, `${input}\n`);
    return run;
  });
  const env = { PATH: process.env.PATH, ASAN_OPTIONS: "detect_leaks=0:hard_rss_limit_mb=2000:symbolize=0" };
  const { stdout, error } = spawnSync("sh", ["-c", runEach(limits), "sh", ...runs], {
    env,
    timeout: 300_000,
  });
  if (error?.code === "ETIMEDOUT") return { verdict: "timeout" };
  if (error) throw error;
  const [, status, ended] = /(\d+) (.*)/.exec(stdout) ?? [];
  for (const [place, run] of runs.entries()) {
    const input = tests[place].input.slice(0, 80);
    if (run === ended) {
      const detail = /(runtime error|Sanitizer): .*/.exec(readFileSync(`${run}.err`))?.[0].slice(0, 100);
      return { verdict: endings[status] ?? "crash", input, detail };
    }
    const written = readdirSync(run).find((name) => !names.includes(name));
    const printed = readFileSync(written ? join(run, written) : `${run}.out`, "latin1");
    if (withoutEndBlanks(printed) !== tests[place].answer) return { verdict: "wrong-answer", input };
  }
  return null;
}

const testCache = new Map();

function testsOf(problem) {
  const answered = (inputs) => inputs.map((input) => ({ input, answer: answerTo(problem, input) }));
  if (!testCache.has(problem)) {
    const groups = Object.entries(inputsOf(problem)).map(([group, inputs]) => [group, answered(inputs)]);
    testCache.set(problem, Object.fromEntries(groups));
  }
  return testCache.get(problem);
}

/** Lists of tests, each of which is run only if those before it pass. */
const selections = {
  all: ({ small, edges, large }) => [small.slice(0, 20), small.slice(20), edges, large],
  some: ({ small, edges }) => [small.slice(0, 20), edges],
  ruledOut: ({ ruledOut }) => [ruledOut],
};

function judgeAfresh(program, build, selection) {
  const { flags, limits } = builds[build];
  const folder = mkdtempSync(join(tmpdir(), "guohezu-native-"));
  try {
    let failure = compileIn(folder, program, flags);
    for (const tests of selections[selection](testsOf(program.problem)))
      failure ??= firstFailure(folder, program, tests, limits);
    // Sanitizers make a program slow, so running out of time under them is not held against it.
    return build === "sanitized" && failure?.verdict === "timeout" ? null : failure;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function judge(program, build, selection) {
  const key = [judgeHash, build, selection, program.problem, extname(program.name), program.source];
  const write = (file) => writeFileSync(file, JSON.stringify(judgeAfresh(program, build, selection)));
  return JSON.parse(readFileSync(cached(key, "failure.json", write), "utf8"));
}

/** How it falls short of full marks at -O2. */
export function failureOf(program) {
  return judge(program, "optimised", "all");
}

/** How it fails under the sanitizers, on some of the inputs. */
export function strayOf(program) {
  return judge(program, "sanitized", "some");
}

/** How it fails, or strays, on the inputs that statements rule out. */
export function ruledOutFailureOf(program) {
  if (testsOf(program.problem).ruledOut.length === 0) return null;
  return judge(program, "optimised", "ruledOut") ?? judge(program, "sanitized", "ruledOut");
}
