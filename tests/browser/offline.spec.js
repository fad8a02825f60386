// The full offline file, from a disk and with the network off.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { edgeOnes, faultyLine, mended } from "../support/edge-ones.js";
import { inScratch } from "../support/programs.js";
import { count, download, dropFromDisk, expect, press, share, test } from "./fixtures.js";

const slowly = { timeout: 120_000 };
const save = "下载 guohezu-full.html";
const dialog = (page) => page.locator("dialog");

async function openFromDisk(page, folder, name, content) {
  writeFileSync(join(folder, name), content);
  await page.context().setOffline(true);
  await page.goto(`${pathToFileURL(join(folder, name))}`);
}

async function judge(page, text) {
  await press(page, "写程序 · 找错");
  await page.locator(".cm-content").fill(text);
  await press(page, "评测");
}

test("a full file saves another, which judges on every core and marks", async ({ page, open, site }) => {
  test.setTimeout(300_000);
  await open("target=8,6&horses=0,4");
  await share(page, "离线文件");
  const [, megabytes] = /完整版有 (\d+) MB/.exec(await dialog(page).textContent());
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const first = await download(page, save);
  expect(Math.abs(first.length / 1e6 - megabytes)).toBeLessThan(0.7);

  const files = { "class/张三/zu.cpp": edgeOnes, "class/李四/zu.cpp": mended };
  await inScratch(files, async (folder) => {
    await openFromDisk(page, folder, "first.html", first);
    const asked = site.requests.length;
    await expect(count(page)).toHaveText("1617");
    await share(page, "离线文件");
    const small = await download(page, "下载 guohezu.html");
    expect(small.length).toBeLessThan(1e6);
    const second = await download(page, save);
    expect(second.length).toBe(first.length);

    await openFromDisk(page, folder, "second.html", second);
    const logged = [];
    page.on("console", (message) => message.type() === "error" && logged.push(message.text()));
    let workers = 0;
    page.on("worker", () => workers++);
    await judge(page, edgeOnes);
    await expect(page.locator(".outcome")).toContainText(`第 ${faultyLine} 行：`, slowly);
    const before = workers;
    await judge(page, mended);
    await expect(page.locator(".summary")).toContainText("全部 176,400 种", slowly);
    expect(workers - before).toBe(Math.min(8, await page.evaluate(() => navigator.hardwareConcurrency)) - 1);
    expect(logged).toEqual([]);

    await press(page, "给教练");
    await dropFromDisk(page, [join(folder, "class")]);
    await expect(page.locator("[slot=panel]")).not.toContainText("下载");
    await expect(page.locator(".marks")).toContainText(/李四\D+100/, slowly);
    await expect(page.locator(".marks")).toContainText(/张三\D+[1-9]0/, slowly);
    expect(site.requests).toHaveLength(asked);

    await openFromDisk(page, folder, "small.html", small);
    await share(page, "离线文件");
    await expect(dialog(page)).toContainText("请到在线的页面下载");
  });
});

test("saving can be cancelled, and a broken connection or a broken copy is named", async ({ page, open }) => {
  await open();
  await share(page, "离线文件");
  await page.route("**/*.bin", () => {});
  await press(page, save);
  await press(page, "取消");
  await page.unrouteAll();
  await page.route("**/*.bin", (route) => route.fulfill({ body: readFileSync("index.html") }));
  await press(page, save);
  await expect(dialog(page)).toContainText("下载中断了");
  await page.unrouteAll();

  const whole = await download(page, save);
  await inScratch({}, async (folder) => {
    await openFromDisk(page, folder, "half.html", whole.subarray(0, whole.length / 2));
    await expect(count(page)).toHaveText("6");
    await judge(page, edgeOnes);
    await expect(page.locator(".code-panel [role=alert]")).toContainText("这个离线文件不完整", slowly);
  });
});
