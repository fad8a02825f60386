// Running programs, and finding them.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, join } from "node:path";

const isWindows = process.platform === "win32";

/** A failure that needs no stack trace. */
export class Stop extends Error {}

/**
 * @param {string} name
 * @returns {string | undefined} Its full path, if it is on PATH.
 */
export function which(name) {
  const endings = isWindows ? [".exe", ".cmd", ".bat"] : [""];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/**
 * Runs a program to its end. Its output goes to stderr, which leaves stdout to `npm pack`.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string} What it printed, if `options` captures that.
 */
export function run(program, args, options = {}) {
  const path = which(program) ?? program;
  // Windows runs a batch file only through a shell.
  const shell = /\.(cmd|bat)$/.test(path);
  /** @type {(word: string) => string} */
  const quoted = (word) => (shell ? `"${word}"` : word);
  const { status, error, stdout } = spawnSync(quoted(path), args.map(quoted), {
    stdio: ["ignore", 2, 2],
    shell,
    ...options,
  });
  if (error) throw new Stop(`Cannot run ${program}: ${error.message}`);
  if (status !== 0) throw new Stop(`Failed: ${program} ${args.slice(0, 6).join(" ")}`);
  return `${stdout ?? ""}`;
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string} What it printed, or "" if it is missing or failed.
 */
export function outputOf(program, args) {
  try {
    return run(program, args, { stdio: "pipe" });
  } catch {
    return "";
  }
}

/** @param {string} message */
export function say(message) {
  console.error(`\n» ${message}`);
}
