// A script may travel alone, so it ends with the licence of each package that is bundled into it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @type {Record<string, string>} Where the file that we keep has another name than the package. */
const keptFiles = { "@yowasp/clang": "llvm" };

/**
 * For a work that has no file of its own to take it from.
 * @param {string} name
 * @returns {{ name: string, text: string }}
 */
function keptLicence(name) {
  return { name, text: readFileSync(`web/page/fetched/licences/${name}.txt`, "utf8").trim() };
}

/**
 * @param {string} folder A package's.
 * @returns {{ name: string, text: string }}
 */
function licenceOf(folder) {
  const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return file
    ? { name, text: readFileSync(join(folder, file), "utf8").trim() }
    : { ...keptLicence(keptFiles[name] ?? name), name };
}

/**
 * @param {string[]} names
 * @param {string} text
 * @returns {string}
 */
function notice(names, text) {
  return `\n/*! ${names.join(", ")}\n\n${text.replaceAll("*/", "* /")}\n*/`;
}

/** For a script that holds one of our WebAssembly modules. */
export const emscriptenNotice = notice(["Emscripten"], keptLicence("emscripten").text);

/** @type {import("vite").Plugin} */
export const withNotices = {
  name: "with-notices",
  generateBundle: {
    order: "pre",
    handler(_, files) {
      for (const file of Object.values(files)) {
        if (file.type !== "chunk") continue;
        const folders = file.moduleIds.flatMap(
          (id) => /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
        );
        const licences = [...new Set(folders)].sort().map(licenceOf);
        for (const text of new Set(licences.map((licence) => licence.text))) {
          const names = licences.filter((licence) => licence.text === text).map(({ name }) => name);
          file.code += notice(names, text);
        }
        if (file.moduleIds.some((id) => /\/build\/wasm\/\w+\.js$/.test(id))) file.code += emscriptenNotice;
      }
    },
  },
};
