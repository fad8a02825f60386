import { AxeBuilder } from "@axe-core/playwright";
import { box, canvas, cellsOf, count, drag, expect, press, sentence, share, test } from "./fixtures.js";

const fontSize = (locator) =>
  locator.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
const overflow = (locator) => locator.evaluate((element) => element.scrollWidth - element.clientWidth);
const listing = (page) => page.locator(".listing");

test("the first screen folds the rarer things, and leads to the lessons and to checking", async ({
  page,
  open,
}) => {
  await open();
  for (const name of ["经过的比例", "十万 × 十万"])
    await expect(page.getByRole("button", { name })).toHaveCount(0);
  await page.getByText("从头学这道题").click();
  await expect(page.getByRole("button", { name: "1 数一数", pressed: true })).toBeVisible();
  await press(page, "摆一摆");
  await page.getByText("检查我的程序").click();
  await expect(page.getByRole("button", { name: "写程序 · 找错", pressed: true })).toBeVisible();
  await press(page, "摆一摆");
  await page.getByText("更多", { exact: true }).click();
  await press(page, "经过的比例");
  await expect(page).toHaveURL(/view=through/);
  await expect(page.getByRole("button", { name: "经过的比例", pressed: true })).toBeVisible();
  await press(page, "十万 × 十万");
  await expect(box(page)).toHaveValue("100000 100000 50000 50000");
});

test.describe("at 1920 × 1080", () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test("code and sentence are large, and a small board fills its panel and can be dragged", async ({
    page,
    open,
  }) => {
    await open("target=2,2&horses=2,0&lesson=padded&step=4");
    expect(await fontSize(listing(page))).toBeGreaterThanOrEqual(20);
    expect(await fontSize(sentence(page))).toBeGreaterThanOrEqual(20);
    expect(await overflow(listing(page))).toBe(0);
    await open("target=2,2&horses=2,0");
    const at = await cellsOf(page, [2, 2, 2, 0]);
    expect(at(2, 2)[1] - at(0, 0)[1]).toBeGreaterThan((await canvas(page).boundingBox()).height / 2);
    await drag(page, at(2, 0), at(0, 2));
    await expect(box(page)).toHaveValue("2 2 0 2");
  });

  test("an embedded figure keeps its sizes", async ({ page, site }) => {
    await page.goto(`${site.url}?embed#lesson=pull`);
    expect(await fontSize(sentence(page))).toBe(15);
  });
});

for (const isRefused of [false, true]) {
  test(`full screen has only the lesson, and Escape leaves it${isRefused ? ", even if refused" : ""}`, async ({
    page,
    open,
  }) => {
    if (isRefused)
      await page.addInitScript(() => {
        Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("Refused"));
      });
    await open("lesson=pull&step=7");
    await press(page, "全屏");
    await expect.poll(() => page.evaluate(() => document.fullscreenElement === null)).toBe(isRefused);
    for (const hidden of [page.locator("header nav"), page.locator("#input"), count(page)])
      await expect(hidden).toBeHidden();
    await expect(page.getByRole("heading", { level: 1 })).not.toBeInViewport({ ratio: 0.01 });
    await page.keyboard.press("PageDown");
    await expect(sentence(page)).toContainText("f[1][1]");
    await expect(page.locator(".listing mark")).toHaveCount(2);
    for (const shown of [canvas(page), page.locator(".player"), page.locator(".listing mark").last()])
      await expect(shown).toBeInViewport({ ratio: 0.99 });
    if (isRefused) await page.reload();
    await expect(page.getByRole("button", { name: "退出全屏" })).toBeVisible();
    for (const name of ["摆一摆", "一步步学", "2 深搜", "为什么超时"]) await press(page, name);
    await canvas(page).press("Escape");
    await expect(page.getByRole("button", { name: "全屏", exact: true })).toBeFocused();
    await expect(page.locator(".chart")).toBeVisible();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();
  });
}

test("藏起答案 holds through the lessons to their last steps, and in full screen", async ({ page, open }) => {
  await open("target=8,6&horses=0,4");
  await press(page, "藏起答案");
  await press(page, "一步步学");
  for (const name of ["1 数一数", "2 深搜", "4 递推（填表）", "全屏"]) {
    await press(page, name);
    await page.getByLabel("进度").press("End");
    await expect(sentence(page)).toContainText("答案藏起来了");
    await expect(page.getByText("1617")).toHaveCount(0);
  }
  await press(page, "显示答案");
  await expect(sentence(page)).toContainText("1617");
});

test("a listing opens in the editor, and the learner's own draft comes back", async ({ page, open }) => {
  await open("lesson=pull");
  await press(page, "写程序 · 找错");
  const editor = page.locator(".cm-content");
  await editor.fill("int mine;");
  for (const name of ["4 递推（填表）", "2 深搜"]) {
    await press(page, "一步步学");
    await press(page, name);
    await press(page, "改一改，运行");
    await expect(editor).toContainText("马自己");
  }
  await page.reload();
  await press(page, "回到我的程序");
  await expect(editor).toHaveText("int mine;");
});

test("each exercise is solved on the board, and only by its own rules", async ({ page, open }) => {
  await open("lesson=formula");
  await press(page, "接下来");
  await expect(page.locator('[slot="panel"]')).toContainText(/摘花生.*最低通行费/s);
  const solved = page.locator(".solved");
  for (const [index, start, from, wrong, right] of [
    [0, [2, 2, 0, 0], [2, 2], [2, 1], undefined],
    [1, [4, 4, 4, 0], [4, 0], [3, 0], [3, 3]],
    [2, [4, 4, 0, 3], [0, 3], [1, 2], [2, 2]],
  ]) {
    await page.getByRole("button", { name: "开始" }).nth(index).click();
    const at = await cellsOf(page, start);
    await drag(page, at(...from), at(...wrong));
    await expect(solved).toHaveText(["", "", ""]);
    if (right) await drag(page, at(...wrong), at(...right));
    else await box(page).fill("3 4");
    await expect(solved.nth(index)).toHaveText("做到了！");
  }
  expect((await new AxeBuilder({ page }).include("[slot=panel]").analyze()).violations).toEqual([]);
});

test("the tutorial is in plain sight, keeps the theme, and counts once B is clicked", async ({
  page,
  open,
}) => {
  await open();
  await press(page, "切换浅色和深色");
  await page.getByRole("link", { name: "教程" }).click();
  const first = page.locator("guohezu-board").first();
  await expect(first.locator(".layout")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(27, 25, 22)");
  await expect(page.locator("li a")).toHaveCount(7);
  await expect(first.locator(".legend li").first()).toBeVisible();
  const at = await cellsOf(first);
  await page.mouse.click(...at(1, 1));
  await expect(count(first)).toHaveText("?");
  await page.mouse.click(...at(6, 6));
  await expect(count(first)).toHaveText("6");
});

test("the tree goes on the full screen, and with int the program says int", async ({ page, open }) => {
  await open("lesson=dfs&number=int32");
  await expect(page.locator(".listing")).toContainText("int ans;");
  for (const name of ["递归树", "全屏"]) await press(page, name);
  await expect(page.locator("[slot=panel] svg")).toBeInViewport({ ratio: 0.99 });
});

test("the method shows a lit line for each part, and with the answer hidden leaves out B's neighbours", async ({
  page,
  open,
}) => {
  await open("target=8,6&horses=0,4&lesson=pull&view=bare");
  for (const name of ["四个问题", "显示程序"]) await press(page, name);
  for (const part of await page.locator(".method .questions button").all()) {
    await part.click();
    await expect(page.locator(".listing mark").first()).toBeInViewport({ ratio: 0.9 });
  }
  await page.getByRole("button", { name: "转移" }).click();
  await share(page, "表格");
  await expect(page.locator("dialog pre")).toContainText("| **8** |");
  await expect(page.locator("dialog pre")).not.toContainText("804");
});
