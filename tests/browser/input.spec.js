import { count as baseline } from "../bench/baseline/bigint.mjs";
import { rollingCount, seededWalls } from "../support/oracles.js";
import { box, cellsOf, count, download, drag, dropFile, expect, paste, press, test } from "./fixtures.js";

const notes = (page) => page.locator("#input-notes");

test.beforeEach(({ open }) => open());

test("bad input keeps the typed text and the last good board", async ({ page }) => {
  await box(page).fill("8 6 0 4");
  await box(page).fill("8 6 0 4\n6 <img> 3 3");
  await expect(notes(page)).toContainText("第 2 行：“<img>”里有字母");
  await expect(count(page)).toHaveText("1617");
  await expect(box(page)).toHaveValue("8 6 0 4\n6 <img> 3 3");
});

test("several cases give a list, and a drag changes only the chosen one", async ({ page }) => {
  await box(page).fill("2\n8 6 0 4\n6 6 3 3");
  await expect(page.locator(".cases b")).toHaveText(["1617", "6"]);
  await page.locator(".cases button").last().click();
  const at = await cellsOf(page);
  await drag(page, at(3, 3), at(3, 2));
  await expect(box(page)).toHaveValue("8 6 0 4\n6 6 3 2");
});

test("a dropped file is read, or refused with its cause", async ({ page }) => {
  await dropFile(page, Buffer.from("\uFEFF输入：\r\n10 10 4 4\r\n", "utf16le"));
  await expect(count(page)).toHaveText("6802");
  await dropFile(page, Buffer.from("cae4c8eb0a36203620332033", "hex"));
  await expect(notes(page)).toContainText("另存为 UTF-8");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc(2 ** 24 + 1) });
  await expect(notes(page)).toContainText("16 MB");
  await expect(count(page)).toHaveText("6802");
});

test("text in another format is offered that format, and takes a modulus", async ({ page }) => {
  await box(page).fill("100000 100000 1\n50000 50000");
  await press(page, "改用“障碍列表”格式来读");
  await page.getByText("更多").click();
  await page.getByLabel("模数").fill("1e9+7");
  await expect(count(page)).toHaveText("123445622");
  await page.getByLabel("模数").fill("0");
  await expect(page.getByText("模数应该是")).toBeVisible();
  await expect(count(page)).toHaveText("123445622");
});

test("a large grid is read in a worker, and offers its text in place of a link", async ({ page }) => {
  const walls = seededWalls(3000, 400);
  const rows = Array.from({ length: 401 }, () => Array(401).fill("."));
  for (const [x, y] of walls) rows[x][y] = "#";
  await dropFile(page, `401\n${rows.map((row) => row.join("")).join("\n")}`);
  await press(page, "改用“网格”格式来读");
  await expect(notes(page)).toContainText("链接装不下");
  const expected = `${rollingCount({ target: [400, 400], walls })}\n`;
  expect(`${await download(page, "保存")}`).toBe(expected);

  const text = await download(page, "保存棋盘");
  await press(page, "样例");
  await dropFile(page, text);
  expect(`${await download(page, "保存")}`).toBe(expected);
});

test("a long count shows its ends and its length, and is copied whole", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await box(page).fill("100000 100000 50000 50000");
  await expect(page.getByText("共 60204 位")).toBeVisible();
  await press(page, "复制");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(baseline(1e5, 1e5, 5e4, 5e4));
});

test("long work shows progress, and is cancelled by its button or by newer input", async ({ page, open }) => {
  const walls = Array.from({ length: 100 }, (_, i) => [990 * (i + 1), 990 * (i + 1)]);
  await open(`target=100000,100000&walls=${walls.join("+")}`);
  await expect(page.locator("progress[value]")).toBeVisible();
  await expect(count(page)).toHaveText("");
  await press(page, "取消");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.getByRole("button", { name: "重新计算" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("progress[value]")).toBeVisible();
  await box(page).fill("6 6 3 3");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(count(page)).toHaveText("6");
});

test("a hopeless board is refused with what to reduce", async ({ page, open }) => {
  await open(`target=10000000,10000000&walls=${seededWalls(300, 1e7).join("+")}`);
  await expect(page.getByText("请减少障碍和马")).toBeVisible();
  await expect(count(page)).toHaveText("");
});

test("a chosen format lasts while keys edit its text, and no other text inherits it", async ({ page }) => {
  await paste(page, "3 4 1\n2 2");
  await press(page, "改用“障碍列表”格式来读");
  await expect(count(page)).toHaveText("4");
  await expect(notes(page).locator(":focus")).toHaveCount(1);
  await box(page).press("Control+End");
  for (const key of ["Backspace", "4"]) await page.keyboard.press(key);
  await expect(count(page)).toHaveText("6");
  await paste(page, "obstacleGrid = [[0,1],[0,0]]");
  await expect(count(page)).toHaveText("1");

  await paste(page, "[[0,1,0],[0,0,0]]");
  const at = await cellsOf(page, [1, 2, 0, 0]);
  await drag(page, at(1, 2), at(1, 1));
  await expect(box(page)).toHaveValue("2 2\n.#\n..");
  await box(page).press("Control+a");
  await page.keyboard.type("20 20 4 0");
  await expect(count(page)).toHaveText("56477364570");
});

test("cases without their horses are still two cases after Enter", async ({ page }) => {
  await paste(page, "6 6 3 3\n8 6 0 4");
  await page.getByText("更多").click();
  await press(page, "放马 / 拿走");
  await page.mouse.click(...(await cellsOf(page))(3, 3));
  await page.locator(".cases button").last().click();
  await page.mouse.click(...(await cellsOf(page, [8, 6, 0, 4]))(0, 4));
  await box(page).press("Control+End");
  await page.keyboard.press("Enter");
  await expect(box(page)).toHaveValue("6 6 -\n8 6 -\n");
  await expect(page.locator(".cases b")).toHaveText(["924", "3003"]);
});

test("the fine print closes on Escape, and on a click outside it", async ({ page }) => {
  const finePrint = page.locator(".fine-print");
  for (const dismiss of [() => page.keyboard.press("Escape"), () => page.locator("h1").click()]) {
    await page.getByText("输入格式和细则").click();
    await finePrint.click();
    await expect(finePrint).toBeVisible();
    await dismiss();
    await expect(finePrint).toBeHidden();
  }
});

test("in a low window, seven cases leave the panel its room", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 620 });
  await box(page).fill(Array(7).fill("8 6 0 4").join("\n"));
  expect((await page.locator("[slot=panel]").boundingBox()).height).toBeGreaterThan(160);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("walls and horses come and go, and the board stays where it is", async ({ page }) => {
    await page.getByText("更多").click();
    for (const [tool, cells] of [
      [
        "放障碍 / 拿走",
        [
          [0, 5],
          [2, 2],
          [4, 4],
        ],
      ],
      [
        "放马 / 拿走",
        [
          [3, 3],
          [1, 1],
        ],
      ],
    ]) {
      await press(page, tool);
      await page.evaluate(() => scrollTo(0, 0));
      const top = () =>
        page.locator(".stage").evaluate((stage) => stage.getBoundingClientRect().top + scrollY);
      const before = await top();
      for (const cell of cells) {
        await page.touchscreen.tap(...(await cellsOf(page))(...cell));
        expect(await top()).toBe(before);
      }
    }
    await expect(box(page)).toHaveValue("6 6 1 1 #0,5 #2,2 #4,4");
  });
});
