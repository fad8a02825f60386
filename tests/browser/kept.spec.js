// Programs and marks outlive the tab and the browser, and what cannot be kept is said at once.
import { readFileSync } from "node:fs";
import { box, count, dropFile, expect, press, pressAndAnswer, test } from "./fixtures.js";

const editor = (page) => page.locator(".cm-content");
const notice = (page) => page.locator("header .error");
const panel = (page) => page.locator("[slot=panel]");

async function openEditor(page, { url }) {
  await page.goto(url);
  await press(page, "写程序 · 找错");
}

test("a program survives a restarted browser", async ({ playwright, launchOptions, site }, info) => {
  const visit = async (act) => {
    const options = { ...launchOptions, locale: "zh-CN" };
    const browser = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), options);
    const page = await browser.newPage();
    await openEditor(page, site);
    await act(page);
    await page.goto("about:blank");
    await browser.close();
  };
  await visit((page) => editor(page).fill("// mine"));
  await visit((page) => expect(editor(page)).toHaveText("// mine"));
});

test("a program typed over another outlasts seven more and a reload", async ({ page, site }) => {
  await openEditor(page, site);
  await editor(page).fill("// first");
  for (const name of ["listing", ..."1234567"]) {
    await dropFile(page, `// ${name}`, `${name}.cpp`);
    await expect(editor(page)).toHaveText(`// ${name}`);
    if (name === "listing") await editor(page).fill("// second");
  }
  await page.reload();
  await press(page, "回到我的程序");
  await expect(editor(page)).toHaveText("// second");
  await press(page, "换回之前的程序");
  await expect(editor(page)).toHaveText("// first");
});

test("each tab keeps its own program, and one question clears both", async ({ page, site, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await openEditor(tab, site);
  await box(page).fill("8 6 0 4");
  await editor(page).fill("// secret");
  await editor(other).fill("// another secret");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("another");
  await page.reload();
  await expect(editor(page)).toHaveText("// secret");
  expect(await pressAndAnswer(page, "清除所有程序和成绩", false)).toContain("2 份程序");
  await Promise.all([
    page.waitForEvent("load"),
    other.waitForEvent("load"),
    pressAndAnswer(page, "清除所有程序和成绩"),
  ]);
  await expect(box(page)).toHaveValue("6 6 3 3");
  for (const tab of [page, other])
    expect(await tab.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
      /secret|8 6/,
    );
});

test("a saved program opens in Dev-C++, and is named after its pupil and its problem", async ({
  page,
  site,
}) => {
  await openEditor(page, site);
  await editor(page).fill("// 卒\nint main() {}");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    pressAndAnswer(page, "保存文件", "张/三"),
  ]);
  expect(file.suggestedFilename()).toBe("张三_过河卒.cpp");
  expect(readFileSync(await file.path(), "utf8")).toBe("\ufeff// 卒\r\nint main() {}");
});

test("a class of 300 survives a reload, and one too large to keep does not cost it its place", async ({
  page,
  open,
}) => {
  const dropClass = (pupils, lines) =>
    page.evaluate(
      ([amount, length]) => {
        const dataTransfer = new DataTransfer();
        for (let pupil = 0; pupil < amount; pupil++)
          dataTransfer.items.add(new File(["// 卒\n".repeat(length)], `${pupil}.cpp`));
        dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      },
      [pupils, lines],
    );
  await open();
  await dropClass(40, 30_000);
  await expect(notice(page)).toContainText("请先按“保存这个班”");
  await press(page, "换一个班");
  await press(page, "摆一摆");
  await dropClass(300, 680);
  await expect(panel(page)).toContainText("一共 300 份");
  await page.reload();
  await expect(panel(page)).toContainText("一共 300 份");
});

test("a full storage is said while there is time to copy, and no longer once there is room", async ({
  page,
  site,
}) => {
  await openEditor(page, site);
  await page.evaluate(() => localStorage.setItem("filler", "x".repeat((5 << 20) - 10)));
  await editor(page).fill("// mine");
  await expect(notice(page)).toContainText("请先按“保存文件”");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await editor(page).fill("// mine again");
  await expect(notice(page)).toHaveCount(0);
});

async function openGrid(page, row) {
  await dropFile(page, `2000 2000\n${`${row}\n`.repeat(2000)}`);
  await page.getByRole("button", { name: /改用.网格/ }).click();
  await expect(count(page)).not.toHaveText("6");
}

test("a grid of 2,000 × 2,000 survives a reload", async ({ page, open }) => {
  await open();
  await openGrid(page, ".".repeat(2000));
  await page.reload();
  await expect(count(page)).toHaveText(/\d\d/);
  await expect(notice(page)).toHaveCount(0);
});

test("one with too many walls to keep says so before the reload", async ({ page, open }) => {
  await open();
  await openGrid(page, ".#".repeat(1000));
  await expect(notice(page)).toContainText("输入太大");
  await box(page).fill("8 6 0 4");
  await expect(notice(page)).toHaveCount(0);
});

test("the session of release 1.0.0 opens whole, and its program then outlives the tab", async ({
  page,
  site,
  context,
}) => {
  await page.goto(`${site.url}learn/listing.css`);
  const session = readFileSync("tests/support/session-1.txt", "utf8").replace("http://localhost/", site.url);
  await page.evaluate((text) => sessionStorage.setItem("guohezu.session", text), session);
  await page.goto(JSON.parse(session).address.split(" ")[0]);
  // It was left on the marks, which have the whole width.
  await expect(page.locator(".marks")).toBeVisible();
  await expect(page.locator(".cases")).toBeHidden();
  await press(page, "摆一摆");
  await expect(box(page)).toHaveValue("6 6 3 3\n8 6 0 4");
  await press(page, "给教练");

  const later = await context.newPage();
  await openEditor(later, site);
  await expect(editor(later)).toHaveText("// my second try");
  const rows = [
    /张三\s*50\s+答案错误 WA.*输入 1 3 1 0/s,
    /李四\s*70\s+答案错误 WA/,
    /王五\s*0\s+编译错误.*第 2 行/s,
  ];
  await page.reload();
  for (const row of rows) await expect(page.locator(".marks tbody tr", { hasText: row })).toHaveCount(1);
  await expect(page.locator(".marks")).not.toContainText("undefined");
});

test("a class of version 1 is shown at once, and is marked again for its findings", async ({
  page,
  site,
}) => {
  test.slow();
  await page.goto(`${site.url}learn/listing.css`);
  const stored = (name) =>
    readFileSync(`tests/support/${name}.txt`, "utf8").replace("http://localhost/", site.url);
  await page.evaluate((texts) => {
    localStorage.setItem("guohezu.class", texts[0]);
    localStorage.setItem("guohezu.draft", texts[1]);
    sessionStorage.setItem("guohezu.session", texts[2]);
  }, ["class-1", "draft-1", "session-2"].map(stored));
  await page.goto(JSON.parse(stored("session-2")).address.split(" ")[0]);
  await expect(editor(page)).toContainText("bool horse[25][25];");
  await press(page, "给教练");
  const row = page.locator(".marks tbody tr", { hasText: "张三" });
  await expect(row).toContainText(/70\s+答案错误 WA\s+输入 1 3 1 0/);
  await expect(panel(page)).toContainText("还有 3 份没有找错");
  await press(page, "继续批改");
  await expect(panel(page)).toContainText("批改完了：5 人，5 份", { timeout: 200_000 });
  await page.reload();
  await expect(row).toContainText(/90\s+答案错误 WA 边上的点不一定是 1/);
  await expect(panel(page)).toContainText("批改完了");
});
