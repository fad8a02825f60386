// What the build puts in dist/site/code.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { files as published } from "../../../package.json";

const folder = "dist/site/code";
const read = (name) => readFileSync(join(folder, name), "utf8");

test("it is under 25 MB as it lies", () => {
  const sizes = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(25e6);
});

test("the manifest names every file, by a name that changes with its content", () => {
  const { compiler, scripts, small } = JSON.parse(/id="manifest".*?>(.*?)</.exec(read("../index.html"))[1]);
  const names = [
    ...Object.values(scripts),
    ...Object.values(compiler).flatMap((parts) => parts.map(({ name }) => name)),
  ];
  expect(readdirSync(folder).sort()).toEqual([...names, "licences.txt"].sort());
  const sized = [...small, ...Object.values(compiler).flat()];
  expect(Object.fromEntries(sized.map(({ name, size }) => [name, size]))).toEqual(
    Object.fromEntries(readdirSync(folder).map((name) => [name, statSync(join(folder, name)).size])),
  );
  expect(names.filter((name) => !/[\w-]{8}\.(js|bin)$/.test(name))).toEqual([]);
});

test("each work in it has its licence", () => {
  const licences = read("licences.txt");
  for (const name of ["llvm.txt", "musl.txt", "cloudlibc.txt", "emscripten.txt", "xz-decompress.txt"])
    expect(licences).toContain(`===== ${name} =====`);
  const texts = [
    licences,
    ...readdirSync(folder)
      .filter((name) => name.endsWith(".js"))
      .map(read),
  ].join();
  for (const words of [
    "LLVM Exceptions",
    "musl",
    "Nuxi",
    "browser_wasi_shim",
    "@codemirror/view",
    "Marijn Haverbeke",
    "Gildas Lormeau",
  ])
    expect(texts.includes(words), words).toBe(true);
});

test("none of it is in the page, the element or the npm package", () => {
  for (const file of ["dist/site/index.html", "dist/site/guohezu.js"])
    expect(readFileSync(file, "utf8")).not.toMatch(/cm-editor|wasm-ld|GIF89a|批改完了/);
  expect(published.filter((path) => `${folder}/`.startsWith(path) || path.startsWith(folder))).toEqual([]);
});
