// Links that carry a program or set homework, and the exercise that they make in an article.
import { randomBytes } from "node:crypto";
import { AxeBuilder } from "@axe-core/playwright";
import { packProgram } from "../../web/page/tabs/workbench/link-code.ts";
import { edgeOnes, faultyLine } from "../support/edge-ones.js";
import { canvas, chooseProblem, download, expect, press, share, test } from "./fixtures.js";

const slowly = { timeout: 120_000 };
const editor = (scope) => scope.locator(".cm-content");
const snippet = (page) => page.locator("dialog pre");
const withProgram = (page) => page.getByLabel("带上编辑器里的程序");

async function write(page, open, text) {
  await open();
  await press(page, "写程序 · 找错");
  await editor(page).fill(text);
}

test("a link carries the program only on request, and it opens beside the reader's own, unrun", async ({
  page,
  open,
  site,
}) => {
  await write(page, open, "// 借来的");
  await share(page, "链接");
  await expect(snippet(page)).not.toContainText("code=");
  await withProgram(page).check();
  const link = await snippet(page).textContent();
  await press(page, "关闭");
  await share(page, "链接");
  await expect(withProgram(page)).not.toBeChecked();
  await press(page, "关闭");

  await editor(page).fill("// mine");
  await press(page, "回答问题找错");
  await press(page, "摆一摆");
  site.requests.length = 0;
  await page.goto(link);
  await expect(editor(page)).toHaveText("// 借来的");
  await expect(page.locator(".outcome")).toContainText("链接带来的程序");
  await expect(page).not.toHaveURL(/code=/);
  await press(page, "回到我的程序");
  await expect(editor(page)).toHaveText("// mine");
  expect(site.requests.filter(({ pathname }) => pathname.endsWith(".bin"))).toEqual([]);

  await page.goto(link.slice(0, -4));
  await expect(page.locator(".outcome")).toContainText("没有复制完整");
  await expect(editor(page)).toHaveText("// mine");
});

test("a program that is too long for a link is offered as its file", async ({ page, open }) => {
  const long = `// ${randomBytes(8000).toString("hex")}`;
  await write(page, open, long);
  await share(page, "链接");
  await withProgram(page).check();
  await expect(page.locator("dialog")).toContainText("链接装不下");
  expect(`${await download(page, "下载 pawn.cpp")}`).toBe(long);
});

test("homework opens the editor, and withholds every listing and fix until another link", async ({
  page,
  open,
}) => {
  await open("problem=toll&homework");
  await expect(editor(page)).toBeVisible();
  await chooseProblem(page, "pawn");
  await press(page, "一步步学");
  await page.getByRole("button", { name: /递推（填表）/ }).click();
  await expect(page).toHaveURL(/lesson=pull&homework$/);
  await page.reload();
  await expect(page.getByText("这是作业")).toBeVisible();
  await expect(page.locator(".listing, a[href^='learn/']")).toHaveCount(0);

  await open("mistake=edge-ones&homework=1");
  await expect(page.getByText("这是作业")).toBeVisible();
  await expect(page.locator(".difference")).toHaveCount(0);
  await open("mistake=edge-ones");
  await expect(page.locator(".difference").first()).toBeVisible();
});

test("the dialog's iframe is an exercise on another site, and as homework gives no edit", async ({
  page,
  open,
  host,
}) => {
  test.setTimeout(300_000);
  await write(page, open, edgeOnes);
  await share(page, "iframe");
  await withProgram(page).check();
  await page.getByLabel("当作业").check();
  const frameTag = await snippet(page).textContent();
  await page.setViewportSize({ width: 740, height: 800 });
  await page.goto(host.add(`<!doctype html><html lang="zh-CN"><title>文章</title><main>${frameTag}</main>`));

  const frame = page.frameLocator("iframe");
  await press(frame, "评测");
  await expect(frame.locator(".fault")).toContainText(`第 ${faultyLine} 行：`, slowly);
  await expect(frame.locator(".fault")).toContainText("这是作业");
  await expect(frame.locator(".fault button")).toHaveCount(1);
  for (const part of [frame.locator(".cm-lit"), canvas(frame), frame.locator(".summary")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(frame.getByRole("link", { name: "打开完整页面" })).toHaveAttribute(
    "href",
    new RegExp(`&homework&code=${packProgram(edgeOnes)}$`),
  );
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
});

for (const file of ["index.html", "en.html"]) {
  test(`the tutorial's ${file} ends with a program to mend`, async ({ page, site }) => {
    await page.goto(`${site.url}learn/${file}`);
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await expect(editor(page.frameLocator("iframe"))).toContainText("else if (x == 0) f[x][y] = 1;");
  });
}
