// `npm run dev`.
import { spawn } from "node:child_process";
import { statSync, utimesSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { entries } from "../../web/page/fetched/manifest.ts";
import { download, press } from "../browser/fixtures.js";
import { edgeOnes, faultyLine } from "../support/edge-ones.js";
import { serve } from "../support/server.js";

const slowly = { timeout: 300_000 };
const modules = ["solver", "solver-scalar", "figure", "figure-scalar", "trace"];
const builtAt = (name) => statSync(`build/wasm/${name}.wasm`).mtimeMs;

test("the development server serves every part from its source, and builds every module again", async ({
  page,
  context,
}) => {
  const spare = await serve(".");
  spare.close();
  const { hostname, port } = new URL(spare.origin);
  const options = ["--host", hostname, "--port", port, "--strictPort"];
  const server = spawn("npm", ["run", "dev", "--", ...options], { detached: true, stdio: "ignore" });
  const asked = [];
  context.on("request", (request) => asked.push(new URL(request.url()).pathname));
  try {
    await expect(() => fetch(spare.origin)).toPass(slowly);
    await page.goto(`${spare.origin}/learn/`);
    await expect(page.locator(".legend li").first()).toBeVisible(slowly);

    await page.goto(spare.origin);
    await press(page, "给教练");
    await expect(page.getByRole("button", { name: "选择文件夹" })).toBeVisible(slowly);
    await press(page, "写程序 · 找错");
    await page.locator(".cm-content").fill(edgeOnes);
    await press(page, "评测");
    await expect(page.locator(".fault")).toContainText(`第 ${faultyLine} 行：`, slowly);
    for (const name of ["分享 · 下载", "图片", "动图"]) await press(page, name);
    await download(page, "下载 GIF");
    const sources = [...Object.values({ ...entries.parts, ...entries.workers }), "web/element/define.ts"];
    expect(asked).toEqual(
      expect.arrayContaining([...sources, "build/wasm/trace.wasm"].map((path) => `/${path}`)),
    );

    const now = new Date();
    const reloaded = page.waitForEvent("load", slowly);
    utimesSync("wasm/bindings/runtime.cpp", now, now);
    await reloaded;
    expect(modules.filter((name) => builtAt(name) > now)).toEqual(modules);
  } finally {
    process.kill(-server.pid, "SIGTERM");
  }
});
