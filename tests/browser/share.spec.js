import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inScratch } from "../support/programs.js";
import { count, download, expect, press, sentence, share, test } from "./fixtures.js";

const scene = "target=8,6&horses=0,4&cell=8,6";
const snippet = (page) => page.locator("dialog pre").textContent();

test("from a public address, every snippet works as copied", async ({ page, context }) => {
  // Both sites are answered inside the browser: nothing is sent anywhere.
  let article = "";
  await context.route("https://pages.example/**", (route) =>
    route.fulfill({
      path: route.request().url().endsWith(".js") ? "dist/site/guohezu.js" : "dist/site/index.html",
    }),
  );
  await context.route("https://blog.example/", (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body: article }),
  );
  await page.goto(`https://pages.example/guohezu/#${scene}`);
  await share(page, "链接");
  expect(await snippet(page)).toBe(`https://pages.example/guohezu/#${scene}`);
  for (const way of ["嵌入网页", "iframe"]) {
    await share(page, way);
    await expect(page.locator("dialog .finding")).toHaveCount(0);
    article += await snippet(page);
  }
  await page.goto("https://blog.example/");
  for (const scope of [page, page.frameLocator("iframe")])
    await expect(sentence(scope)).toContainText("= 1617");
});

test("from localhost it says so, and the self-hosted forms work from a folder", async ({ page, open }) => {
  await open(scene);
  await share(page, "嵌入网页");
  await expect(page.locator("dialog")).toContainText("没有公开的网址");
  const script = await download(page, "下载 guohezu.js");
  expect(script.equals(readFileSync("dist/site/guohezu.js"))).toBe(true);
  const tag = await snippet(page);
  await share(page, "iframe");
  const files = {
    "guohezu.js": script,
    "guohezu.html": await download(page, "下载 guohezu.html"),
    "a.html": tag + (await snippet(page)),
  };
  await inScratch(files, async (folder) => {
    await page.goto(`${pathToFileURL(join(folder, "a.html"))}`);
    for (const scope of [page, page.frameLocator("iframe")]) await expect(count(scope)).toHaveText("1617");
  });
});

test("with no guohezu.js beside it, the page says that it cannot offer one", async ({ page, open }) => {
  await page.route("**/guohezu.js", (route) => route.fulfill({ status: 404 }));
  await open();
  await share(page, "嵌入网页");
  await press(page, "下载 guohezu.js");
  await expect(page.locator("dialog .error")).toContainText("旁边没有 guohezu.js");

  await inScratch({ "a.html": readFileSync("dist/site/index.html") }, async (folder) => {
    await page.goto(`${pathToFileURL(join(folder, "a.html"))}`);
    await share(page, "嵌入网页");
    await expect(page.locator("dialog")).toContainText("离线文件里没有它");
    await expect(page.getByRole("button", { name: "下载 guohezu.js" })).toHaveCount(0);
  });
});

test("the offline file opens on the current scene, and can save itself again", async ({ page, open }) => {
  await open("target=8,6&horses=0,4&lesson=dfs&step=99");
  for (const step of ["100", "101"]) {
    await share(page, "离线文件");
    await inScratch({ "a.html": await download(page, "下载 guohezu.html") }, async (folder) => {
      await page.goto(`${pathToFileURL(join(folder, "a.html"))}`);
      await expect(page.getByLabel("第几步")).toHaveValue(step);
      await expect(page.locator("h1")).toHaveCount(1);
      await press(page, "下一步");
    });
  }
});

for (const hash of [
  scene,
  "target=30,30&horses=9,9&view=through",
  "target=100000,9&horses=5,5&walls=90000,3",
  "lesson=padded&step=20",
]) {
  test(`the PNG and the SVG of ${hash} show the same picture, in black and white`, async ({ page, open }) => {
    await open(hash);
    await expect(count(page)).not.toHaveText("");
    await share(page, "图片");
    await page.getByLabel("黑白打印").check();
    const [png, svg] = [await download(page, "下载 PNG"), await download(page, "下载 SVG")];
    expect(`${svg}`).toContain(`路径条数 = ${await count(page).textContent()}`);
    const urls = [
      `data:image/png;base64,${png.toString("base64")}`,
      `data:image/svg+xml;base64,${svg.toString("base64")}`,
    ];
    const { differing, coloured, inked } = await page.evaluate(async (sources) => {
      const images = sources.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(images.map((image) => image.decode()));
      const [{ width, height }] = images;
      const [a, b] = images.map((image) => {
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0, width, height);
        return context.getImageData(0, 0, width, height).data;
      });
      const share = (holds) => a.filter((_, i) => i % 4 === 0 && holds(i)).length / (width * height);
      return {
        differing: share((i) => Math.abs(a[i] - b[i]) > 128),
        coloured: share((i) => a[i] !== a[i + 2]),
        inked: share((i) => a[i] < 100),
      };
    }, urls);
    expect(coloured).toBe(0);
    expect(differing).toBeLessThan(inked / 3);
  });
}

test("a picture of the bare view does not give the answer away", async ({ page, open }) => {
  await open("target=8,6&horses=0,4&view=bare");
  await share(page, "图片");
  expect(`${await download(page, "下载 SVG")}`).not.toContain("1617");
});

test("the dialog has four tabs", async ({ page, open }) => {
  await open();
  await share(page, "链接");
  await expect(page.locator("dialog .tabs button")).toHaveText(["链接", "图片", "离线文件", "嵌入博客"]);
});

test("the table of a path marks the path, and a table of remainders names the modulus", async ({
  page,
  open,
}) => {
  await open("target=1,2&view=path&path=1");
  await share(page, "表格");
  expect(await snippet(page)).toContain("| **0** | ● | ● |  |\n| **1** |  | ● | ● |");
  await open("mod=1000000007");
  await expect(page.locator("dialog pre")).toContainText("对 1000000007 取模");
});

test("in the method, the offline file opens on its step, and a link says that it opens the lesson", async ({
  page,
  open,
}) => {
  await open("lesson=pull&step=20");
  await press(page, "四个问题");
  for (const name of [/转移/, /只看一边/]) await page.getByRole("button", { name }).click();
  await share(page, "链接");
  await expect(page.locator("dialog")).toContainText("要再点一下“四个问题”");
  expect(await snippet(page)).toMatch(/lesson=pull&step=20$/);
  await expect(page).toHaveURL(/lesson=pull&step=20$/);
  await share(page, "离线文件");
  await inScratch({ "a.html": await download(page, "下载 guohezu.html") }, async (folder) => {
    await page.goto(`${pathToFileURL(join(folder, "a.html"))}`);
    await expect(sentence(page)).toContainText("如果只看上面");
    await press(page, "程序");
    await expect(page.getByLabel("第几步")).toHaveValue("21");
  });
});
