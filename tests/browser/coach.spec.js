import { mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { unzipSync } from "fflate";
import { mistakeWords } from "../../web/judge/mistake-words.ts";
import { inScratch } from "../support/programs.js";
import { inGbk, unmarkedZipOf, zipOf } from "../support/zips.js";
import {
  download,
  dropFile,
  dropFromDisk,
  expect,
  press,
  pressAndAnswer,
  sentence,
  test,
} from "./fixtures.js";

const slow = { timeout: 80_000 };
const example = (name) => readFileSync(`tests/programs/${name}`);
const panel = (page) => page.locator("[slot=panel]");
const rows = (page) => page.locator(".marks tbody tr");

async function pick(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles(files);
}

const right = (name) => readFileSync(`tests/slips/right/${name}`);
const csvOf = async (page, columns) =>
  `${await download(page, "保存成绩 CSV")}`.split("\r\n").map((line) => line.split(",", columns).join());

test("a coach drops a folder of two problems, sees what to teach, opens a program, comes back, and hands the marks back", async ({
  page,
  open,
}) => {
  test.slow();
  const files = {
    "source/=1+1/zu.c": example("printf-percent-d.c"),
    "source/=1+1/fee.c": right("toll/four-branches.c"),
    "source/<img src=x>/zu.cpp": "int main() {\n  return 0；\n}",
    "source/张三/zu/zu.cpp": example("edge-ones-local-table.cpp"),
    "source/张三/zu/zu.exe": "MZ",
    "source/张三/hello.c": "int main() {}",
    "source/李四/zu.py": "print(6)",
  };
  await open();
  await inScratch(files, async (folder) => {
    mkdirSync(join(folder, "source/赵六"));
    await dropFromDisk(page, [join(folder, "source")]);
    await expect(panel(page)).toContainText("一共 5 份，批改了 0 份");
  });
  await expect(panel(page)).toContainText(/要下载 \d+ MB/);
  await press(page, "开始批改");
  await press(page, "取消");
  await press(page, "开始批改");
  await expect(panel(page)).toContainText("批改完了：5 人，5 份。有 2 份没有计分", slow);
  await expect(page.locator(".marks thead")).toContainText(
    /过河卒\s+平均 37 · 1 人未交\s*最低通行费\s+平均 100 /,
  );
  await expect(rows(page)).toHaveText([
    /<img src=x>\s*0\s*0\s+编译错误 CE\s+第 2 行.*未交/s,
    /=1\+1\s*150\s*50\s+答案错误 WA 输出的格式不对.*100\s+通过 AC/s,
    /李四 1 份没有计分\s*没有计分\s*未交/,
    /张三 1 份没有计分\s*60/,
    /赵六\s*未交\s*未交/,
  ]);
  expect((await page.locator(".marks").boundingBox()).width).toBeGreaterThan(0.9 * page.viewportSize().width);
  await expect(panel(page)).toContainText("李四/zu.py 只能批改 C 和 C++");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await csvOf(page, 4)).toEqual([
    "\ufeff姓名,总分,过河卒,最低通行费",
    "<img src=x>,0,0,未交",
    "'=1+1,150,50,100",
    "李四,,没有计分,未交",
    "张三,60,60,未交",
    "赵六,,未交,未交",
    "",
  ]);

  await press(page, "1 人 边上的点不一定是 1");
  await expect(sentence(page)).toContainText("都直接填 1");
  await page.goBack();

  await rows(page).nth(1).getByRole("button").last().click();
  await expect(page.locator("h1")).toHaveText("最低通行费");
  await expect(page.locator(".file-name")).toContainText("=1+1/fee.c");
  await page.goBack();
  await rows(page).nth(3).getByRole("button").last().click();
  await expect(page.locator(".cm-content")).toContainText("long long a[25][25]");
  await expect(panel(page)).toContainText("第 17 行", slow);
  await page.goBack();
  await expect(rows(page).nth(3).locator("[aria-current=true]")).toBeVisible();

  const cards = `${await download(page, "保存成绩条")}`;
  await page.addInitScript(() =>
    Object.assign(globalThis, { print: () => document.body.classList.add("printed") }),
  );
  await page.reload();
  await press(page, "打印成绩条");
  const paper = page.frameLocator("iframe.cards");
  await expect(paper.locator(".printed h1 bdi")).toHaveText(["<img src=x>", "=1+1", "李四", "张三", "赵六"]);
  await expect(page.locator("iframe.cards")).toHaveAttribute("srcdoc", cards);

  await page.getByLabel("fee 1 份").selectOption("不计分");
  await page.getByLabel("张三/hello.c").selectOption("数楼梯");
  await expect(rows(page).nth(3)).toContainText(/张三\s*60\s*60.*0\s+没有输出/s, slow);
  await expect(page.locator(".marks thead")).not.toContainText("最低通行费");

  await pick(page, "添加文件或 zip", {
    name: "a.zip",
    mimeType: "application/zip",
    buffer: Buffer.from("Rar!"),
  });
  await expect(panel(page)).toContainText("这个 zip 打不开");
  await expect(rows(page)).toHaveCount(5);
});

/** In place of the compiler: it dies on 张三, and takes any other program for a 过河卒 that scores its length. */
const dyingWorker = `onmessage = ({ data: { files, job, turn } }) => {
  if (job?.file.endsWith("张三/zu.cpp") && !job.text) throw new Error("dead");
  const judgement = { stage: "refused", verdict: "compile-error", error: { kind: "undeclared", subject: job?.text } };
  const mark = { problem: "pawn", io: "either", score: job?.text.length, judgement };
  postMessage(files ? { isReady: true } : { turn, outcome: { fits: { pawn: 1 }, mark } });
}`;

const loose = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

async function openWithStandIn(page, open) {
  await page.route("**/compiler-*.js", (route) => route.fulfill({ body: dyingWorker }));
  await page.addInitScript(() => {
    // The worker's death is meant, so it is not reported as the page's error.
    const Plain = Worker;
    globalThis.Worker = class extends Plain {
      constructor(...args) {
        super(...args);
        this.addEventListener("error", (event) => event.preventDefault());
      }
    };
  });
  await open();
  await press(page, "给教练");
  await expect(panel(page)).toContainText("要下载");
}

test("a zip is marked to its end, though the download breaks and a program kills the compiler; late work joins it", async ({
  page,
  open,
}) => {
  await page.route("**/*.bin", (route) => route.abort(), { times: 1 });
  await openWithStandIn(page, open);
  const buffer = unmarkedZipOf({ "李四/zu.cpp": "a", "张三/zu.cpp": "", "张四/zu.cpp": "ab" }, inGbk);
  await pick(page, "选择文件或 zip", loose("三班.zip", buffer));
  await expect(panel(page)).toContainText("下载中断了");
  await press(page, "再试一次");
  const first = [/李四\s*1\s+编译错误/, /张三\s*0\s+没有评测/, /张四\s*2/];
  await expect(rows(page)).toHaveText(first, slow);

  await pick(page, "添加文件或 zip", loose("张三.zip", zipOf({ "张三/zu.cpp": "abc" })));
  await expect(rows(page)).toHaveText([/李四/, /张三\s*3/, /张四/]);
  await expect(page.locator(".replaced")).toContainText("三班/张三/zu.cpp");
  expect(await pressAndAnswer(page, "撤销添加", false)).toContain("1 份程序");
  await expect(page.locator(".replaced")).toBeVisible();
  await pressAndAnswer(page, "撤销添加");
  await expect(rows(page)).toHaveText(first);

  await inScratch({ "王五/zu.c": "abcd" }, async (folder) => {
    await pick(page, "添加文件夹", join(folder, "王五"));
    await expect(rows(page)).toHaveText([/李四/, /王五\s*4/, /张三/, /张四/]);
  });

  await press(page, "换一个班");
  await pick(page, "选择文件或 zip", loose("赵六.c", "a"));
  await expect(rows(page)).toHaveText([/赵六/]);
  await page.reload();
  await press(page, "换到“三班”（4 份）");
  await expect(rows(page)).toHaveCount(4);
});

test("a coach answers a question, merges two rows, chooses a file and pastes a list; a saved class has it all", async ({
  page,
  open,
}) => {
  await openWithStandIn(page, open);
  const files = { "李四/zu.cpp": "a", "小李/zu.cpp": "ab", "王五/zu.cpp": "abc", "zu.cpp": "abcd" };
  await pick(page, "选择文件或 zip", loose("三班.zip", zipOf(files)));
  await expect(panel(page)).toContainText("有 1 处要你确认", slow);
  await expect(page.locator(".marks thead")).toContainText("平均 2");
  await page.getByLabel("这是谁的？").fill("赵六");
  await press(page, "确定");
  await press(page, "小李");
  await page.getByLabel("姓名").fill("李四");
  await press(page, "改名");
  await page.locator(".questions").getByRole("button", { name: "算这一份" }).first().click();
  await page.getByText("贴上班级名单").click();
  await page.locator(".roster textarea").fill("赵六\n孙八\n王五\n李四");
  await press(page, "用这份名单");
  const counted = await rows(page).last().locator(".points").textContent();
  const table = [/赵六\s*4/, /孙八\s*未交/, /王五\s*3/, new RegExp(`李四\\s*${counted}`)];
  await expect(rows(page)).toHaveText(table);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const saved = await download(page, "保存这个班");
  expect(await pressAndAnswer(page, "删除这个班")).toMatch(/三班.*4 份程序.*3 处修改/);
  await pick(page, "选择文件或 zip", loose("三班.guohezu", saved.subarray(0, 99)));
  await expect(panel(page)).toContainText("这个文件打不开");
  await pick(page, "选择文件或 zip", loose("三班.guohezu", saved));
  await expect(rows(page)).toHaveText(table);
  await press(page, "撤销");
  await expect(rows(page).last()).toContainText("待确认");
});

test("a class stays on the PC only if it is the coach's own, and leaving with unsaved marks warns", async ({
  page,
  open,
}) => {
  const onPc = () => page.evaluate(() => JSON.stringify(localStorage));
  const warns = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await openWithStandIn(page, open);
  await pick(page, "选择文件或 zip", loose("赵六.c", "a"));
  await expect(panel(page)).toContainText("批改完了", slow);
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).toContain("赵六");
  expect([await onPc(), await warns()]).toEqual([expect.not.stringContaining("赵六"), true]);
  await page.getByLabel("这是我自己的电脑").check();
  await expect.poll(onPc).toContain("赵六");
  expect(await warns()).toBe(false);
  await page.getByLabel("这是我自己的电脑").uncheck();
  await expect.poll(onPc).not.toContain("赵六");
  await download(page, "保存成绩 CSV");
  expect(await warns()).toBe(false);
});

test("GBK is offered for a class's names and sources, and for a file in the editor", async ({
  page,
  open,
}) => {
  await openWithStandIn(page, open);
  const buffer = unmarkedZipOf({ "郑伟/zu.cpp": inGbk("张三"), "叶茂/zu.cpp": inGbk("李四") }, inGbk);
  await pick(page, "选择文件或 zip", loose("三班.zip", buffer));
  await expect(panel(page)).toContainText("批改完了", slow);
  await press(page, "姓名按 GBK 读");
  await expect(rows(page)).toHaveText([/叶茂.*\ufffd/s, /郑伟.*\ufffd/s]);
  await page.reload();
  await page.getByText("一份一份选").click();
  await page.getByRole("button", { name: "按 GBK 读", exact: true }).first().click();
  await expect(rows(page)).toHaveText([/叶茂.*李四/s, /郑伟.*\ufffd/s]);
  await press(page, "都按 GBK 读");
  await expect(rows(page)).toHaveText([/叶茂.*李四/s, /郑伟.*张三/s]);
  await expect(panel(page)).not.toContainText("GBK");

  await press(page, "摆一摆");
  await dropFile(page, Buffer.concat([inGbk("// 张三"), Buffer.from("\nint main() {}")]), "zu.cpp");
  await press(page, "按 GBK 读");
  await expect(page.locator(".cm-content")).toContainText("// 张三");
  await expect(panel(page)).not.toContainText("GBK");
});

test("a picked folder with no program says what it held", async ({ page, open }) => {
  await open();
  await press(page, "给教练");
  await inScratch({ "张三/zu.docx": "" }, async (folder) => {
    await pick(page, "选择文件夹", folder);
    await expect(panel(page)).toContainText(/没有找到能批改的程序.*张三\/zu.docx 不是 .cpp/s);
  });
});

test("a coach gets the tests, and any wrong table with the way to its fix", async ({ page, open }) => {
  await open();
  for (const name of ["给教练", "数据包"]) await press(page, name);
  expect(Object.keys(unzipSync(await download(page, "下载数据包")))).toHaveLength(20);
  await expect(panel(page)).toContainText("测不出：没检查起点");
  for (const { name } of Object.values(mistakeWords.zh)) {
    await press(page, name);
    await expect(sentence(page)).toContainText("有这个错误的程序");
    await expect(sentence(page)).not.toContainText("显不出来");
  }
  await press(page, "看看怎么改");
  await expect(panel(page)).toContainText("long long");
});

test("a session that was stored in 演示错误 opens with its mistake on the board", async ({ page, open }) => {
  await open();
  for (const name of ["给教练", "数据包", "爆 int 了"]) await press(page, name);
  await page.addInitScript(() => {
    const session = JSON.parse(sessionStorage.getItem("guohezu.session"));
    session.state.slices.coach.job = "mistakes";
    sessionStorage.setItem("guohezu.session", JSON.stringify({ ...session, version: 1 }));
  });
  await page.reload();
  await expect(page.getByRole("button", { name: "爆 int 了", pressed: true })).toBeVisible();
  await expect(sentence(page)).toContainText("有这个错误的程序");
});

for (const [locale, colorScheme, tab, print] of [
  ["zh-CN", "light", "给教练", "打印或存为 PDF"],
  ["en", "dark", "Coach", "Print or save as PDF"],
]) {
  test.describe(`${locale}, ${colorScheme}, on a phone`, () => {
    test.use({ locale, colorScheme, viewport: { width: 390, height: 844 } });

    test("the offline file prints a worksheet and its key on two A4 pages, and says that it cannot mark", async ({
      page,
    }, info) => {
      await page.addInitScript(() => Object.assign(globalThis, { print() {} }));
      await page.goto(pathToFileURL(resolve("dist/site/index.html")).href);
      await press(page, tab);
      for (const row of [".tabs", ".subtabs"]) {
        const tops = await page
          .locator(`[slot=controls] ${row} button`)
          .evaluateAll((all) => all.map((one) => one.offsetTop));
        expect(tops).toEqual(Array(row === ".tabs" ? 4 : 3).fill(tops[0]));
      }
      await press(page, print);

      const [sheet, key] = await page.locator(".worksheet section").all();
      expect((await sheet.locator("li").allTextContents()).join()).not.toMatch(/\d/);
      await expect(sheet.locator("li").first()).toContainText("______");
      const numbers = await key.locator("li").first().locator("g text").allTextContents();
      expect(["1,4,10,20", "4,10,20,35"]).toContain(numbers.slice(-4).join());
      await page.emulateMedia({ media: "print" });
      await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
      const pdf = `${await page.pdf({ path: info.outputPath("worksheet.pdf"), preferCSSPageSize: true })}`;
      expect(pdf.match(/MediaBox \[0 0 59[45]\.?\d* 84[12]/g)).toHaveLength(2);
      await expect(page.locator(".worksheet")).toHaveCount(0);

      await page.locator(".subtabs button").first().click();
      await expect(panel(page)).toContainText(/离线文件里没有编译器|offline file has no compiler/);
    });
  });
}
