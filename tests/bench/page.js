// The page and the element, as a reader meets them.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { saveOffline } from "../support/offline.js";
import { inScratch } from "../support/programs.js";
import { floorPage } from "./floor.js";
import { ms, percentile, report, times } from "./report.js";

async function newPage(browser, slowdown = 1) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "zh-CN" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(() => {
    window.counted = [];
    addEventListener("count", () => window.counted.push(performance.now()));
    const context = CanvasRenderingContext2D.prototype;
    const { fillText } = context;
    context.fillText = function first(...args) {
      context.fillText = fillText;
      requestAnimationFrame(() => setTimeout(() => Object.assign(window, { lettered: performance.now() })));
      fillText.apply(this, args);
    };
  });
  return { page, session };
}

const counted = (page, amount = 1) => page.waitForFunction((n) => window.counted.length >= n, amount);

/** From the pointer's event to the last call on the canvas, and then on through layout to the pixels. */
async function dragging(browser, site, side) {
  const { page } = await newPage(browser, 4);
  await page.goto(`${site}index.html#target=${side},${side}&horses=${side / 2},${side / 2}`);
  await counted(page);
  await page.waitForTimeout(500);
  const canvas = page.locator(".stage canvas");
  await canvas.evaluate((element) => {
    window.moves = [];
    let start;
    addEventListener(
      "pointermove",
      () => {
        start = performance.now();
      },
      true,
    );
    addEventListener("pointermove", () => {
      if (!(window.counted.at(-1) > start)) return;
      const drawn = performance.now() - start;
      element.getBoundingClientRect();
      element.getContext("2d").getImageData(0, 0, 1, 1);
      window.moves.push([drawn, performance.now() - start]);
    });
  });
  const { x, y, width, height } = await canvas.boundingBox();
  const [left, top] = [x + width / 2 + 10, y + height / 2 + 9];
  await page.mouse.move(left, top);
  await page.mouse.down();
  for (let i = 0; i < 200; i++)
    await page.mouse.move(left + 200 * Math.cos(i / 3), top + 200 * Math.sin(i / 3));
  const moves = await page.evaluate(() => window.moves);
  if (moves.length < 190) throw new Error("the horse was not dragged");
  const [drawn, pixels] = [0, 1].map((i) =>
    percentile(
      moves.map((move) => move[i]),
      0.95,
    ),
  );
  report(`pointer move to drawn board, ${side} × ${side}, p95, CPU ÷ 4`, ms(drawn));
  report("the same, with layout and the pixels rasterised on that thread", ms(pixels));
  for (let i = 0; i < 20; i++) {
    await page.waitForTimeout(300);
    await page.mouse.move(left + 200 * Math.cos(i), top + 200 * Math.sin(i));
  }
  const rested = await page.evaluate(() => window.moves.slice(-20).map(([time]) => time));
  report("the same for a move after a rest, which is never a draft", ms(percentile(rested, 0.95)));
  await page.close();
}

async function hovering(browser, site) {
  const { page } = await newPage(browser);
  await page.goto(`${site}index.html#target=200,200&horses=9,9&view=through`);
  await counted(page);
  await page.evaluate(() => {
    window.moves = [];
    let start;
    addEventListener(
      "pointermove",
      () => {
        start = performance.now();
      },
      true,
    );
    addEventListener("pointermove", () => window.moves.push(performance.now() - start));
  });
  const { x, y, width, height } = await page.locator(".stage canvas").boundingBox();
  for (let i = 0; i < 100; i++)
    await page.mouse.move(x + width / 2 + 200 * Math.cos(i), y + height / 2 + 200 * Math.sin(i));
  report("hovering on 200 × 200, p95", ms(percentile(await page.evaluate(() => window.moves), 0.95)));
  await page.close();
}

async function animating(browser, site) {
  const { page } = await newPage(browser);
  await page.goto(`${site}index.html#lesson=pull`);
  for (const name of ["分享 · 下载", "图片", "动图"]) await page.getByRole("button", { name }).click();
  const button = page.getByRole("button", { name: "下载 GIF" });
  await button.waitFor();
  const start = performance.now();
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const time = performance.now() - start;
  const { size } = statSync(await file.path());
  report(
    "a GIF of the sample's 49 steps, with the program",
    `${ms(time)}, ${Math.round(size / 1000)} KB`,
    "5000 ms, 1000 KB",
    time <= 5000 && size <= 1e6,
  );
  await page.close();
}

/** For each address, the median of nine fresh loads. They take turns, so all meet the same noise. `read` gives the moments of one load. */
async function loadTimes(browser, urls, slowdown, read) {
  const loads = urls.map(() => []);
  for (let round = 0; round < 9; round++) {
    for (const [index, url] of urls.entries()) {
      const { page } = await newPage(browser, slowdown);
      await page.goto(url);
      loads[index].push(await read(page));
      await page.close();
    }
  }
  return loads.map((some) =>
    some[0].map((_, moment) =>
      percentile(
        some.map((load) => load[moment]),
        0.5,
      ),
    ),
  );
}

export async function benchOpening(browser, server) {
  const urls = [`${server.url}dist/site/`, server.add(floorPage())];
  const [ours, floor] = await loadTimes(browser, urls, 4, async (page) => {
    await page.waitForFunction(() => window.lettered);
    return page.evaluate(() => [window.counted[0], window.lettered]);
  });
  const against = (moment) =>
    `${ms(ours[moment])} and ${ms(floor[moment])}: ${times(ours[moment] / floor[moment])}`;
  report(
    "first count after opening, against a bare page, CPU ÷ 4",
    against(0),
    "1.7×",
    ours[0] <= 1.7 * floor[0],
  );
  report("the same, to the frame after the first lettering", against(1), "2×", ours[1] <= 2 * floor[1]);
}

export function benchOffline(browser, server) {
  return inScratch({}, async (folder) => {
    const { page } = await newPage(browser);
    const urls = [];
    for (const name of ["guohezu-full.html", "guohezu.html"])
      urls.push(
        `${pathToFileURL(await saveOffline(page, `${server.url}dist/site/`, name, join(folder, name)))}`,
      );
    await page.close();
    // The page is laid out once, with its count in it. Its event waits until the whole file has been read.
    const [full, small] = await loadTimes(browser, urls, 1, async (page) => {
      await page.waitForFunction(() => window.lettered && window.counted.length > 0);
      return page.evaluate(() => [window.lettered, window.counted[0]]);
    });
    const megabytes = Math.round(statSync(new URL(urls[0])).size / 1e6);
    report(
      `first frame with its count, from a disk: the full file of ${megabytes} MB against the small`,
      `${ms(full[0])} and ${ms(small[0])}: ${times(full[0] / small[0])}`,
      "1.5×",
      full[0] <= 1.5 * small[0],
    );
    report("the full file read to its end", ms(full[1]));
  });
}

async function embedding(browser, server, site) {
  // Ready is the frame after the last figure has its count. Those in view are drawn by then.
  const ready =
    "<script>addEventListener('count', () => requestAnimationFrame(() => setTimeout(() => (window.ready = performance.now()))))</script>";
  const urls = [1, 20].map((amount) =>
    server.add(
      `<!doctype html>${ready}<script src="${site}guohezu.js"></script><body style="width: 700px">${"<guohezu-board></guohezu-board>".repeat(amount)}`,
    ),
  );
  const [[one], [twenty]] = await loadTimes(browser, urls, 1, async (page) => {
    await counted(page, await page.locator("guohezu-board").count());
    await page.waitForTimeout(300);
    return page.evaluate(() => [window.ready]);
  });
  report(
    "twenty figures against one",
    `${ms(twenty)} and ${ms(one)}: ${times(twenty / one)}`,
    "2×",
    twenty <= 2 * one,
  );
}

async function longWork(browser, site) {
  const { page } = await newPage(browser);
  await page.goto(`${site}index.html`);
  await counted(page);
  await page.getByText("更多").click();
  await page.evaluate(() => {
    window.longTasks = [];
    new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: "longtask" });
  });
  for (const [index, [n, target]] of [[1e6, 150], [1e7]].entries()) {
    // Nobody types four such numbers in under half a second.
    await page.locator("#input").click();
    await page.waitForTimeout(500);
    await page.keyboard.press("Control+A");
    const start = await page.evaluate(() => performance.now());
    await page.keyboard.insertText(`${n} ${n} ${n / 2} ${n / 2}`);
    await counted(page, index + 2);
    const time = (await page.evaluate(() => window.counted.at(-1))) - start;
    report(`typing ${n} × ${n} to its count`, ms(time), target && `${target} ms`, target && time <= target);
  }
  await page.getByRole("button", { name: "网格" }).click();
  const rows = Array.from({ length: 2000 }, (_, x) =>
    Array.from({ length: 2000 }, (_, y) => ((x * 7 + y * y) % 11 === 5 ? "#" : ".")).join(""),
  );
  const file = "build/bench-grid.txt";
  writeFileSync(file, `2000\n${rows.join("\n")}`);
  await page.locator("input[type=file]").setInputFiles(file);
  await counted(page, 4);
  await page.waitForTimeout(500);
  const tasks = await page.evaluate(() => window.longTasks);
  report(
    "main-thread tasks over 50 ms in those, and in opening a 2000 × 2000 grid",
    tasks.map(ms).join(", ") || "none",
    "none",
    tasks.length === 0,
  );
  await page.close();
}

async function leaking(browser, server, site) {
  const { page, session } = await newPage(browser);
  await page.goto(server.add(`<script src="${site}guohezu.js"></script><body style="width: 300px">`));
  const heapAfterCycles = async () => {
    await page.evaluate(async () => {
      for (let i = 0; i < 1000; i++) {
        document.body.innerHTML = "<guohezu-board></guohezu-board>";
        await new Promise((resume) => setTimeout(resume));
      }
      document.body.innerHTML = "";
      window.counted = [];
    });
    for (let i = 0; i < 3; i++) await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).usedSize;
  };
  const warm = await heapAfterCycles();
  report(
    "heap growth over a second 1,000 figures added and removed",
    `${Math.round(((await heapAfterCycles()) - warm) / 1000)} KB`,
  );
  await page.close();
}

export async function benchPage(browser, server) {
  const site = `${server.url}dist/site/`;
  for (const [file, goal] of [
    ["index.html", 220],
    ["guohezu.js", 110],
  ]) {
    const size = gzipSync(readFileSync(`dist/site/${file}`)).length / 1000;
    report(`${file}, gzipped`, `${size.toFixed(1)} KB`, `${goal} KB`, size <= goal);
  }
  await dragging(browser, site, 20);
  await dragging(browser, site, 100);
  await hovering(browser, site);
  await animating(browser, site);
  await embedding(browser, server, site);
  await longWork(browser, site);
  await leaking(browser, server, site);
}
