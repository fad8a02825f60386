import { pointOf, sizeToEnlarge, viewportFor, wholeBoard } from "../../web/board/viewport.ts";
import { problemIds } from "../../web/engine/ids.ts";
import { firstBoard } from "../../web/problems/boards.ts";
import {
  box,
  canvas,
  cellsOf,
  chooseProblem,
  count,
  download,
  drag,
  expect,
  paste,
  press,
  sentence,
  share,
  test,
} from "./fixtures.js";

const dial = (page, name) => page.getByRole("textbox", { name, exact: true });

async function clickOnSample(page, problem, cell) {
  const { x, y, width, height } = await canvas(page).boundingBox();
  const size = sizeToEnlarge({ width, height }, firstBoard(problem), 0);
  const { left, top } = pointOf(viewportFor(size, firstBoard(problem), wholeBoard, 0), cell);
  await page.mouse.click(x + (left * width) / size.width, y + (top * width) / size.width);
}

test("the triangle follows a changed number and a new size, and shows how a greedy walk loses", async ({
  page,
  open,
}) => {
  await open();
  await chooseProblem(page, "triangle");
  await expect(count(page)).toHaveText("30");
  await expect(page).toHaveTitle(/数字三角形/);
  await press(page, "每步都挑大的，行不行？");
  await expect(sentence(page)).toContainText(/28.*30/);
  await clickOnSample(page, "triangle", [2, 2]);
  await dial(page, "a[3][3]").fill("50");
  await page.keyboard.press("Enter");
  await expect(count(page)).toHaveText("75");
  await expect(box(page)).toHaveValue(/\n8 1 50\n/);
  await dial(page, "a[3][3]").fill("101");
  await page.keyboard.press("Enter");
  expect(await dial(page, "a[3][3]").evaluate((field) => field.validationMessage)).toContain("0 到 100");
  await press(page, "行数 减一");
  await expect(dial(page, "a[3][3]")).toHaveValue("50");
  await expect(count(page)).toHaveText("69");
  await expect(page).toHaveURL(/#problem=triangle&values=7\/3\+8\/8\+1\+50\/2\+7\+4\+4&/);
  await press(page, "撤销");
  await expect(count(page)).toHaveText("75");
});

test("input is held to the problem's limits, and another problem's is offered to it", async ({
  page,
  open,
}) => {
  await open("problem=toll");
  await paste(page, "2\n1 2\n3 101");
  await expect(page.locator("#input-notes .error")).toContainText("第 3 行：101 超出范围");
  await expect(count(page)).toHaveText("109");
  await paste(page, "输入样例\n3\n1\n2 3\n4 5 9\n输出样例\n13");
  await press(page, "当作“数字三角形”的输入");
  await expect(count(page)).toHaveText("13");

  await chooseProblem(page, "pawn15");
  await box(page).fill("15 15 3 3");
  const at = await cellsOf(page, [15, 15, 3, 3]);
  await drag(page, at(15, 15), at(0, 17));
  await expect(box(page)).toHaveValue("1 15 3 3");
});

test("the largest triangle is read in the background, and survives a visit elsewhere", async ({
  page,
  open,
}) => {
  await open("problem=triangle");
  const rows = Array.from({ length: 1000 }, (_, x) => [...Array(x).fill(1), 2].join(" "));
  await paste(page, [1000, ...rows].join("\n"));
  await expect(count(page)).toHaveText("2000");
  await chooseProblem(page, "pawn");
  await expect(count(page)).toHaveText("6");
  await chooseProblem(page, "triangle");
  await expect(count(page)).toHaveText("2000");
  await paste(page, [1000, ...rows.with(700, "1 x")].join("\n"));
  await expect(page.locator("#input-notes .error")).toContainText("第 702 行");
});

test("接下来 leads from the pawn through the toll's lessons to its four questions, its quiz and the next problem", async ({
  page,
  open,
}) => {
  await open("lesson=pull");
  await press(page, "接下来");
  await press(page, "最低通行费（一本通 1287）");
  for (const next of ["2 记忆化", "3 递推（填表）", "四个问题"]) {
    await page.getByLabel("进度").press("End");
    await expect(sentence(page)).toContainText("答案是 109");
    await press(page, "接着看");
    await expect(page.getByRole("button", { name: next, pressed: true })).toBeVisible();
  }
  await page.getByRole("button", { name: /^边界/ }).click();
  await expect(sentence(page)).toContainText("不能当作 0");
  await expect(page.locator(".listing mark").first()).toContainText("INF");
  await press(page, "程序");
  await box(page).fill("2\n1 2\n3 4");
  await press(page, "我来填");
  for (const guess of ["1", "2", "3", "4", "7"]) {
    await expect(count(page)).toHaveText("?");
    await page.getByLabel("你的答案").fill(guess);
    await page.keyboard.press("Enter");
  }
  await expect(count(page)).toHaveText("7");
  await press(page, "接下来");
  await press(page, "数字三角形（洛谷 P1216）");
  await expect(page.locator("h1")).toHaveText("数字三角形");

  // A link means a step of the lesson, though that problem was left on its method.
  await chooseProblem(page, "pawn");
  await open("problem=triangle&lesson=pull&step=8");
  await expect(sentence(page)).toContainText("f[4][3] = max(15, 16) + 4 = 20");
});

test("each problem has a picture, a tag that shows its answer, and a pack", async ({
  page,
  open,
  site,
  host,
}) => {
  const tags = [];
  const answers = [];
  for (const problem of problemIds) {
    await open(`problem=${problem}`);
    await expect(page.locator(".problems button").nth(problemIds.indexOf(problem))).toHaveAttribute(
      "aria-current",
      "true",
    );
    answers.push(await count(page).textContent());
    await share(page, "静态图");
    expect(`${await download(page, "下载 SVG")}`).toContain(` = ${answers.at(-1)}<`);
    await share(page, "嵌入网页");
    tags.push((await page.locator("dialog pre").textContent()).split("\n")[1]);
    await press(page, "关闭");
  }
  await chooseProblem(page, "stairs");
  await press(page, "给教练");
  await press(page, "数据包");
  expect((await download(page, "下载数据包")).toString("latin1")).toContain("guohezu10.in5000\n");

  await page.goto(
    host.add(
      `<!doctype html><meta charset="utf-8"><script src="${site.url}guohezu.js"></script>${tags.join("")}`,
    ),
  );
  await expect(count(page)).toHaveText(answers);
  const first = page.locator("guohezu-board").first();
  await first.evaluate((board) => {
    for (const name of ["target", "horses"]) board.removeAttribute(name);
    board.setAttribute("values", "1 2\n3 4");
    board.setAttribute("problem", "toll");
  });
  await expect(count(first)).toHaveText("7");
  await first.evaluate((board) => board.setAttribute("values", "1 9; 3 4"));
  await expect(count(first)).toHaveText("8");
  await expect(first.locator(".error")).toHaveCount(0);
});
