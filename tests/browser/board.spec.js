import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { box, canvas, cellsOf, count, drag, expect, press, sentence, swipe, test } from "./fixtures.js";

test("the page counts under a sub-path, and makes no other request", async ({ page, open, site }) => {
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  await open();
  await expect(count(page)).toHaveText("6");
  await box(page).fill("20 20 4 0");
  await expect(count(page)).toHaveText("56477364570");
  expect(requests).toEqual([site.url]);
});

test("the page works from a file, worker included", async ({ page }) => {
  await page.goto(
    `${pathToFileURL(resolve("dist/site/index.html"))}#target=100000,100000&horses=50000,50000`,
  );
  await expect(count(page)).toHaveText("175217260058210…527552064350784");
});

test("dragging the horse changes the count before the next frame, and the box and link follow", async ({
  page,
  open,
}) => {
  await open();
  const at = await cellsOf(page);
  await page.mouse.move(...at(3, 3));
  await page.mouse.down();
  await count(page).evaluate((output) => {
    addEventListener(
      "pointermove",
      () => requestAnimationFrame(() => Object.assign(window, { inSameFrame: output.textContent })),
      { once: true },
    );
  });
  await page.mouse.move(...at(3, 2));
  await page.waitForFunction(() => window.inSameFrame);
  expect(await page.evaluate(() => window.inSameFrame)).toBe("17");
  await page.mouse.move(...at(2, 5), { steps: 5 });
  await page.mouse.up();
  await expect(box(page)).toHaveValue("6 6 2 5");
  await expect(page).toHaveURL(/#target=6,6&horses=2,5$/);

  await press(page, "撤销");
  await expect(box(page)).toHaveValue("6 6 3 3");
  await page.keyboard.press("Control+y");
  await expect(box(page)).toHaveValue("6 6 2 5");
});

test("the board keeps its scale while B is dragged, in or out past the edge", async ({ page, open }) => {
  await open();
  const at = await cellsOf(page);
  await page.mouse.move(...at(6, 6));
  await page.mouse.down();
  for (const cell of [
    [2, 2],
    [4, 5],
    [6, 11],
  ]) {
    await page.mouse.move(...at(...cell), { steps: 4 });
    await expect(box(page)).toHaveValue(`${cell.join(" ")} 3 3`);
  }
  await page.mouse.up();
});

test("a horse far off the board can be dragged back", async ({ page, open }) => {
  await open("target=3,3&horses=20,20");
  const at = await cellsOf(page, [3, 3, 20, 20]);
  await drag(page, at(6, 6), at(4, 0));
  await expect(count(page)).toHaveText("7");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

  test("a finger drags a piece, and scrolls the page from anywhere else", async ({ page, open }) => {
    await open();
    const at = await cellsOf(page);
    await swipe(page, at(3, 3), at(1, 4));
    await expect(box(page)).toHaveValue("6 6 1 4");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe(page, at(5, 1), at(1, 1));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
  });

  test("a horse is placed beside another, however large that one's hit area", async ({ page, open }) => {
    await open("target=20,20&horses=4,4");
    await page.getByText("更多").click();
    await press(page, "放马 / 拿走");
    await canvas(page).scrollIntoViewIfNeeded();
    await page.touchscreen.tap(...(await cellsOf(page, [20, 20, 4, 4]))(4, 5));
    await expect(page).toHaveURL(/horses=4,4\+4,5$/);
  });

  for (const [hash, words] of [
    ["target=4,4&horses=1,2", "答案是 0"],
    ["cell=4,6", "f[4][6]"],
    ["view=path", "第 1 条"],
    ["lesson=pull&step=48", "做完了"],
  ]) {
    test(`the board, its player and all that it says of ${hash} are on the screen`, async ({
      page,
      open,
    }) => {
      await open(hash);
      await expect(sentence(page)).toContainText(words);
      for (const part of await page.locator(".stage, .player button, .sentence").all())
        await expect(part).toBeInViewport({ ratio: 0.99 });
    });
  }

  test("at 320 px a count keeps its digits on one line", async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open("target=20,20&horses=20,0");
    await expect(count(page)).toHaveText(/^\d{12}$/);
    const { x, width, height } = await count(page).boundingBox();
    expect([height, x + width <= 320]).toEqual([40, true]);
  });

  test("the canvas has a pixel for each of the screen's", async ({ page, open }) => {
    await open();
    expect(
      await canvas(page).evaluate((element) => element.width / element.getBoundingClientRect().width),
    ).toBeCloseTo(3, 1);
  });
});

test("a selected cell shows its sum, and opens it digit by digit", async ({ page, open }) => {
  await open("target=8,8&horses=9,0");
  await page.mouse.click(...(await cellsOf(page, [8, 8, 9, 0]))(4, 4));
  await expect(sentence(page)).toContainText("f[4][4] = 35 + 35 = 70");
  await page.getByText("列竖式").click();
  await expect(page.locator(".carries td")).toHaveText(["进位", "1", " "]);
});

test("a count of 0 says why", async ({ page, open }) => {
  await open();
  for (const [input, why] of [
    ["4 4 1 2", "起点 A 是马的控制点"],
    ["4 4 4 4", "终点 B 上站着马"],
    ["0 5 1 4", "全被挡住了"],
  ]) {
    await box(page).fill(input);
    await expect(sentence(page)).toContainText(why);
  }
});

test("a rounded number is a hover away from the exact one", async ({ page, open }) => {
  await open("target=20,20&horses=4,0");
  await page.mouse.move(...(await cellsOf(page, [20, 20, 4, 0]))(19, 20));
  await expect(page.locator(".tip")).toContainText("29776740930");
});

test("the other views: shares, single paths, and a hidden answer", async ({ page, open }) => {
  await open("view=through&cell=0,3");
  await expect(sentence(page)).toContainText("3 条经过它，占比 50%");
  await press(page, "一条条看");
  await press(page, "上一条");
  await expect(sentence(page)).toContainText("6 条路径中的第 6 条");
  const seen = new Set();
  for (let i = 0; i < 25; i++) {
    await press(page, "随机一条");
    seen.add(await page.getByLabel("第几条路径").inputValue());
  }
  expect(seen.size).toBeGreaterThan(2);

  await press(page, "藏起答案");
  await expect(count(page)).toHaveText("?");
  const at = await cellsOf(page);
  await page.mouse.move(...at(4, 6));
  await expect(page.locator(".tip")).toHaveText(/^\(4,\s6\)$/);
  await page.mouse.click(...at(4, 6));
  await expect(sentence(page)).toContainText("3 + 0 = 3");
});

test("walls and horses are added and removed by clicking", async ({ page, open }) => {
  await open();
  const at = await cellsOf(page);
  await page.getByText("更多").click();
  await press(page, "放障碍 / 拿走");
  await page.mouse.click(...at(0, 5));
  await expect(count(page)).toHaveText("4");
  await expect(page.locator("#input")).toHaveValue("6 6 3 3 #0,5");
  await page.mouse.click(...at(0, 5));
  await press(page, "放马 / 拿走");
  await page.mouse.click(...at(3, 3));
  await expect(count(page)).toHaveText("924");
});

test("the keyboard selects, moves pieces and builds walls, and is announced", async ({ page, open }) => {
  await open();
  await canvas(page).focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(sentence(page)).toContainText("f[1][1] = 1 + 1 = 2");
  for (const key of ["p", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.locator("p[aria-live]")).toContainText(/拿起了马，现在在 \(3,\s2\)/);
  for (const key of ["Enter", "ArrowUp", "w"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/horses=3,2&walls=2,2/);
});

test("the selection goes with a piece that the keyboard moves, and Escape puts the piece back", async ({
  page,
  open,
}) => {
  await open("cell=3,3");
  for (const key of ["Enter", "ArrowLeft", "ArrowUp"]) await canvas(page).press(key);
  await expect(page).toHaveURL(/horses=2,2&cell=2,2$/);
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/horses=3,3&cell=3,3$/);
});

test("a wall that a shrinking board leaves outside is said to be there", async ({ page, open }) => {
  await open("target=4,4&horses=3,3&walls=0,5");
  await expect(page.locator("#input")).toHaveValue("4 4 3 3 #0,5");
  await page.getByText("更多").click();
  await expect(page.getByText("有 1 个障碍留在了棋盘外，不影响答案。")).toBeVisible();
});

test("a browser too old for the page says so", async ({ page, site }) => {
  // One that knows no modules skips the script, and so does one that cannot parse it.
  await page.route(site.url, (route) =>
    route.fulfill({
      contentType: "text/html",
      body: readFileSync("dist/site/index.html", "utf8").replace('type="module"', 'type="unknown"'),
    }),
  );
  await page.goto(site.url);
  await expect(page.getByText("换一个新一些的浏览器")).toBeVisible();
});

test("a large board zooms and pans, and its pieces still drag", async ({ page, open }) => {
  await open("target=1000000,1000000&horses=500000,500000&mod=7");
  await press(page, "看马");
  const { x, y, width, height } = await canvas(page).boundingBox();
  const middle = [x + width / 2 + 27, y + height / 2 + 9];
  await drag(page, [x + 150, y + 150], [x + 238, y + 150]);
  await drag(page, [middle[0] + 88, middle[1]], [middle[0] + 88, middle[1] + 44]);
  await expect(box(page)).toHaveValue("1000000 1000000 500001 500000");
});

test("editing the hash updates the page, and a damaged link says so", async ({ page, open }) => {
  await open();
  await open("target=8,6&horses=0,4&view=%3Cb%3E");
  await expect(count(page)).toHaveText("1617");
  await expect(page.locator("header")).toContainText('view="<b>"');
  await page.reload();
  await expect(count(page)).toHaveText("1617");
  await expect(page).toHaveURL(/view=%3Cb%3E/);
  await box(page).fill("6 6 3 3");
  await expect(page.locator("header")).not.toContainText("读不出来");
});

test("the language and the theme are remembered", async ({ page, open }) => {
  await open();
  await press(page, "切换浅色和深色");
  await press(page, "English");
  await page.reload();
  await expect(sentence(page)).toContainText("Click a cell");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
