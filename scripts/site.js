// The files that stand beside index.html. A build writes them, and the development server makes them as they are asked for.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { makeFetched } from "./fetched.js";
import { emscriptenNotice } from "./notices.js";
import { glueExpression, packed } from "./solver-plugins.js";
import { tutorialFiles } from "./tutorial.js";

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/**
 * A module without SIMD as a classic script, which even a page opened from a file may load.
 * @param {string} name
 * @returns {Promise<string>}
 */
async function scalarScript(name) {
  const file = `build/wasm/${name}-scalar`;
  return [
    `document.currentScript.packed = "${await packed(`${file}.wasm`)}";`,
    `document.currentScript.create = ${await glueExpression(`${file}.js`)}`,
    emscriptenNotice,
  ].join("\n");
}

/**
 * @param {import("./fetched.js").Folder} code
 * @returns {Map<string, () => string | Uint8Array | Promise<string>>} By their paths in the site.
 */
function siteFiles(code) {
  const files = new Map();
  for (const [name, content] of code) files.set(`code/${name}`, () => content);
  for (const [name, make] of tutorialFiles()) files.set(`learn/${name}`, make);
  for (const name of ["solver", "figure"]) files.set(`guohezu-scalar-${name}.js`, () => scalarScript(name));
  return files;
}

/**
 * @param {string[]} target The oldest browsers.
 * @returns {import("vite").Plugin}
 */
export function site(target) {
  /** @type {Awaited<ReturnType<typeof makeFetched>> | undefined} */
  let fetched;
  return {
    name: "site",
    applyToEnvironment: ({ name }) => name === "client",

    // The compiler is made anew with each page, since its header has sources too.
    async transformIndexHtml(_, { server }) {
      fetched = await makeFetched(server ? undefined : target);
      const children = JSON.stringify(fetched.manifest);
      return [
        { tag: "script", attrs: { id: "manifest", type: "application/json" }, children, injectTo: "head" },
      ];
    },

    async writeBundle({ dir = "" }) {
      for (const [path, make] of siteFiles(fetched?.folder ?? new Map())) {
        mkdirSync(dirname(join(dir, path)), { recursive: true });
        writeFileSync(join(dir, path), await make());
      }
    },

    configureServer({ middlewares }) {
      middlewares.use(async ({ url = "" }, response, next) => {
        const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html").slice(1);
        const files = siteFiles(fetched?.folder ?? new Map());
        const make = files.set("guohezu.js", () => 'import("/web/element/define.ts");').get(path);
        if (!make) return next();
        response.writeHead(200, { "content-type": types[extname(path)] ?? "text/plain" }).end(await make());
      });
    },
  };
}
