// The first verdict in Firefox 115, against the same in Chromium. Each browser is started afresh with the compiler kept.
import { chromium } from "@playwright/test";
import { inFirefox } from "../support/firefox.js";
import { inScratch } from "../support/programs.js";
import { ms, report, times } from "./report.js";

const harness = `<!doctype html><html lang="en">
  <iframe src="/dist/site/?lang=en" width="1100" height="700"></iframe>
  <script type="module" src="/tests/bench/first-verdict.js"></script>`;

async function inChromium(profile, url) {
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.GUOHEZU_BROWSER,
  });
  const page = await browser.newPage();
  const [request] = await Promise.all([page.waitForRequest(/\/result/, { timeout: 0 }), page.goto(url)]);
  await browser.close();
  return new URL(request.url()).searchParams.get("result");
}

const secondVisit = (visit) =>
  inScratch({}, async (profile) => {
    await visit(profile);
    const result = await visit(profile);
    if (!result.startsWith("{")) throw new Error(result);
    return JSON.parse(result);
  });

export async function benchFirefox(_browser, server) {
  if (!process.env.GUOHEZU_OLD_FIREFOX) return report("Firefox 115", "needs GUOHEZU_OLD_FIREFOX");
  const url = server.add(harness);
  const floor = await secondVisit((profile) => inChromium(profile, url));
  const ours = await secondVisit((profile) =>
    inFirefox(process.env.GUOHEZU_OLD_FIREFOX, profile, server, url),
  );
  const against = (what) => `${ms(ours[what])} and ${ms(floor[what])}: ${times(ours[what] / floor[what])}`;
  report(
    "first verdict with the compiler kept, Firefox 115 against Chromium",
    against("verdict"),
    "4×",
    ours.verdict <= 4 * floor.verdict,
  );
  report("the same, to the first wrong cell", against("cell"));
  report("the same, to the patch", against("patch"));
  report("a reload just then, to the board", against("reload"));
}
