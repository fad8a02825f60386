// A learner's program in the page, from the button to the last input.
import { readFileSync } from "node:fs";
import { edgeOnes, mended } from "../support/edge-ones.js";
import { launchChecking } from "./checking.js";
import { ms, percentile, report } from "./report.js";

const edits = 7;
/** Every fifth of the test programs that fail. */
const faulty = Object.entries(JSON.parse(readFileSync("tests/programs/expected.json", "utf8")))
  .filter(([, { gcc }]) => gcc !== "accepted" && gcc !== "undefined")
  .filter((_, place) => place % 5 === 0);

/** As a learner does. Playwright's `fill` has the browser insert line after line, in one long task. */
async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

/** Puts the program in, presses the button, and gives the time until `selector` holds `words`. */
async function judge(page, text, words, selector = ".summary") {
  await paste(page, text);
  return page.evaluate(
    ([words, selector]) =>
      new Promise((resolve, reject) => {
        const start = performance.now();
        const giveUp = () =>
          reject(new Error(`No "${words}" in: ${document.querySelector(".outcome").textContent}`));
        setTimeout(giveUp, 60_000);
        document.querySelector(".code-panel .primary").click();
        new MutationObserver((_, observer) => {
          if (!document.querySelector(selector)?.textContent.includes(words)) return;
          observer.disconnect();
          resolve(performance.now() - start);
        }).observe(document.querySelector(".outcome"), {
          subtree: true,
          childList: true,
          characterData: true,
        });
      }),
    [words, selector],
  );
}

const settings = {
  viewport: { width: 1366, height: 768 },
  locale: "zh-CN",
  permissions: ["clipboard-write"],
};
const restOf = (page) => page.getByRole("button", { name: "打开文件" }).waitFor({ timeout: 120_000 });

/** The times until the board has the learner's table, and until the search for patches is over. */
async function explain(page, text) {
  await paste(page, text);
  return page.evaluate(async () => {
    const start = performance.now();
    const until = async (isSo) => {
      do await new Promise(requestAnimationFrame);
      while (!isSo() && performance.now() - start < 60_000);
      return performance.now() - start;
    };
    const work = () => document.querySelector(".actions [role=status]").textContent;
    document.querySelector(".code-panel .primary").click();
    // The table comes with the observation, after which the work is scoring.
    const cell = await until(() => !/编译|测试|怎么算/.test(work()));
    return { cell, patches: await until(() => !/算分|改法/.test(work())) };
  });
}

/** Faulty programs stray, so this needs a browser that checks each access. */
export async function benchFinding(_, server) {
  const browser = await launchChecking();
  const page = await browser.newPage(settings);
  await page.goto(`${server.url}dist/site/`);
  await page.getByRole("button", { name: "写程序 · 找错" }).click();
  await judge(page, edgeOnes, "行", ".fault");
  const waits = [];
  for (const [name] of faulty) {
    await restOf(page);
    waits.push(await explain(page, readFileSync(`tests/programs/${name}`, "utf8")));
  }
  const [[cell, longestCell], [patches, longestPatches]] = ["cell", "patches"].map((what) =>
    [0.5, 1].map((share) =>
      percentile(
        waits.map((wait) => wait[what]),
        share,
      ),
    ),
  );
  report(
    `from an edit to its first wrong cell, median of ${waits.length} programs`,
    ms(cell),
    "2000 ms",
    cell <= 2000,
  );
  report("the longest of those", ms(longestCell));
  report("from an edit to its patches, median of the same", ms(patches));
  report("the longest of those", ms(longestPatches));
  await browser.close();
}

export async function benchCode(browser, server) {
  const page = await browser.newPage(settings);
  const rest = () => restOf(page);
  const tasks = [];
  await page.exposeFunction("noteTask", (duration) => tasks.push(duration));
  const watchTasks = () =>
    page.evaluate(() =>
      new PerformanceObserver((list) => {
        for (const { duration } of list.getEntries()) window.noteTask(duration);
      }).observe({ type: "longtask" }),
    );

  await page.goto(`${server.url}dist/site/`);
  await page.locator(".legend li").first().waitFor();
  await watchTasks();
  await page.getByRole("button", { name: "写程序 · 找错" }).click();
  report("first verdict, with the download from this machine", ms(await judge(page, edgeOnes, "WA")));
  await rest();

  await page.reload();
  await page.locator(".cm-content").waitFor();
  await watchTasks();
  const first = await judge(page, edgeOnes, "WA");
  report("first verdict, with the compiler kept", ms(first), "10000 ms", first <= 10_000);

  const times = [];
  for (let edit = 0; edit < edits; edit++) {
    await rest();
    times.push(await judge(page, `${edgeOnes}int unused${edit};\n`, "WA"));
  }
  const median = percentile(times, 0.5);
  report(`from an edit to the quick verdict, median of ${edits}`, ms(median), "2500 ms", median <= 2500);

  await rest();
  const all = await judge(page, mended, "176,400");
  report("from an edit to the verdict on all inputs, in the page", ms(all), "15000 ms", all <= 15_000);

  await rest();
  await page.getByRole("button", { name: "数字三角形" }).click();
  const scored = await judge(
    page,
    readFileSync("tests/bench/baseline/triangle.cpp", "utf8"),
    "100",
    ".score",
  );
  report(
    "from a program that reads a triangle with cin to its score, 1,000 rows included",
    ms(scored),
    "10000 ms",
    scored <= 10_000,
  );
  await rest();

  // Chromium reports only the tasks of 50 ms or more.
  const longest = Math.max(0, ...tasks);
  report(
    "longest task on the main thread meanwhile",
    longest ? ms(longest) : "under 50 ms",
    "100 ms",
    longest <= 100,
  );
  await page.close();
}
