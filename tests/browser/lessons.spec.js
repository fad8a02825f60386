import { packListing } from "../../scripts/listings.js";
import { linesOf, sourceOf } from "../../web/listings/lines.ts";
import { offerings } from "../../web/problems/offering.ts";
import { box, canvas, cellsOf, count, expect, press, sentence, swipe, test } from "./fixtures.js";

const step = (page) => page.getByLabel("第几步");
const panel = (page) => page.locator("[slot=panel]");

test("the main road leads from question to question", async ({ page, open }) => {
  await open();
  await press(page, "一步步学");
  await expect(page.locator(".thumbnail")).toHaveCount(10);
  for (const [question, pressed] of [
    ["能让电脑", "2 深搜"],
    ["记下来？", "3 记忆化"],
    ["按顺序直接算", "4 递推（填表）"],
    ["这个方法还能用吗", "四个问题"],
    ["int 装得下吗", "为什么开 long long"],
  ]) {
    await expect(step(page)).toHaveValue("1");
    await page.getByLabel("进度").press("End");
    await expect(page.locator(".question")).toContainText(question);
    await press(page, "接着看");
    await expect(page.getByRole("button", { name: pressed, pressed: true })).toBeVisible();
  }
  await press(page, "看看 int 溢出");
  await expect(sentence(page)).toContainText("程序里存的是 642789722");
  await press(page, "看看 long long 溢出");
  await expect(sentence(page)).toContainText(/用 long long 会溢出，程序里存的是 -?\d{15,19}。/);
});

test("keys step a lesson from anywhere, but arrows stay with a text field", async ({ page, open }) => {
  await open("lesson=pull");
  for (const key of ["PageDown", "ArrowRight", "ArrowRight", "PageUp"]) await page.keyboard.press(key);
  await expect(step(page)).toHaveValue("3");
  await box(page).press("ArrowLeft");
  await box(page).press("PageDown");
  await expect(step(page)).toHaveValue("4");
});

test("the last of 220,648,609,180 calls is reached at once, and steps past 64 bits are exact", async ({
  page,
  open,
}) => {
  await open("target=20,20&horses=4,0&lesson=dfs");
  await page.getByLabel("进度").press("End");
  await expect(step(page)).toHaveValue("220648609180");
  await expect(sentence(page)).toContainText("第 56477364570 种走法");
  await press(page, "为什么超时");
  await expect(page.getByText("大约 37 分钟")).toBeVisible();

  await open("target=40,40&lesson=dfs");
  await step(page).fill("424784580848791721628838");
  await step(page).press("Enter");
  await expect(page).toHaveURL(/step=424784580848791721628837$/);
  await expect(sentence(page)).toContainText(/\(39,\s40\)/);
});

test("it opens paused, plays to the end at speed, and the link keeps up", async ({ page, open }) => {
  await open("target=8,6&horses=0,4&lesson=dfs");
  await page.getByLabel("速度").selectOption("1000");
  await expect(step(page)).toHaveValue("1");
  await press(page, "播放");
  await expect(page).toHaveURL(/step=5967$/, { timeout: 60_000 });
  await expect(page.getByRole("button", { name: "播放" })).toBeVisible();
});

test("the listing lights the current line, and is copied whole", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("lesson=dfs&step=1");
  await expect(page.locator(".listing mark")).toContainText(["dfs(x + 1, y)"]);
  await expect(page.getByText("会超时")).toBeVisible();
  await page.getByLabel("程序的写法").selectOption("Pascal");
  await press(page, "复制程序");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    sourceOf(linesOf(packListing("web/listings/pawn/dfs.pas"), "zh")),
  );
});

test("我来填 hides the answers, hints from the two sources, and ends with the table", async ({
  page,
  open,
}) => {
  await open("target=1,2&lesson=pull&step=3");
  await press(page, "我来填");
  await expect(count(page)).toHaveText("?");
  await expect(page.locator(".listing")).toHaveCount(0);
  await expect(page.getByLabel("你的答案")).toBeFocused();
  const guess = async (text) => {
    await page.getByLabel("你的答案").fill(text);
    await page.keyboard.press("Enter");
  };
  await guess("5");
  await expect(sentence(page)).toContainText("f[1][1] = 1 + 1 = ?");
  await guess("２");
  await expect(sentence(page)).toContainText("对了");
  await guess("3");
  await expect(count(page)).toHaveText("3");
});

test("我来填 is played to its end by the keys, and an Enter too many wipes nothing", async ({
  page,
  open,
}) => {
  await open("target=2,2&horses=9,9&lesson=pull");
  await press(page, "我来填");
  const guess = async (text) => {
    await page.keyboard.type(`${text}`);
    await page.keyboard.press("Enter");
  };
  for (const right of [1, 1, 1, 1, 2, 3, 1, 3]) await guess(right);
  await guess(5);
  await expect(sentence(page)).toContainText("再想想");
  await guess(7);
  await expect(sentence(page)).toContainText("第 2 次还是不对");
  await guess(6);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "播放" })).toBeVisible();
  await expect(sentence(page)).toContainText(/对了！.*做完了，答案是 6。/);
  await expect(step(page)).toHaveValue("9");
});

test("a double click on 确定 is one answer, even the last", async ({ page, open }) => {
  await open("target=1,2&lesson=pull&step=4&quiz=1");
  const field = page.getByLabel("你的答案");
  await field.fill("2");
  await page.getByRole("button", { name: "确定" }).dblclick();
  await expect(sentence(page)).toContainText(/对了！f\[1\]\[2\] 应该填几/);
  expect(await field.evaluate((input) => input.validationMessage)).toBe("");
  await field.fill("3");
  await page.getByRole("button", { name: "确定" }).dblclick();
  await expect(sentence(page)).toContainText(/对了！.*做完了/);
  await expect(step(page)).toHaveValue("6");
});

test("after a lesson is chosen in 更多, → is its next step", async ({ page, open }) => {
  await open("lesson=pull");
  await page.getByLabel("更多").focus();
  await page.getByLabel("更多").selectOption("push");
  await page.keyboard.press("ArrowRight");
  await expect(step(page)).toHaveValue("2");
  await expect(page.getByLabel("更多")).toHaveValue("push");
});

test("a zoomed board keeps the cell of the step in view", async ({ page, open }) => {
  await open("target=20,20&horses=4,0&lesson=pull");
  const pointsNear = async (cell) => {
    await canvas(page).hover();
    await expect(page.locator(".tip")).toHaveText(cell);
  };
  for (let i = 0; i < 2; i++) await press(page, "放大");
  await pointsNear(/^\([0-4],\s[0-4]\)/);
  await page.getByLabel("进度").press("End");
  await pointsNear(/^\(1[6-9],\s1[6-9]\)/);
  await press(page, "我来填");
  await pointsNear(/^\([0-4],\s[0-4]\)/);
});

test("the preset for int shows its overflow, and a quick search is not called slow", async ({
  page,
  open,
}) => {
  await open();
  await press(page, "int 装不下");
  await expect(sentence(page)).toContainText("程序里存的是 642789722");
  await open("target=4,4&horses=1,2&lesson=dfs");
  await press(page, "为什么超时");
  await expect(panel(page)).toContainText("看不出差别");
  await expect(panel(page)).not.toContainText("只要");
  await open("target=4,4&horses=3,2&lesson=enumerate");
  await press(page, "并排看");
  await press(page, "现在的棋盘");
  await expect(panel(page)).toContainText("换一个走得通的棋盘");
});

test("the method is broken on purpose, survives a reload, and gives the lesson its step back", async ({
  page,
  open,
}) => {
  await open("lesson=pull&step=20");
  await press(page, "四个问题");
  await expect(sentence(page)).toContainText("状态：");
  await page.getByRole("button", { name: "先算谁" }).click();
  await expect(page.locator(".listing mark")).toContainText(["for (int x", "for (int y"]);
  await page.keyboard.press("ArrowLeft");
  await expect(sentence(page)).toContainText("碰巧还是对的");
  await press(page, "换一个会出错的棋盘");
  await expect(page).toHaveURL(/target=4,5/);
  await page.reload();
  await expect(page.getByRole("button", { name: "边上填 1", pressed: true })).toBeVisible();
  await expect(sentence(page)).toContainText("程序输出 12，正确答案是 11");
  await press(page, "程序");
  await expect(step(page)).toHaveValue("21");

  await press(page, "四个问题");
  await open("lesson=pull&step=8");
  await expect(sentence(page)).toContainText("f[1][1] = 1 + 1 = 2");
});

test("the tree follows the step, and remembering takes its repeats away", async ({ page, open }) => {
  const calls = (look = "") => page.locator(`.tree g${look}`);
  await open("lesson=dfs");
  await press(page, "递归树");
  await expect(calls()).toHaveCount(61);
  await calls().filter({ hasText: "6,3" }).last().click();
  await expect(sentence(page)).toContainText(/\(6,\s3\)。这里已经来了 3 次/);
  await expect(calls(".current, .tree .same")).toHaveText(["6,3", "6,3", "6,3"]);
  const fills = await calls(".same")
    .locator("rect")
    .evaluateAll((all) => all.map((box) => box.getAttribute("fill")));
  expect(fills).toEqual([expect.stringMatching(/^hsl/), fills[0]]);

  await press(page, "3 记忆化");
  await press(page, "递归树");
  await page.getByLabel("进度").press("End");
  await expect(calls(".saved")).toHaveCount(61 - 45);

  await open("target=20,20&horses=4,0&lesson=dfs&step=220648609179");
  await expect(page.locator(".tree")).toContainText("略去 16 次");
  await expect(calls(".folded").last()).toBeInViewport();
  await expect(calls(".current")).toHaveText("20,20");
  await expect(calls(".current")).toBeInViewport();

  await open("lesson=dfs&view=bare");
  await expect(calls()).toHaveCount(61);
});

test("a program with int says so, and the method never shows one", async ({ page, open }) => {
  await open("lesson=pull");
  for (const name of ["为什么开 long long", "看看 int 溢出", "四个问题"]) await press(page, name);
  await expect(page.locator(".listing")).toContainText("long long f[30][30]");
  await press(page, "程序");
  await expect(page.locator(".listing")).toContainText("int f[30][30]");
  await expect(panel(page)).toContainText("拿不到满分");
  await press(page, "改回 long long");
  await expect(page.locator(".listing")).toContainText("long long f[30][30]");
  await expect(panel(page)).not.toContainText("拿不到满分");
});

test("a board too large for a lesson says so, and offers a smaller", async ({ page, open }) => {
  await open("target=41,41&lesson=pull");
  await expect(sentence(page)).toContainText("不能一步步演示");
  await expect(page.locator(".listing")).toBeVisible();
  await press(page, "换成样例");
  await expect(step(page)).toHaveValue("1");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a lesson opens with its board and its sentence both in view", async ({ page, open }) => {
    await open("lesson=pull&step=8");
    await expect(sentence(page)).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".stage")).toBeInViewport({ ratio: 1 });
  });

  test("an exercise brings the board into view, and 做到了 is in sight of it", async ({ page, open }) => {
    await open("lesson=pull");
    await press(page, "接下来");
    await page.getByRole("button", { name: "开始" }).nth(1).click();
    await expect(sentence(page)).toContainText("只剩 2 条");
    await expect(sentence(page)).toBeInViewport({ ratio: 1 });
    const at = await cellsOf(page, [4, 4, 4, 0]);
    await swipe(page, at(4, 0), at(3, 3));
    await expect(sentence(page)).toContainText("做到了！");
    for (const shown of [sentence(page), canvas(page)]) await expect(shown).toBeInViewport({ ratio: 1 });
  });
});

for (const locale of ["zh-CN", "en"]) {
  test.describe(`on a projector, in ${locale}`, () => {
    test.use({ viewport: { width: 1024, height: 768 }, locale });

    test("no lesson needs scrolling, and its lit lines can be seen", async ({ page, open }) => {
      for (const lesson of [...offerings.pawn.road, ...offerings.pawn.further]) {
        for (const at of [5, 1e15]) {
          await open(`target=20,20&horses=4,0&lesson=${lesson}&step=${at}`);
          if (lesson !== "enumerate")
            await expect(page.locator(".listing mark").last()).toBeInViewport({ ratio: 0.7 });
          const overflows = await page
            .locator("html, [slot=panel], .sentence")
            .evaluateAll((all) => all.map((e) => e.scrollHeight - e.clientHeight));
          expect(overflows, `${lesson} at ${at}`).toEqual([0, 0, 0]);
        }
      }
    });
  });
}
