// What the tests of real hosts share.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cellsOf, count, drag, expect } from "../browser/fixtures.js";
import { serve } from "../support/server.js";

/** The code blocks under a heading of docs/embedding.md. */
export function snippets(heading) {
  const section = readFileSync("docs/embedding.md", "utf8")
    .split("\n## ")
    .find((text) => text.startsWith(heading));
  return [...section.matchAll(/```\w+\n(.*?)```/gs)].map((match) => match[1]);
}

/** As from a user's own terminal: nothing of the npm run that started the tests is passed on. */
export function runIn(cwd, program, args, input) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|FORCE_COLOR)/.test(name)),
  );
  return execFileSync(program, args, { cwd, input, env, encoding: "utf8", stdio: "pipe" });
}

export function install(cwd, ...packages) {
  runIn(cwd, "npm", ["install", "--no-audit", "--no-fund", ...packages]);
}

export async function visiting(page, folder, visit, path = "") {
  const server = await serve(folder);
  try {
    await page.goto(server.url + path);
    await visit();
  } finally {
    server.close();
  }
}

/** The figure of the docs' snippets counts, and its horse can be dragged. */
export async function expectLiveFigure(page, scope = page) {
  await expect(count(scope)).toHaveText("1617");
  await scope.locator(".stage").scrollIntoViewIfNeeded();
  const at = await cellsOf(scope, [8, 6, 0, 4]);
  await drag(page, at(0, 4), at(1, 2));
  await expect(count(scope)).toHaveText("0");
}
