// The coach's lesson plan, from its first row to its last, by the names that the guide itself gives.
import { readFileSync } from "node:fs";
import { box, cellsOf, count, drag, expect, press, sentence, test } from "./fixtures.js";

const plan = [...readFileSync("docs/coaches.zh-CN.md", "utf8").matchAll(/^\| \d+ +\| (.+?) +\|/gm)].map(
  ([, way]) => way.split(/ ?→ |、/),
);

const panel = (page) => page.locator("[slot=panel]");
const step = (page) => page.getByLabel("第几步");
const toEnd = (page) => page.getByLabel("进度").press("End");

/** A button, with or without its number. */
const follow = (page, name) => page.getByRole("button", { name: new RegExp(`^(\\d )?${name}$`) }).click();

/** What the class sees under each name. */
const sights = {
  藏起答案: (page) => expect(sentence(page)).toContainText("先猜一猜"),
  async 数一数(page) {
    await expect(page.locator(".thumbnail")).toHaveCount(10);
    await press(page, "下一步");
    await expect(page.locator(".position")).toHaveText("/ ?");
    await expect(step(page)).toHaveValue("2");
    await expect(sentence(page)).toContainText("最后一步从上面来");
    await toEnd(page);
    await expect(sentence(page)).toContainText("最后一步从左边来");
    await expect(step(page)).toHaveValue("?");
    await press(page, "现在的棋盘");
    await expect(panel(page)).toContainText("不重不漏，所以一共 ? + ? = ? 条");
  },
  async 深搜(page) {
    await expect(page.locator(".listing")).toHaveCount(0);
    await press(page, "显示程序");
    await toEnd(page);
    await expect(page.locator(".listing mark")).not.toHaveCount(0);
  },
  递归树: (page) => expect(page.locator(".tree .current")).toBeVisible(),
  为什么超时: (page) => expect(panel(page)).toContainText(/深搜要 \d+ 步，填表只要 20 步/),
  async 记忆化(page) {
    await toEnd(page);
    await expect(sentence(page)).toContainText("答案藏起来了");
  },
  async 我来填(page) {
    const guess = async (text) => {
      await page.keyboard.type(`${text}`);
      await page.keyboard.press("Enter");
    };
    await expect(page.getByLabel("你的答案")).toBeFocused();
    await guess(7);
    await expect(sentence(page)).toContainText("再想想");
    for (const right of table.flat()) await guess(right);
    await expect(sentence(page)).toContainText(new RegExp(`对了！.*答案是 ${answer}。`));
  },
  async 四个问题(page) {
    await page.getByRole("button", { name: "它由哪些数算出来" }).click();
    await press(page, "只看一边");
    await expect(sentence(page)).toContainText("程序输出 0，正确答案是 ?");
    await page.getByRole("button", { name: "它由哪些数算出来" }).click();
    const lines = await sentence(page)
      .getByText(/^f\[x.*\]$/)
      .evaluateAll((slots) => slots.map((slot) => slot.getClientRects().length));
    expect(lines).toEqual([1, 1, 1]);
    await toEnd(page);
    await press(page, "接着看");
    await expect(page.getByRole("button", { name: "为什么开 long long", pressed: true })).toBeVisible();
  },
  async "看看 int 溢出"(page) {
    await expect(sentence(page)).toContainText("用 int 会溢出");
    await expect(sentence(page)).not.toContainText("56477364570");
    await expect(page.locator(".question")).toContainText("自己试一试");
  },
  async 接下来(page) {
    await expect(panel(page)).toContainText(/摘花生.*最低通行费/s);
    for (const [index, start, from, to] of [
      [1, [4, 4, 4, 0], [4, 0], [3, 3]],
      [2, [4, 4, 0, 3], [0, 3], [2, 2]],
    ]) {
      await page.getByRole("button", { name: "开始" }).nth(index).click();
      await expect(sentence(page)).not.toContainText("做到了");
      const at = await cellsOf(page, start);
      await drag(page, at(...from), at(...to));
      await expect(sentence(page)).toContainText("做到了！");
    }
    await expect(count(page)).toBeVisible();
    await expect(count(page)).toHaveText("0");
  },
};

/** Of 3 4 3 0. */
const table = [
  [1, 1, 1, 1, 1],
  [1, 0, 1, 2, 3],
  [1, 1, 0, 2, 5],
  [0, 1, 1, 3, 8],
];
const answer = table.flat().at(-1);

test("the plan can be followed with the answer hidden, and all in full screen", async ({ page, open }) => {
  expect(plan).toHaveLength(8);
  expect(plan.flat()).toEqual(expect.arrayContaining(Object.keys(sights)));
  await open();
  await box(page).fill("3 4 3 0");
  await press(page, "全屏");
  for (const name of plan.flat()) {
    await test.step(name, async () => {
      await follow(page, name);
      await sights[name]?.(page);
      if (!["摆一摆", "我来填", "接下来"].includes(name)) await expect(count(page)).toHaveText("?");
    });
  }
});
