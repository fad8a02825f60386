// Every npm script. Each sets up what it needs first, so any of them works in a fresh clone.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { useNodeModules } from "./packages.js";

const task = `${process.argv[2]}`;

// npm runs `prepare` for `pack` and for an install from git, but also for a plain install in a clone,
// which should stay quick. An install from git is told apart by the variable that npm sets for it.
const isPlainInstall =
  ["install", "ci"].includes(`${process.env.npm_command}`) && !process.env._PACOTE_NO_PREPARE_;
if (task === "prepare" && isPlainInstall) process.exit();

useNodeModules();
// The other scripts import packages, so they can be loaded only now.
const { run, Stop, say } = await import("./process.js");
const {
  installExtraTools,
  requireBuildTools,
  requireExtraTools,
  useBrowser,
  useEmscripten,
  useLinters,
  useOldFirefox,
} = await import("./tools.js");

const jobs = `${availableParallelism()}`;
/** @type {import("node:child_process").SpawnSyncOptions} */
const aloud = { stdio: "inherit" };

function compile() {
  requireBuildTools();
  const emcmake = join(useEmscripten(), "emcmake");
  say("Compiling the solver to WebAssembly. The first time, Emscripten builds its libraries: a few minutes");
  run(emcmake, ["cmake", "-S", ".", "-B", "build/wasm", "--log-level=WARNING"]);
  run("cmake", ["--build", "build/wasm", "-j", jobs]);
}

function build() {
  // .ci/run has built this folder already. A clone that a test installs from is another folder, and is built.
  if (process.env.GUOHEZU_BUILT === process.cwd()) return;
  compile();
  say("Bundling into dist/");
  run("vite", ["build", "--logLevel", "warn"]);
}

/**
 * @param {string} folder
 * @param {string[]} options
 */
function configureNative(folder = "build/native", options = []) {
  if (process.platform === "win32")
    throw new Stop("On Windows, test and lint in WSL: the native build needs sanitizers that MinGW lacks.");
  requireBuildTools();
  run("cmake", ["-S", ".", "-B", folder, "--log-level=WARNING", ...options]);
}

/** @type {Record<string, () => void | Promise<void>>} */
const tasks = {
  build,
  prepare: build,

  dev() {
    compile();
    run("vite", process.argv.slice(3), aloud);
  },

  start() {
    build();
    run("vite", ["preview", ...process.argv.slice(3)], aloud);
  },

  test() {
    configureNative();
    build();
    useBrowser();
    say("Testing the C++ under ASan and UBSan");
    run("cmake", ["--build", "build/native", "-j", jobs]);
    run("ctest", ["--test-dir", "build/native", "--output-on-failure", "-j", jobs], aloud);
    say("Testing the API, the command and the listings");
    run("vitest", ["run", "--config", "tests/vitest.config.js"], aloud);
    say("Testing the page and the element in Chromium");
    run("playwright", ["test", "--config", "tests/playwright.config.js", "--project", "browser"], aloud);
  },

  "setup:extra"() {
    installExtraTools();
  },

  "test:extra"() {
    requireExtraTools();
    build();
    useBrowser();
    useOldFirefox();
    run("vitest", ["run", "--config", "tests/extra/vitest.config.js"], aloud);
    run("playwright", ["test", "--config", "tests/playwright.config.js", "--project", "extra"], aloud);
  },

  async lint() {
    // clang-tidy cannot read GCC's precompiled headers, and they would hide a missing #include.
    configureNative("build/lint", ["-DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON"]);
    build();
    const { lint } = await import("./lint.js");
    await lint(useLinters(), useEmscripten());
  },

  async fuzz() {
    const { fuzz } = await import("./fuzz.js");
    fuzz(useLinters()("clang"), process.argv.slice(3));
  },

  bench() {
    build();
    const [part, ...options] = process.argv.slice(3);
    // These take options, and need no browser.
    if (part === "repairs" || part === "slips") {
      run(process.execPath, [`tests/bench/${part}.js`, ...options], aloud);
      return;
    }
    useBrowser();
    if (process.platform === "linux" && (part ?? "firefox") === "firefox") useOldFirefox();
    run(process.execPath, ["tests/bench/main.js", ...process.argv.slice(3)], aloud);
  },
};

try {
  await tasks[task]?.();
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
