// Debian's Firefox and WebKitGTK, and Firefox 115, the last that Windows 7 runs.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { edgeOnes, faultyLine, mended } from "../support/edge-ones.js";
import { inFirefox, resultOf } from "../support/firefox.js";
import { saveOffline } from "../support/offline.js";
import { inScratch } from "../support/programs.js";
import { serve } from "../support/server.js";
import { useFullFile } from "./from-disk.js";
import { inside, until } from "./reporting.js";

const smokePages = {
  "the page and the tag": `<!doctype html><html lang="en"><script src="/dist/site/guohezu.js"></script>
    <guohezu-board lesson="pull" step="7"></guohezu-board>
    <iframe src="/dist/site/" width="1100" height="700"></iframe>
    <script type="module" src="/tests/extra/smoke.js"></script>`,
  "a learner's program": `<!doctype html><html lang="en">
    <iframe src="/dist/site/?lang=en" width="1100" height="700"></iframe>
    <script type="module" src="/tests/extra/code.js"></script>`,
};

/** As Python's server on some Windows PCs, it calls the site's scripts plain text. */
function send(response, bytes, path) {
  if (/^\/dist\/.*\.js$/.test(path)) response.setHeader("content-type", "text/plain");
  response.end(bytes);
}

async function smokeTest(smokePage, run) {
  const server = await serve(".", "/", send);
  try {
    expect(await run(server, server.add(smokePage))).toBe("ok");
  } finally {
    server.close();
  }
}

const firefoxes = { Firefox: "firefox-esr", "Firefox 115": process.env.GUOHEZU_OLD_FIREFOX };

for (const [what, smokePage] of Object.entries(smokePages)) {
  for (const [name, program] of Object.entries(firefoxes)) {
    test(`${name} runs ${what}, over plain http`, () =>
      inScratch({}, (profile) =>
        smokeTest(smokePage, (server, url) => inFirefox(program, profile, server, url)),
      ));
  }

  test(`WebKitGTK runs ${what}`, async () => {
    const spare = await serve(".");
    spare.close();
    const command = async (path, body) =>
      (await fetch(`${spare.origin}/session${path}`, { method: "POST", body: JSON.stringify(body) })).json();
    const driver = ["xvfb-run", "-a", "WebKitWebDriver", `--port=${new URL(spare.origin).port}`];
    await smokeTest(smokePage, (server, url) =>
      resultOf(server, driver, async () => {
        await expect(() => fetch(`${spare.origin}/status`)).toPass({ timeout: 30_000 });
        const { value } = await command("", { capabilities: {} });
        expect(value).toHaveProperty("sessionId");
        await command(`/${value.sessionId}/url`, { url });
      }),
    );
  });
}

for (const [name, program] of Object.entries(firefoxes)) {
  test(`${name} judges and marks in the full offline file, with nothing to fetch from`, ({ page }) =>
    inScratch({ "empty/none": "" }, async (folder) => {
      const site = await serve("dist/site");
      const file = await saveOffline(page, site.url, "guohezu-full.html", join(folder, "full.html"));
      site.close();
      const programs = JSON.stringify({ edgeOnes, faultyLine, mended });
      appendFileSync(
        file,
        `<script>(${useFullFile})({ until: ${until}, inside: ${inside} }, ${programs}).catch(String)
          .then((result) => fetch("http://lab.test/result?" + new URLSearchParams({ result }), { mode: "no-cors" }))</script>`,
      );
      // As Firefox's proxy, it has no file to give.
      const server = await serve(join(folder, "empty"));
      try {
        expect(await inFirefox(program, folder, server, `${pathToFileURL(file)}?lang=en`)).toBe("ok");
      } finally {
        server.close();
      }
    }));
}
