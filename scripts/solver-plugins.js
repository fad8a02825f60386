// What Vite needs to know about the compiled solver.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @returns {import("vite").Plugin[]} */
export function solverPlugins() {
  return [
    {
      name: "packed-file",
      enforce: "pre",
      load(id) {
        if (!id.endsWith("?packed")) return null;
        const gzipped = gzipSync(readFileSync(id.replace("?packed", "")), { level: 9 });
        return `export default "${gzipped.toString("base64")}";`;
      },
    },
    {
      // The glue is always handed the module. Left in, its search for the file would make Vite
      // inline another copy, and the glue would fetch that, which a strict CSP blocks.
      name: "glue-without-urls",
      enforce: "pre",
      transform(code, id) {
        if (!id.endsWith("/wasm/solver.js")) return null;
        return code
          .replace(/new URL\(["']solver\.wasm["'], ?import\.meta\.url\)\.href/, '"solver.wasm"')
          .replaceAll("import.meta.url", '""');
      },
    },
  ];
}
