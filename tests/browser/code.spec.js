// A learner's own program in the page.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { edgeOnes, faultyLine, mended } from "../support/edge-ones.js";
import { serve } from "../support/server.js";
import {
  box,
  cellsOf,
  count,
  download,
  drag,
  dropFile,
  expect,
  framesOf,
  press,
  sentence,
  test,
} from "./fixtures.js";

const slowly = { timeout: 120_000 };
const editor = (page) => page.locator(".cm-content");
const summary = (page) => page.locator(".summary");
const problem = (page) => page.locator(".code-panel [role=alert]");
const litLine = (page) => page.locator(".cm-lit");
const partsAsked = ({ requests }) =>
  requests.map(({ pathname }) => pathname).filter((path) => path.endsWith(".bin"));
const lineOf = (number) => edgeOnes.split("\n")[number - 1];

async function openEditor(page, url, text) {
  await page.goto(url);
  await press(page, "写程序 · 找错");
  if (text) await editor(page).fill(text);
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
}

/** A server of this test's own, whose `send` it may replace. */
const hosted = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await serve("dist/site", "/guohezu/", (...args) => server.send(...args));
    server.send = (response, bytes) => response.end(bytes);
    await use(server);
    server.close();
  },
});
hosted.describe.configure({ timeout: 300_000 });

hosted("from a pasted faulty program to its line, and then to all inputs right", async ({ page, server }) => {
  await page.goto(server.url);
  await expect(count(page)).toHaveText("6");
  expect(server.requests.filter(({ pathname }) => pathname.includes("/code/"))).toEqual([]);

  await press(page, "写程序 · 找错");
  await editor(page).fill(edgeOnes);
  await expect(page.locator(".outcome")).toContainText(/要下载 2\d MB.*不会上传/s);
  expect(partsAsked(server)).toEqual([]);
  await press(page, "评测");

  const finding = page.locator(".fault button").first();
  await hosted.step("the verdict, the table and the line are in view together", async () => {
    await expect(finding).toContainText(`第 ${faultyLine} 行：`, slowly);
    await expect(summary(page)).toHaveText("答案错误 WA 输入 1 3 1 0，正确答案是 1，程序输出了 2。");
    await expect(box(page)).toHaveValue("1 3 1 0");
    await expect(sentence(page)).toContainText("f[0][3] 算错了：应该是 0，你算成了 1。它对应 (0, 3)。");
    await expect(litLine(page)).toHaveText(lineOf(faultyLine));
    const marker = page.locator(".cm-lint-marker-error").first();
    for (const part of [summary(page), finding, sentence(page), litLine(page), marker])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);
  });

  await hosted.step("the player lights the learner's lines", async () => {
    await press(page, "跳到第一次填错");
    await expect(sentence(page)).toHaveText(`第 ${faultyLine} 行把 f[0][3] 填成 1。这里应该是 0。`);
    await press(page, "下一步");
    await expect(sentence(page)).toHaveText(
      /^\s*第 19 行把 f\[1\]\[1\] 填成 1，用到了 \(0,\s1\)、\(1,\s0\)。\s*$/,
    );
    await expect(litLine(page)).toHaveText(lineOf(19));
  });

  await hosted.step("the run is saved as a GIF, with those lines lit", async () => {
    for (const name of ["分享 · 下载", "图片", "动图"]) await press(page, name);
    const frames = await framesOf(page, await download(page, "下载 GIF"));
    // Writes on lines 16, 17 and 19, and then the table as it was left, with the line to fix.
    const rows = frames.map(({ litRow }) => litRow);
    expect(new Set(rows).size).toBe(3);
    expect(rows.at(-1)).toBe(rows[1]);
    await press(page, "链接");
    await expect(page.locator("dialog")).toContainText("别人只会看到同一个棋盘");
    await expect(page.locator("dialog pre")).toHaveText(/#target=1,3&horses=1,0$/);
    await press(page, "关闭");
  });

  await hosted.step("a drag runs the program on the new board", async () => {
    const at = await cellsOf(page, [1, 3, 1, 0]);
    await drag(page, at(1, 0), at(1, 2));
    await expect(box(page)).toHaveValue("1 3 1 2");
    await expect(sentence(page)).toContainText("你的程序输出 1，正确答案是 0。");
    await expect(count(page)).toHaveText("0");
    await box(page).fill("30 30 1 1");
    await expect(sentence(page)).toContainText("不能当作程序的输入");
    await press(page, "回到出错的输入");
    await expect(box(page)).toHaveValue("1 3 1 0");
  });

  await hosted.step("the line is mended in place, by way of a slip", async () => {
    await finding.click();
    for (const _ of "1;") await page.keyboard.press("Backspace");
    await page.keyboard.type("f[i][j-1]；");
    await expect(page.locator(".outcome")).toContainText("程序改过了");
    await page.keyboard.press("Control+Enter");
    await expect(finding).toContainText(`第 ${faultyLine} 行：“；”是中文`, slowly);
    await page.keyboard.press("Backspace");
    await page.keyboard.type(";");
    await page.keyboard.press("Control+Enter");
    await expect(summary(page)).toHaveText("通过 AC 全部 176,400 种可能的输入都对。", slowly);
    await expect(page.locator(".cm-lint-marker")).toHaveCount(0);
    await expect(box(page)).toHaveValue("30 30 1 1");
  });

  expect(server.requests.filter(({ search }) => search !== "")).toEqual([]);
});

hosted(
  "a download that is cancelled, and then breaks, goes on where it was; a second visit needs none",
  async ({ page, server }) => {
    const whole = [];
    let stall = () => {};
    // This host also compresses what is already compressed.
    server.send = (response, bytes, path) => {
      const body = gzipSync(bytes, { level: 1 });
      response.setHeader("content-encoding", "gzip").setHeader("content-length", body.length);
      const isPart = path.endsWith(".bin");
      if (isPart && stall && whole.length >= 5)
        return response.write(body.subarray(0, body.length / 2), () => stall(response));
      if (isPart) whole.push(path);
      response.end(body);
    };
    await openEditor(page, server.url, edgeOnes);
    await press(page, "评测");
    await expect.poll(() => partsAsked(server).length, slowly).toBe(5 + 3);
    await expect(page.locator(".figures")).toHaveText(/^\d+\.\d \/ 2\d\.\d MB$/);
    await press(page, "取消");
    await expect(page.locator(".outcome")).toContainText("编译器还差");
    await expect(problem(page)).toHaveText("");

    stall = (response) => response.destroy();
    await press(page, "评测");
    await expect(problem(page)).toContainText("下载中断了");

    stall = undefined;
    await press(page, "再试一次");
    await expect(summary(page)).toContainText("WA", slowly);
    expect(whole).toEqual([...new Set(whole)]);

    server.requests.length = 0;
    const again = await page.context().newPage();
    await page.close();
    await openEditor(again, server.url, "int main() { for (;;); }");
    await expect(again.locator(".outcome")).not.toContainText("下载");
    await press(again, "评测");
    await expect(summary(again)).toContainText(/TLE.*输入这么小/, slowly);
    expect(partsAsked(server)).toEqual([]);
  },
);

hosted(
  "a damaged download is thrown away, and with no storage the next still runs",
  async ({ page, server }) => {
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    const send = server.send;
    server.send = (response, bytes, path) =>
      send(response, path.endsWith(".bin") ? bytes.fill(7, 100, 200) : bytes);
    await openEditor(page, server.url, edgeOnes);
    await press(page, "评测");
    await expect(problem(page)).toContainText("文件坏了", slowly);

    server.send = send;
    await press(page, "再试一次");
    // A verdict that comes while another tab is open waits, and leaves that tab's board alone.
    const worker = await page.waitForEvent("worker", {
      predicate: (started) => started.evaluate(() => !`${fetch}`.includes("native")).catch(() => false),
      ...slowly,
    });
    await press(page, "摆一摆");
    await worker.evaluate(
      () =>
        new Promise((done) => {
          const post = postMessage;
          globalThis.postMessage = (reply) => {
            post(reply);
            if (reply.judgement?.stage === "done") done();
          };
        }),
    );
    await expect(box(page)).toHaveValue("6 6 3 3");
    await press(page, "写程序 · 找错");
    await expect(box(page)).toHaveValue("1 3 1 0");
    await expect(page.locator(".outcome")).toContainText("下次打开网页还要重新下载");
  },
);

hosted(
  "too little memory, or another language, is said before any download, and leads to the interview",
  async ({ page, server }) => {
    await page.addInitScript(() => {
      WebAssembly.Memory = function refuse() {
        throw new RangeError("could not allocate memory");
      };
    });
    await openEditor(page, server.url);
    await press(page, "评测");
    await expect(problem(page)).toContainText("先把程序粘贴");
    await editor(page).fill(edgeOnes);
    await press(page, "评测");
    await expect(problem(page)).toContainText("内存不够");

    await editor(page).fill("n, m, x, y = map(int, input().split())\nprint(6)");
    await press(page, "再试一次");
    await expect(page.locator(".fault")).toContainText("Python");
    await press(page, "不运行程序，回答几个问题来找错");
    await expect(page.locator("#printed")).toBeVisible();
    expect(partsAsked(server)).toEqual([]);
  },
);

hosted(
  "where the editor cannot be fetched the interview opens, and it can be tried again",
  async ({ page, server }) => {
    const send = server.send;
    server.send = (response, bytes, path) =>
      path.includes("editor-") ? response.writeHead(503).end() : send(response, bytes);
    await openEditor(page, server.url);
    await expect(page.getByText("没能下载编辑器")).toBeVisible();
    await expect(page.locator("#printed")).toBeVisible();
    server.send = send;
    await press(page, "再试一次");
    await expect(editor(page)).toBeVisible();
  },
);

hosted(
  "a tab that outlives a deploy is told to reload, and then has its program judged",
  async ({ page, server }) => {
    // This host also calls every script plain text.
    const send = (response, bytes, path) =>
      response.setHeader("content-type", path.endsWith("/") ? "text/html" : "text/plain").end(bytes);
    server.send = (response, bytes, path) =>
      send(
        response,
        path.endsWith("/") ? `${bytes}`.replace(/"(compiler|marking)-/g, "$&old-") : bytes,
        path,
      );
    await openEditor(page, server.url, edgeOnes);
    server.send = send;
    await press(page, "评测");
    await expect(problem(page)).toContainText("网站刚更新过", slowly);
    await press(page, "给教练");
    await press(page, "刷新网页");
    await expect(page.getByRole("button", { name: "选择文件夹" })).toBeVisible();
    await press(page, "写程序 · 找错");
    await press(page, "评测");
    await expect(summary(page)).toContainText("WA", slowly);
  },
);

test("a file is opened or dropped, in GBK too; a wrong one is refused, and nothing is lost", async ({
  page,
  open,
}) => {
  await open();
  const gbk = Buffer.concat([
    Buffer.from("// \xb9\xfd\xba\xd3\xd7\xe4\r\n", "latin1"),
    Buffer.from("int gbk;\r\n"),
  ]);
  await dropFile(page, gbk, "zu.cpp");
  await expect(page.locator(".cm-line").nth(1)).toHaveText("int gbk;");
  await expect(problem(page)).toContainText("GBK");

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "打开文件")]);
  await chooser.setFiles({
    name: "zu.c",
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeffint kept; // 卒", "utf16le"),
  });
  await expect(editor(page)).toHaveText("int kept; // 卒");

  await dropFile(page, "MZ\0\0", "zu.exe", ".cm-content");
  await expect(problem(page)).toContainText("不是源代码");
  await dropFile(page, "x".repeat(256 * 1024 + 1), "long.cpp");
  await expect(problem(page)).toContainText("256 KB");
  await press(page, "摆一摆");
  await box(page).fill(`#include <iostream>\nint main() {}`);
  await press(page, "检查这个程序");
  await expect(editor(page)).toContainText("int main() {}");
  await editor(page).press("Control+z");
  await expect(editor(page)).toHaveText("int kept; // 卒");
  await page.keyboard.insertText("卒".repeat(90_000));
  await expect(problem(page)).toContainText("256 KB");
  await expect(editor(page)).toHaveText("int kept; // 卒");
});

test("the draft survives a reload, and is in neither the link nor the offline file", async ({
  page,
  site,
}, info) => {
  await openEditor(page, site.url, `// secret\n${mended}`);
  await page.reload();
  await expect(editor(page)).toContainText("// secret");
  expect(page.url()).not.toContain("secret");

  await press(page, "分享 · 下载");
  await press(page, "离线文件");
  const saved = await download(page, "下载 guohezu.html");
  expect(saved.includes("// secret")).toBe(false);
  writeFileSync(info.outputPath("a.html"), saved);
  await openEditor(page, `${pathToFileURL(info.outputPath("a.html"))}`);
  await expect(page.getByText("离线文件里没有编译器")).toBeVisible();
  await expect(page.locator("#printed")).toBeVisible();
});

test.describe("on a phone, in the dark", () => {
  test.use({ colorScheme: "dark", viewport: { width: 390, height: 844 } });

  test("the editor is accessible, fits, and lets the keyboard in and out", async ({ page, site }) => {
    await openEditor(page, site.url, edgeOnes);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await page.getByRole("button", { name: "运行", exact: true }).press("Shift+Tab");
    await expect(editor(page)).toBeFocused();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await expect(page.getByRole("button", { name: "运行", exact: true })).toBeFocused();
  });
});

hosted(
  "a recursion 12,000 deep is right in the page too, whose worker has a small stack",
  async ({ page, server }) => {
    await openEditor(page, server.url, readFileSync("tests/programs/right-deep-recursion.cpp", "utf8"));
    await press(page, "评测");
    await expect(summary(page)).toContainText(/快速测试全对|没有发现错误/, slowly);
  },
);
