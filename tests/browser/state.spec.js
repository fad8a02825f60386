// Nothing typed or answered is lost by a drag, a tab, undo or a reload, and no view leaks an answer.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { guohezu, inScratch } from "../support/programs.js";
import { box, canvas, cellsOf, count, download, drag, expect, press, sentence, test } from "./fixtures.js";

const step = (page) => page.getByLabel("第几步");
const sixWithASlip = "6 6 3 3\n8 6 0 4\n10 10 4 4\n14 16 7\n19 19 1 0\n20 20 4 0";

async function dragHorse(page) {
  const at = await cellsOf(page);
  await drag(page, at(3, 3), at(3, 2));
}

test("undo brings back text that a drag replaced, from its button or from inside the box", async ({
  page,
  open,
}) => {
  await open();
  await box(page).fill(sixWithASlip);
  await dragHorse(page);
  await expect(box(page)).toHaveValue("6 6 3 2");
  await expect(page.locator("#input-notes")).toContainText("原来的内容被换掉了");
  await press(page, "找回来");
  await expect(box(page)).toHaveValue(sixWithASlip);
  await box(page).fill("6 6 3 3");
  await dragHorse(page);
  await box(page).press("Control+z");
  await expect(box(page)).toHaveValue("6 6 3 3");
  await expect(count(page)).toHaveText("6");
});

test("a click on the prefilled box and typing replaces it, and undo returns to the last text that worked", async ({
  page,
  open,
}) => {
  await open();
  await box(page).click();
  await page.keyboard.type("20 20 4 0");
  await expect(box(page)).toHaveValue("20 20 4 0");
  for (const key of ["Backspace", "Backspace"]) await page.keyboard.press(key);
  await press(page, "撤销");
  await expect(box(page)).toHaveValue("20 20 4 0");
});

for (const text of ["6 6 3 3\n8 6 0 4\n10 10 4 4", "[[0,1],[0,0]]", sixWithASlip]) {
  test(`a reload keeps ${JSON.stringify(text)}, and the step to undo`, async ({ page, open }) => {
    await open();
    await box(page).fill(text);
    const before = await count(page).textContent();
    await page.reload();
    await expect(box(page)).toHaveValue(text);
    await expect(count(page)).toHaveText(before);
    await press(page, "撤销");
    await expect(box(page)).toHaveValue("6 6 3 3");
  });
}

test("a case's wall is in its row and in the text, and outlasts typing in another case", async ({
  page,
  open,
}) => {
  await open();
  await box(page).fill("6 6 3 3\n8 6 0 4\n10 10 4 4");
  await page.getByText("更多").click();
  await press(page, "放障碍 / 拿走");
  await page.mouse.click(...(await cellsOf(page))(0, 5));
  await page.locator(".cases button").nth(1).click();
  await box(page).press("Control+End");
  await page.keyboard.type("0");
  await expect(box(page)).toHaveValue("6 6 3 3 #0,5\n8 6 0 4\n10 10 4 40");
  await expect(page.locator(".cases button").first()).toHaveText("6 6 3 3 #0,5 4");
});

test("an error far down a pasted text brings the box to its line", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open();
  const lines = Array(3000).fill("10 10 4 4").with(2499, "10 10 x 4");
  await page.evaluate((text) => navigator.clipboard.writeText(text), lines.join("\n"));
  await box(page).click();
  await page.keyboard.press("Control+v");
  await expect(page.locator("#input-notes")).toContainText("第 2500 行");
  const view = (field) => [
    field.value.slice(field.selectionStart, field.selectionEnd),
    Math.round((300 * field.scrollTop) / field.scrollHeight),
  ];
  await expect.poll(() => box(page).evaluate(view)).toEqual(["10 10 x 4", 250]);
});

test("two numbers are a board with no horse, and a modulus may be typed as it is printed", async ({
  page,
  open,
}) => {
  await open();
  await box(page).fill("2 2");
  await expect(count(page)).toHaveText("6");
  await expect(page.locator("#input-notes")).toHaveText("棋盘上没有马。");
  await box(page).fill("20 20 4 0");
  await page.getByText("更多").click();
  for (const modulus of ["10⁹+7", "1,000,000,007"]) {
    await page.getByLabel("模数").fill("5");
    await page.getByLabel("模数").fill(modulus);
    await expect(count(page)).toHaveText("477364178");
  }
});

test("a lesson is found at its step after another tab, and its type stays with it", async ({
  page,
  open,
}) => {
  await open("lesson=dfs&step=40&number=int32");
  await press(page, "摆一摆");
  await expect(page).toHaveURL(/#target=6,6&horses=3,3$/);
  await press(page, "一步步学");
  await expect(step(page)).toHaveValue("41");
  await press(page, "1 数一数");
  await expect(page).toHaveURL(/lesson=enumerate$/);
});

test("the seed that is shown is the seed that is used, after another tab", async ({ page, open }) => {
  await open();
  for (const name of ["给教练", "数据包"]) await press(page, name);
  await page.getByText("换一套").click();
  await page.getByLabel("随机种子").fill("7");
  for (const tab of ["摆一摆", "给教练"]) await press(page, tab);
  await expect(page.getByLabel("随机种子")).toHaveValue("7");
  const saved = unzipSync(await download(page, "下载数据包"));
  await inScratch({}, async (cwd) => {
    guohezu(["pack", "--seed", "7", "a.zip"], "", { cwd });
    expect(saved).toEqual(unzipSync(readFileSync(join(cwd, "a.zip"))));
  });
});

test("a hidden answer is hidden again after a drag, and holds through a lesson until it is asked for", async ({
  page,
  open,
}) => {
  await open("view=bare");
  await page.mouse.click(...(await cellsOf(page))(6, 6));
  await expect(sentence(page)).toContainText("= 6");
  await dragHorse(page);
  await expect(sentence(page)).toContainText("答案藏起来了");
  await press(page, "一步步学");
  await expect(count(page)).toHaveText("?");
  for (const text of [
    await page.locator("guohezu-board").innerText(),
    await page.locator(".layout").innerText(),
  ])
    expect(text).not.toMatch(/\b17\b/);
  await press(page, "显示答案");
  await expect(count(page)).toHaveText("17");
});

test("by keyboard too, B's sum and the count are uncovered together", async ({ page, open }) => {
  await open("target=1,2&view=bare");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await canvas(page).press(key);
  await expect(count(page)).toHaveText("?");
  await page.keyboard.press("ArrowRight");
  await expect(sentence(page)).toContainText("= 3");
  await expect(count(page)).toHaveText("3");
});

test("a link that is opened just after a step is not ignored, even the link that was open", async ({
  page,
  open,
}) => {
  await open("target=6,6&horses=3,3&lesson=pull");
  for (const [link, place] of [
    ["target=6,6&horses=3,3&lesson=pull", "1"],
    ["lesson=dfs&step=30", "31"],
  ]) {
    await page.getByRole("button", { name: "下一步" }).evaluate((next, hash) => {
      next.click();
      Object.assign(document.createElement("a"), { href: `#${hash}` }).click();
    }, link);
    await page.waitForTimeout(700); // The address is written twice in this time.
    await expect(step(page)).toHaveValue(place);
  }
});

test("the tutorial's link back finds the board, in the language that was chosen", async ({ page, site }) => {
  await page.goto(`${site.url}?lang=zh`);
  await box(page).fill("8 6 0 4\n2 2 9 9");
  await press(page, "English");
  await page.reload();
  await page.getByRole("link", { name: "Tutorial" }).click();
  await page.getByRole("link", { name: "中文" }).click();
  await page.getByRole("link", { name: "打开完整页面" }).click();
  await expect(box(page)).toHaveValue("8 6 0 4\n2 2 9 9");
  await expect(page.getByRole("link", { name: "Tutorial" })).toBeVisible();
  await expect(page).toHaveURL(/\/#target=8,6&horses=0,4$/);
});

test("a link holds every cell that was uncovered", async ({ page, open }) => {
  await open("view=bare");
  const at = await cellsOf(page);
  for (const cell of [
    [1, 1],
    [4, 6],
  ])
    await page.mouse.click(...at(...cell));
  await expect(page).toHaveURL(/uncovered=1,1\+4,6/);
});

test("a reload that overtakes the address keeps the state, and the address catches up", async ({
  page,
  open,
  site,
}) => {
  await open("lesson=pull");
  await press(page, "下一步");
  await expect(step(page)).toHaveValue("2");
  await page.waitForURL(/step=1/);
  // The page is served only once the address has moved on from the one that is being loaded.
  const moved = page.waitForEvent("console", (message) => message.text() === "moved");
  await page.route(site.url, (route) => moved.then(() => route.continue()));
  const loaded = page.waitForEvent("load");
  await page.getByRole("button", { name: "下一步" }).evaluate((next) => {
    navigation.addEventListener("currententrychange", () => console.log("moved"));
    next.click();
    location.reload();
  });
  await loaded;
  await expect(step(page)).toHaveValue("3");
  await expect(page).toHaveURL(/step=2/);
});

test("a quiz is still asking after a reload and in the offline file, and ends on a board too large", async ({
  page,
  open,
}) => {
  await open("lesson=pull&step=7");
  await press(page, "我来填");
  await page.getByLabel("你的答案").fill("12");
  await page.reload();
  await expect(page.getByLabel("你的答案")).toHaveValue("12");
  for (const name of ["分享 · 下载", "离线文件"]) await press(page, name);
  await inScratch({ "a.html": await download(page, "下载 guohezu.html") }, async (folder) => {
    await page.goto(`${pathToFileURL(join(folder, "a.html"))}`);
    await expect(sentence(page)).toContainText("f[1][1] 应该填几？");
    await expect(count(page)).toHaveText("?");
    await box(page).fill("50 50 3 3");
    await expect(count(page)).toHaveText(/^\d+$/);
  });
});

for (const [what, act] of Object.entries({
  "opening the dialog": (page) => press(page, "分享 · 下载"),
  "typing a step": (page) => step(page).pressSequentially("1"),
  "a step key outside the board": (page) => page.getByRole("button", { name: "English" }).press("ArrowRight"),
})) {
  test(`${what} pauses play`, async ({ page, open }) => {
    await open("target=20,20&horses=4,0&lesson=dfs");
    await press(page, "播放");
    await expect(step(page)).not.toHaveValue("1");
    await act(page);
    await expect(page.locator(".play")).toHaveText("播放");
  });
}
