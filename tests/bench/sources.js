// Gives a benchmark the product's own modules, which import TypeScript and WebAssembly as only Vite can.
import { createServer } from "vite";
import { solverPlugins } from "../../scripts/solver-plugins.js";

/** `use` gets a function from a path in the checkout to its module. */
export async function withSources(use) {
  const vite = await createServer({
    configFile: false,
    plugins: solverPlugins(),
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    return await use((path) => vite.ssrLoadModule(`/${path}`));
  } finally {
    await vite.close();
  }
}
