// Compiling and running programs, the guohezu command among them.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";

export const cli = resolve("dist/package/cli.js");
const programs = resolve("build/programs");

export function guohezu(args, input = "", options = {}) {
  const env = { ...process.env, LC_ALL: "C", ...options.env };
  return spawnSync(process.execPath, [cli, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
    env,
  });
}

export function compile(source, flags = []) {
  mkdirSync(programs, { recursive: true });
  const program = join(mkdtempSync(join(programs, "c")), basename(source, ".cpp"));
  execFileSync(process.env.CXX ?? "c++", [...flags, source, "-o", program]);
  return program;
}

/** Runs `use` with a new folder outside the checkout, holding `files`. */
export async function inScratch(files, use) {
  const folder = mkdtempSync(join(tmpdir(), "guohezu-test-"));
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(join(folder, name, ".."), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
