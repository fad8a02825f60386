// Pupils at the workbench, each following only what the page says, and then the next problem.
import { readFileSync } from "node:fs";
import { edgeOnes } from "../support/edge-ones.js";
import { fourFaults, greedy, oneLoop, search, tollFromNowhere, written } from "../support/pupils.js";
import { box, canvas, chooseProblem, expect, press, sentence, test } from "./fixtures.js";

const slowly = { timeout: 120_000 };
const editor = (page) => page.locator(".cm-content");
const fault = (page) => page.locator(".fault");
const score = (page) => page.locator(".score");
const ticks = (page) => page.locator(".stages .done");

test.describe.configure({ timeout: 300_000 });

async function openWorkbench(page, open) {
  await open();
  await press(page, "写程序 · 找错");
}

async function submit(page, text, button = "评测") {
  await editor(page).fill(text);
  await press(page, button);
}

async function pasteProgram(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await editor(page).press("Control+a");
  await page.keyboard.press("Control+v");
}

async function applyEdit(page) {
  await press(page, "想不出来，看怎么改");
  await press(page, "就这样改");
}

test("a pupil with no program writes one by its stages, and goes on to the toll", async ({ page, open }) => {
  await openWorkbench(page, open);
  await press(page, "自己写");
  await expect(editor(page)).toBeFocused();
  await expect(editor(page)).not.toContainText(/cin|for \(/);
  await expect(page.locator(".hint")).toContainText("读进 n、m、hx、hy");

  await submit(page, written.input, "运行");
  await expect(ticks(page)).toHaveCount(1, slowly);

  await test.step("half a program shows its marks and all its output, and has no fault", async () => {
    await submit(page, written.marks, "运行");
    await expect(ticks(page)).toHaveCount(2, slowly);
    await expect(sentence(page)).toContainText("标记了 9 个点");
    await expect(page.locator(".legend")).not.toContainText("算错了");
    const rows = ["0000000", "0010100", "0100010", "0001000", "0100010", "0010100", "0000000"];
    expect(await page.locator(".output pre").textContent()).toBe(`${rows.join("\n")}\n`);
    await press(page, "评测");
    await expect(score(page)).toHaveText("0 分", slowly);
    await expect(fault(page)).toHaveCount(0);
    await expect(box(page)).toHaveValue("6 6 3 3");
  });

  for (const [stage, done] of Object.entries({ boundary: 3, transition: 5, output: 6 })) {
    await submit(page, written[stage], "运行");
    await expect(ticks(page)).toHaveCount(done, slowly);
  }
  await press(page, "评测");
  await expect(page.locator(".summary")).toContainText("通过 AC", slowly);
  await expect(ticks(page)).toHaveCount(7);
  await expect(page.locator(".problems .passed")).toHaveCount(1);

  await test.step("the toll's min is shown to take a 0 from off the board", async () => {
    await press(page, "接下来：摘花生 →");
    await expect(page.getByRole("button", { name: /深搜/, pressed: true })).toBeVisible();
    await chooseProblem(page, "toll");
    await press(page, "写程序 · 找错");
    await expect(page.locator(".cm-placeholder")).toBeVisible();
    await submit(page, tollFromNowhere);
    await expect(fault(page)).toContainText(/第 11 行：.*棋盘外/, slowly);
    await expect(sentence(page)).toContainText("算错了：应该是");
  });

  await test.step("each problem keeps its own program, across a reload too", async () => {
    await page.reload();
    await expect(editor(page)).toContainText("min(");
    await chooseProblem(page, "pawn");
    await editor(page).press("Control+z");
    await expect(editor(page)).toContainText("ways[n][m]");
  });
});

/** Types over the blanks in order. A press on 运行 selects the first that is left. */
async function fillBlanks(page, ...answers) {
  for (const answer of answers) {
    await expect.poll(() => page.evaluate(() => `${getSelection()}`), slowly).toBe("____");
    await page.keyboard.insertText(answer);
    await press(page, "运行");
  }
}

async function askForBlanks(page) {
  await press(page, "不会写，演给我看");
  await press(page, "还是不会，给我程序填空");
}

test("a pupil who cannot write a loop reaches 100 by the board and the blanks", async ({ page, open }) => {
  await openWorkbench(page, open);
  await press(page, "自己写");
  await expect(page.getByRole("button", { name: /程序填空/ })).toHaveCount(0);
  await editor(page).press("End");
  await page.keyboard.insertText("cin >> n, m, hx, hy;");
  await press(page, "运行");
  await expect(sentence(page)).toContainText("输入里有 4 个数，只看到你的程序读了 1 个", slowly);
  await askForBlanks(page);
  await expect(sentence(page)).toContainText("先读到 4 和 5");
  await test.step("a click on a blank selects the whole of it", async () => {
    const line = editor(page).locator(".cm-line", { hasText: "cin >> n >>" });
    await line.getByText("____").last().click();
    await page.keyboard.insertText("hy");
    await expect(line).toHaveText("cin >> n >> ____ >> ____ >> hy;");
    await press(page, "运行");
  });
  await fillBlanks(page, "m", "hx");
  await expect(ticks(page)).toHaveCount(1, slowly);

  await test.step("a blank that is right only on some boards is shown one where it is wrong", async () => {
    await askForBlanks(page);
    await fillBlanks(page, "9", "hy + dy[i]", "y > 0");
    await expect(sentence(page)).toContainText("是控制点，你的程序没有标记它", slowly);
    await expect(page.locator(".hint")).toContainText("这一步还不对");
  });
  const answers = [
    ["9", "hy + dy[i]", "y >= 0"],
    ["1"],
    ["m", "f[0][y - 1]"],
    ["n", "f[x - 1][0]", "f[x][y - 1]"],
    ["f[n][m]"],
  ];
  for (const [index, all] of answers.entries()) {
    await askForBlanks(page);
    await fillBlanks(page, ...all);
    await expect(ticks(page)).toHaveCount(2 + index, slowly);
  }
  await expect(editor(page)).not.toContainText("cin >> n, m");
  await page.reload();
  await expect(page.locator(".hint")).toContainText("按“运行”，看看");
  await page.setViewportSize({ width: 390, height: 844 });
  await press(page, "评测");
  await expect(page.locator(".summary")).toContainText("通过 AC", slowly);
  await expect(score(page)).toBeInViewport({ ratio: 0.99 });
});

test("homework acts a stage out, and gives no blanks", async ({ page, open }) => {
  await open("problem=toll&homework");
  await press(page, "自己写");
  await press(page, "不会写，演给我看");
  await press(page, "下一步");
  await expect(sentence(page)).toContainText("存进 a[1][1]");
  await expect(page.getByRole("button", { name: /程序填空/ })).toHaveCount(0);
});

test("a pupil with a search is led to the memo, and keeps the search", async ({ page, open }) => {
  await openWorkbench(page, open);
  await submit(page, search);
  await expect(fault(page)).toContainText(/走法一种一种地试.*每个位置只算一次.*自己写/s, slowly);
  const failing = await box(page).inputValue();
  await press(page, "去看这一课");
  await expect(page.getByRole("button", { name: /记忆化/, pressed: true })).toBeVisible();
  await page.goBack();
  await expect(box(page)).toHaveValue(failing);

  await expect(score(page)).toHaveText("50 分", slowly);
  await expect(page.locator(".tests .TLE")).toHaveCount(5);
  await press(page, "自己写");
  await expect(box(page)).toHaveValue("6 6 3 3");
  await press(page, "换回之前的程序");
  await expect(editor(page)).toContainText("walk(0, 0)");

  await test.step("a right program for another problem is offered that one", async () => {
    const triangle = `#include <iostream>
      int r, a[1002][1002];
      int main() {
        std::cin >> r;
        for (int i = 0; i < r; i++) for (int j = 0; j <= i; j++) std::cin >> a[i][j];
        for (int i = r - 2; i >= 0; i--)
          for (int j = 0; j <= i; j++) a[i][j] += a[i + 1][j] > a[i + 1][j + 1] ? a[i + 1][j] : a[i + 1][j + 1];
        std::cout << a[0][0];
      }`;
    await submit(page, triangle);
    await expect(page.locator(".verdict")).toContainText("数字三角形", slowly);
    await expect(page.locator(".cm-lit")).toHaveCount(0);
    await page.getByRole("button", { name: "换到“数字三角形”再评测" }).click(slowly);
    await expect(page.locator("h1")).toHaveText("数字三角形");
    await expect(score(page)).toHaveText("100 分", slowly);
  });
});

test("a pupil with four faults mends one at a time, and is told what they were", async ({ page, open }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await openWorkbench(page, open);
  await editor(page).fill(fourFaults);
  const room = () =>
    page.locator(".cm-scroller").evaluate((scroller) => {
      const line = scroller.querySelector(".cm-line");
      const text = document.createRange();
      text.selectNodeContents(line);
      const column = text.getBoundingClientRect().width / line.textContent.length;
      return [scroller.clientHeight / line.getBoundingClientRect().height, line.clientWidth / column];
    });
  const [lines, columns] = await room();
  expect(lines).toBeGreaterThanOrEqual(22);
  expect(columns).toBeGreaterThanOrEqual(70);

  await press(page, "评测");
  await expect(fault(page)).toContainText("第 9 行：多输出了内容", slowly);
  await expect(score(page)).toHaveText("0 分", slowly);
  await expect(page.locator(".further summary")).toHaveText(/还有 \d 处/);
  await expect(page.locator(".further li").first()).toBeHidden();
  for (const part of [score(page), fault(page), canvas(page), sentence(page)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await room()).toEqual([lines, columns]);

  const threeFaults = fourFaults.replace('  cout << "input:";\n', "");
  await test.step("a program that is pasted over it has a recap of its own", () =>
    pasteProgram(page, threeFaults));
  await press(page, "评测");
  await expect(fault(page)).toContainText("第 10 行：漏了马自己站的点", slowly);
  await expect(score(page)).toHaveText("20 分", slowly);
  await expect(page.locator(".outcome")).not.toContainText("k = 0");

  await test.step("a box opens its input", async () => {
    await page.getByRole("button", { name: /测试点 #10 WA/ }).click();
    await expect(sentence(page)).toContainText("正确答案是");
    await press(page, "回到出错的输入");
    await expect(box(page)).toHaveValue("1 1 1 0");
  });

  await test.step("on a phone, a later fault's line is lit in view, and then beside the player", async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.locator(".further summary").click();
    await page.locator(".further button", { hasText: "第 17 行" }).click();
    await expect(page.locator(".cm-lit")).toContainText("else if (i == 0)");
    await expect(page.locator(".cm-lit")).toBeInViewport({ ratio: 0.99 });
    await press(page, "上一步");
    for (const part of [page.locator(".cm-lit", { hasText: "f[i-1][j] +" }), page.locator(".player")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await page.locator(".further button", { hasText: "第 10 行" }).click();
    await page.setViewportSize({ width: 1366, height: 768 });
  });

  await press(page, "想不出来，看怎么改");
  await expect(page.locator(".difference ins")).toHaveText(/k = 0|horse\[x\]\[y\]/);
  for (const part of [score(page), page.locator(".cm-lit"), page.locator(".edit")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".edit")).toContainText("3 处都改好，就是 100 分");
  await press(page, "就这样改");
  await expect(fault(page)).toContainText("边上的点不一定是 1", slowly);
  await expect(page.locator(".edit")).toHaveCount(0);

  await press(page, "去看这一课");
  await expect(sentence(page)).toContainText("都直接填 1");
  await press(page, "← 回去写程序");
  await applyEdit(page);
  await expect(fault(page)).toContainText("第 3 行：没开 long long", slowly);
  await applyEdit(page);

  await expect(page.locator(".recap li")).toHaveText(
    ["漏了马自己站的点", "边上的点不一定是 1", "没开 long long"],
    slowly,
  );
  await expect(score(page)).toHaveText("100 分");
});

test("an edit of several lines is marked, shown and undone as one, and an emptied line is removed", async ({
  page,
  open,
}) => {
  await openWorkbench(page, open);
  const prompting = edgeOnes
    .replace("  cin >>", '  cout << "n m?";\n  cin >>')
    .replace("  cout << f", '  cout << "paths: ";\n  cout << f');
  await submit(page, prompting);
  await expect(fault(page)).toContainText("第 9、22 行：多输出了内容", slowly);
  await expect(page.locator(".cm-lit")).toHaveText([/n m\?/, /paths:/]);
  await press(page, "想不出来，看怎么改");
  await expect(page.locator(".difference small")).toHaveText(["9", "22"]);
  await press(page, "就这样改");
  await expect(page.locator(".cm-line")).toHaveText(edgeOnes.split("\n"));
  await expect(fault(page)).toContainText("第 17 行：边上", slowly);
  await editor(page).press("Control+z");
  await expect(page.locator(".cm-line")).toHaveText(prompting.split("\n"));

  await test.step("a compile error has its edit too", async () => {
    await submit(page, edgeOnes.replace("y;\n  cin", "y；\n  cin"));
    await expect(fault(page)).toContainText("第 8 行：“；”", slowly);
    await applyEdit(page);
    await expect(score(page)).toHaveText("90 分", slowly);
  });
});

test("the table, the observation and the score do not wait for the patches, however long those take", async ({
  page,
  open,
}) => {
  // Holds back all that the worker says once it has scored, as a long search would.
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
    const released = new Promise((release) => Object.assign(globalThis, { release }));
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(hear) {
        let isScored = false;
        set.call(this, (event) => {
          if (isScored || event.data.attempt) return released.then(() => hear(event));
          isScored = event.data.judgement?.stage === "scored";
          return hear(event);
        });
      },
    });
  });
  await page.clock.install();
  await openWorkbench(page, open);
  await submit(page, edgeOnes);
  await expect(page.locator(".actions")).toContainText("正在找改法", slowly);
  await page.clock.fastForward("05:00");
  await expect(score(page)).toHaveText("90 分");
  await expect(fault(page)).toHaveText(/^\s*运行到第 17 行时看到：f\[0\]\[3\] 应该是 0/);
  await expect(sentence(page)).toContainText(/算错了.*它对应 \(0,\s3\)/);
  await expect(page.locator(".shortfall, .cm-lint-marker-error")).toHaveCount(0);
  await press(page, "跳到第一次填错");
  const before = [await canvas(page).boundingBox(), await sentence(page).textContent()];

  await page.evaluate(() => globalThis.release());
  await expect(fault(page)).toContainText("第 17 行：边上的点不一定是 1", slowly);
  expect([await canvas(page).boundingBox(), await sentence(page).textContent()]).toEqual(before);
});

test("a report that is not whole says so, and then says only what was seen", async ({ page, open }) => {
  await openWorkbench(page, open);
  await submit(page, oneLoop);
  await expect(page.locator(".shortfall")).toContainText("光改这些还不够", slowly);
  await press(page, "想不出来，看怎么改");
  await expect(page.locator(".edit")).not.toContainText("100 分");
  await press(page, "就这样改");
  await expect(page.locator(".shortfall")).toContainText(/没有找到改法|没有找到是哪一行/, slowly);
  await expect(page.getByRole("button", { name: "想不出来，看怎么改" })).toHaveCount(0);

  await test.step("its next stage has blanks, in a program of their own", async () => {
    await askForBlanks(page);
    await expect(page.locator(".outcome")).toContainText("换了一份新程序", slowly);
    await fillBlanks(page, "m", "f[0][y - 1]");
    await expect(ticks(page)).toHaveCount(4, slowly);
    await press(page, "换回之前的程序");
    await expect(editor(page)).toContainText("ways[i][i]");
  });
});

test("a greedy walk is named, and drawn beside the best path", async ({ page, open }) => {
  await openWorkbench(page, open);
  await chooseProblem(page, "triangle");
  await submit(page, greedy);
  await expect(fault(page)).toContainText("用的是贪心", slowly);
  await expect(page.locator(".cm-lit, .shortfall")).toHaveCount(0);
  await press(page, "和最好的路线比一比");
  await expect(sentence(page)).toContainText(/虚线这样走，得到 \d+；最好的路线却是/);
  await press(page, "写程序 · 找错");
  await expect(fault(page)).toContainText("用的是贪心");
});

test("an input of the pupil's own is judged too, where no test would find the fault", async ({
  page,
  open,
}) => {
  await open("problem=triangle");
  await press(page, "写程序 · 找错");
  await box(page).fill("2\n61\n73 89");
  const right = readFileSync("web/listings/triangle/upward.cpp", "utf8");
  await submit(page, right.replace("return 0;", "if (a[1][1] == 61 && a[2][2] == 89) return 1;"));
  await expect(page.locator(".summary .failed")).toBeVisible(slowly);
  await expect(score(page)).toHaveText("100 分");
});

test("a wrong choice in the program for large inputs does not lead back to the small one", async ({
  page,
  open,
}) => {
  await open("problem=stairs");
  await press(page, "写程序 · 找错");
  await press(page, "自己写");
  const small = (await editor(page).innerText()).replace(
    "return 0;",
    "cin >> n; f[0] = f[1] = 1; for (int i = 2; i <= n; i++) f[i] = f[i - 1] + f[i - 2]; cout << f[n];",
  );
  await submit(page, small);
  await page.getByRole("button", { name: "还是不会，给我程序填空" }).click(slowly);
  await fillBlanks(page, "carry", "carry", "sum / 10");
  await press(page, "评测");
  await expect(page.locator(".hint")).toContainText("有一个空选错了", slowly);
  await expect(page.locator(".choices")).toContainText("sum%10");
  await expect(page.locator(".stages")).toHaveCount(0);
});

test("big integers of the pupil's own, for which no edit is found, lead to the blanks", async ({
  page,
  open,
}) => {
  await open("problem=stairs");
  await press(page, "写程序 · 找错");
  await submit(
    page,
    `#include <iostream>
    int n, f[5005][1100];
    int main() {
      std::cin >> n;
      f[0][0] = f[1][0] = 1;
      for (int i = 2; i <= n; i++)
        for (int d = 0, up = 0; d < n / 7 + 3; d++) up += f[i - 1][d] + f[i - 2][d], f[i][d] = up % 10, up /= 10;
      int top = 1099;
      while (!f[n][top]) top--;
      while (top >= 0) std::cout << f[n][top--];
    }`,
  );
  await page.getByRole("button", { name: "还是不会，给我程序填空" }).click(slowly);
  await expect(page.locator(".choices")).toContainText("sum%10");
});
