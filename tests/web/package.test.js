import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import manifest from "../../custom-elements.json";
import { attributeNames } from "../../web/element/attributes.ts";

const gzipped = (file) => gzipSync(readFileSync(file)).length;

test("the page is under 220 KB gzipped, and guohezu.js under 110", () => {
  expect(gzipped("dist/site/index.html")).toBeLessThan(220_000);
  expect(gzipped("dist/site/guohezu.js")).toBeLessThan(110_000);
});

test("each file that bundles Lit or zip.js carries its notice", () => {
  for (const [file, holder] of [
    ["site/index.html", "Google LLC"],
    ["site/guohezu.js", "Google LLC"],
    ["package/cli.js", "Gildas Lormeau"],
  ])
    expect(readFileSync(`dist/${file}`, "utf8")).toMatch(
      new RegExp(`${holder}.{0,40}\\s+Redistribution and use`, "s"),
    );
});

test("each file that holds one of our modules carries Emscripten's notice", () => {
  const files = [
    "index.html",
    "guohezu.js",
    "guohezu-scalar-solver.js",
    "../package/index.js",
    "../package/cli.js",
  ];
  for (const file of files)
    expect(readFileSync(`dist/site/${file}`, "utf8"), file).toMatch(
      /Emscripten authors.{0,99}Permission is hereby/s,
    );
});

test("guohezu.js is ASCII, has the wasm and its glue once, and has none of the page's panels", () => {
  const script = readFileSync("dist/site/guohezu.js", "utf8");
  expect(/^[\t\n -~]+$/.test(script)).toBe(true);
  expect(script.match(/H4sIA/g)).toHaveLength(1);
  expect(script.match(/\.instantiateWasm\)/g)).toHaveLength(1);
  expect(script.includes("What did the judge say")).toBe(false);
});

test("the element imports on a server with no DOM, and exports nothing", () => {
  const code = 'console.log(Object.keys(await import("./dist/package/element.js")).length, typeof document)';
  expect(
    execFileSync(process.execPath, ["--input-type=module", "-e", code], {
      encoding: "utf8",
      env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: "0" },
    }),
  ).toBe("0 undefined\n");
});

test("the manifest lists the element's attributes and events", () => {
  const [{ attributes, events }] = manifest.modules[0].declarations;
  expect(attributes.map(({ name }) => name)).toEqual(attributeNames);
  expect(events.map(({ name }) => name)).toEqual(["count", "error"]);
});

test("the lock file names no download address", () => {
  expect(readFileSync("package-lock.json", "utf8").includes('"resolved"')).toBe(false);
});
