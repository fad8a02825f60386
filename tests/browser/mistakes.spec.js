import { execFileSync } from "node:child_process";
import { mistakeWords } from "../../web/judge/mistake-words.ts";
import { compile } from "../support/programs.js";
import { expect, press, sentence, test } from "./fixtures.js";

const panel = (page) => page.locator("[slot=panel]");
const devCpp = (input, output, status = 0) =>
  `${input}\n${output}\n--------------------------------\nProcess exited after 2.1 seconds with return value ${status}\n请按任意键继续. . .`;

async function answer(page, text) {
  await page.locator("#printed").fill(text);
  await press(page, "看看哪里错了");
}

/** Runs a real program on each input that the page gives, and pastes its console, until it stops asking. */
async function interview(page, source) {
  const program = compile(source);
  const findings = [];
  while (await page.locator("#printed").count()) {
    const input = await page.locator(".given").first().textContent();
    await answer(page, devCpp(input, execFileSync(program, { input })));
    findings.push(...(await page.locator(".finding").allTextContents()));
  }
  return findings;
}

test.beforeEach(async ({ page, open }) => {
  await open();
  await press(page, "写程序 · 找错");
  await press(page, "回答问题找错");
});

for (const id of ["start-unchecked", "marker-printed", "edge-ones", "row-wrap", "jump-missing", "double"]) {
  test(`the answers lead to ${id}, by way of "this could be"`, async ({ page }) => {
    const findings = await interview(page, `tests/faulty/${id}.cpp`);
    expect(findings.at(-1)).toContain("可能是");
    const badge = id === "start-unchecked" ? "提醒" : "找到了";
    await expect(page.locator(".cause h2")).toHaveText(`${badge} ${mistakeWords.zh[id].name}`);
    await expect(sentence(page)).toContainText("第一个出错的点");
    await expect(page.locator(".difference ins").first()).toBeVisible();
  });
}

test("a re-test uncovers the next mistake, and then clears the mended program", async ({ page }) => {
  await interview(page, "tests/faulty/int32.cpp");
  await expect(page.locator(".cause")).toContainText("爆 int");
  await press(page, "改好了，再测一次");
  await interview(page, "tests/faulty/target-unchecked.cpp");
  await expect(page.locator(".cause")).toContainText("没检查终点");
  await press(page, "改好了，再测一次");
  expect((await interview(page, "web/listings/pawn/pull.cpp")).at(-1)).toContain("全都算对了");
});

test("a learner may bring their own input, and an unknown output is not guessed at", async ({ page }) => {
  await page.locator("#input").fill("20 20 4 0");
  await answer(page, "57050531010");
  await expect(panel(page)).toContainText("可能是：第 0 行或第 0 列全填了 1");
  await answer(page, "123456");
  await expect(panel(page)).toContainText("没有哪种常见的错误会这样输出");
  await expect(panel(page)).toContainText("freopen");
});

test("an input typed in the page's box is the one that is judged", async ({ page }) => {
  await page.locator("#input").fill("6 6 3 3");
  await expect(page.locator(".given")).toHaveText("6 6 3 3");
  await answer(page, "6");
  await expect(page.locator(".asked")).toContainText("输入 6 6 3 3，输出了 6 · 对了");
});

test("the fix comes with an example, and so does a mistake that no output can tell from it", async ({
  page,
  open,
}) => {
  await open("target=4,5&horses=1,4&mistake=edge-ones:1");
  await expect(page.locator(".difference ins").first()).toHaveText(
    "f[0][y] = blocked[0][y] ? 0 : f[0][y - 1];",
  );
  await expect(panel(page)).toContainText("如果是“判断越界时少了等号”");
  await expect(page.locator(".difference")).toHaveCount(2);
});

test("a program that always prints 0 gets a likely cause, and is asked about its input", async ({ page }) => {
  while (await page.locator("#printed").count()) await answer(page, "0");
  await expect(page.locator(".cause h2")).toContainText("最可能是");
  await expect(panel(page)).toContainText("有没有读到输入");
});

test("an endless loop is not called a search, and a memo that forgets zeros is found", async ({ page }) => {
  await expect(page.locator(".given")).toHaveText("6 6 3 3");
  await press(page, "它一直不结束");
  await expect(page.locator(".finding")).toContainText("死循环");

  await press(page, "从头再来");
  const program = compile("web/listings/pawn/pull.cpp");
  while (await page.locator("#printed").count()) {
    const input = await page.locator(".given").textContent();
    if (/^(19|20) (19|20) 2 2$/.test(input)) await press(page, "它一直不结束");
    else await answer(page, `${execFileSync(program, { input })}`);
  }
  await expect(page.locator(".cause h2")).toHaveText("最可能是 记忆化没记住 0");
});

test("a missing output asks about files, and a window with another input is taken as that", async ({
  page,
}) => {
  await answer(page, "");
  await expect(page.locator(".next .error")).toContainText("文件名");
  await answer(page, "D:\\oi>a.exe\n6 6 3 3\n924\n\nD:\\oi>");
  await expect(page.locator(".asked")).toContainText("输入 6 6 3 3，输出了 924 · 应该是 6");
});

test("a crash leads to the checklist", async ({ page }) => {
  await answer(page, devCpp("6 6 3 3", "", 3221225477));
  await expect(panel(page)).toContainText(/没有正常结束.*数组开小了吗/s);
});

test("on a phone each next input is in view, and then the cause", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const program = compile("tests/faulty/start-unchecked.cpp");
  while (await page.locator("#printed").count()) {
    await page.waitForTimeout(100); // The page may scroll a moment after it draws.
    await expect(page.locator(".given")).toBeInViewport();
    await answer(page, `${execFileSync(program, { input: await page.locator(".given").textContent() })}`);
  }
  await page.waitForTimeout(100);
  await expect(page.locator(".cause h2")).toBeInViewport();
});

test("any wrong table opens by link", async ({ page, open }) => {
  await open("target=20,20&horses=4,0&mistake=edge-ones+int32");
  await expect(sentence(page)).toContainText("1215956162");
});
