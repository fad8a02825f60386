// `npm run bench`, or one part of it, as in `npm run bench -- page`.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { serve } from "../support/server.js";
import { benchClock } from "./clock.js";
import { benchCode, benchFinding } from "./code.js";
import { benchFirefox } from "./firefox.js";
import { benchMarking } from "./marking.js";
import { benchOffline, benchOpening, benchPage } from "./page.js";
import { benchProblems } from "./problems.js";
import { benchPrograms } from "./programs.js";
import { benchSlips } from "./slips.js";
import { benchSolver } from "./solver.js";

const browser = await chromium.launch({ executablePath: process.env.GUOHEZU_BROWSER });
const server = await serve(".");
console.log(
  `Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}\n\n| Work | Figure | Target | |\n|---|---|---|---|`,
);
try {
  for (const [name, bench] of Object.entries({
    opening: benchOpening,
    offline: benchOffline,
    page: benchPage,
    solver: benchSolver,
    problems: benchProblems,
    programs: benchPrograms,
    clock: benchClock,
    code: benchCode,
    finding: benchFinding,
    firefox: benchFirefox,
    marking: benchMarking,
    slips: () => benchSlips(),
  })) {
    if ((process.argv[2] ?? name) === name) await bench(browser, server);
  }
} finally {
  await browser.close();
  server.close();
}
