// <guohezu-board> on other people's pages. Many of these are ways in which other widgets broke.
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, canvas, cellsOf, count, drag, expect, sentence } from "./fixtures.js";

const test = base.extend({
  embed: ({ page, site, host }, use) =>
    use(async (body, headers) => {
      const head = `<!doctype html><html lang="en"><title>Host</title><script src="${site.url}guohezu.js"></script>`;
      await page.goto(host.add(`${head}<body>${body}`, headers));
      return page.locator("guohezu-board").first();
    }),
});

const listen = `<script>heard = []; for (const type of ["count", "error"]) document.querySelector("guohezu-board").addEventListener(type, (e) => heard.push([type, e.detail, e.bubbles]))</script>`;
const set = (board, name, value) =>
  board.evaluate(
    (element, [n, v]) => (v === null ? element.removeAttribute(n) : element.setAttribute(n, v)),
    [name, value],
  );
const layout = (board) => board.locator(".layout");

test("one tag is a live figure that hides its fallback, and adds no global", async ({ page, embed }) => {
  const board = await embed(
    '<main><h1>Paths</h1><guohezu-board target="6,6" horses="3,3" walls="0,5 2,2" lesson="pull" step="12"><p>Fallback</p></guohezu-board></main>',
  );
  await expect(count(board)).toHaveText("4");
  await expect(board.getByLabel("Step", { exact: true })).toHaveValue("13");
  await expect(page.getByText("Fallback")).toBeHidden();
  expect(await page.evaluate(() => ["shared", "unused", "guohezu"].filter((name) => name in window))).toEqual(
    [],
  );
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("an attribute replaces only its part, and a drag rewrites none", async ({ page, embed }) => {
  const board = await embed(`<guohezu-board target="6,6" horses="3,3"></guohezu-board>${listen}`);
  await expect(count(board)).toHaveText("6");
  const url = page.url();
  const at = await cellsOf(board);
  await page.mouse.move(...at(3, 3));
  await page.mouse.down();
  await page.mouse.move(...at(0, 4));
  await page.mouse.up();
  await set(board, "target", "8,6");
  await expect(count(board)).toHaveText("1617");
  await expect(board).toHaveAttribute("horses", "3,3");
  await set(board, "horses", null);
  await expect(count(board)).toHaveText("3003");
  expect((await page.evaluate(() => window.heard)).map(([, detail]) => detail.count)).toEqual([
    "6",
    "367",
    "1617",
    "3003",
  ]);
  expect(page.url()).toBe(url);
});

test("a script after the tag hears the first count, though the solver loaded before it ran", async ({
  page,
  embed,
}) => {
  await page.route("**/slow.js", async (route) => {
    await expect(count(page)).toHaveText("6");
    await route.fulfill({ contentType: "text/javascript", body: "" });
  });
  await embed(`<guohezu-board></guohezu-board><script src="slow.js"></script>${listen}`);
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual([["count", { count: "6" }, true]]);
});

test("a bad attribute shows its cause in place, as text, until it is mended", async ({ page, embed }) => {
  const board = await embed(`<guohezu-board horses="<b>3"></guohezu-board>${listen}`);
  await expect(board.getByRole("alert")).toContainText('horses="<b>3" is not valid');
  await expect
    .poll(() => page.evaluate(() => window.heard[0]))
    .toEqual(["error", { code: "bad-argument" }, false]);
  await set(board, "horses", "3,2");
  await expect(board.getByRole("alert")).toHaveText("");
  await expect(count(board)).toHaveText("17");
});

test("readonly keeps the pieces still, and still explains a cell", async ({ page, embed }) => {
  const board = await embed("<guohezu-board readonly></guohezu-board>");
  await expect(count(board)).toHaveText("6");
  const at = await cellsOf(board);
  await drag(page, at(3, 3), at(3, 2));
  await page.mouse.click(...at(1, 1));
  await page.keyboard.press("w");
  await expect(sentence(board)).toContainText("f[1][1]");
  await expect(count(board)).toHaveText("6");
});

test("it follows the host's language, dark mode and width, unless told otherwise", async ({
  page,
  embed,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await embed(
    "<style>html { font-size: 62.5%; text-align: center } .night { color: #ddd }</style><div><guohezu-board></guohezu-board></div>",
  );
  await expect(layout(board)).toHaveCSS("color-scheme", "light");
  await expect(layout(board)).toHaveCSS("font-size", "15px");
  for (const [name, value] of [
    ["style", "color-scheme: dark"],
    ["style", "color-scheme: light dark"],
    ["data-theme", "dark"],
    ["class", "night"],
  ]) {
    await set(page.locator("html"), name, value);
    await expect(layout(board)).toHaveCSS("color-scheme", "dark");
    await set(page.locator("html"), name, null);
    await expect(layout(board)).toHaveCSS("color-scheme", "light");
  }
  await set(page.locator("html"), "lang", "zh-Hans");
  await expect(sentence(board)).toContainText("选一个点");
  await set(board, "lang", "en");
  await set(board, "theme", "dark");
  await expect(sentence(board)).toContainText("Click");
  await expect(layout(board)).toHaveCSS("color-scheme", "dark");
  await set(page.locator("body > div"), "style", "width: 300px");
  await expect(canvas(board)).toHaveJSProperty("width", 274);
});

test("the wheel scrolls the page, and clicks land after a layout shift", async ({ page, embed }) => {
  const board = await embed(
    '<div id="gap"></div><guohezu-board></guohezu-board><div style="height: 3000px"></div>',
  );
  await expect(count(board)).toHaveText("6");
  await canvas(board).hover();
  await page.mouse.wheel(0, 60);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(60);
  await set(page.locator("#gap"), "style", "height: 170px");
  await page.mouse.click(...(await cellsOf(board))(4, 6));
  await expect(sentence(board)).toContainText("f[4][6]");
});

test("the host hears no key that was meant for the board, and the board none meant for the host", async ({
  page,
  embed,
}) => {
  const board = await embed(
    '<guohezu-board lesson="pull"></guohezu-board><script>keys = []; addEventListener("keydown", (e) => keys.push(e.key))</script>',
  );
  const step = board.getByLabel("Step", { exact: true });
  await expect(step).toHaveValue("1");
  await page.keyboard.press("ArrowRight");
  await canvas(board).press("ArrowRight");
  await expect(step).toHaveValue("2");
  await step.pressSequentially("sn/");
  expect(await page.evaluate(() => window.keys)).toEqual(["ArrowRight"]);
});

test("the script may load twice, and a figure may be moved or swapped in later", async ({
  page,
  site,
  embed,
}) => {
  const board = await embed(
    `<script src="${site.url}guohezu.js"></script><guohezu-board></guohezu-board><div></div>`,
  );
  await expect(count(board)).toHaveText("6");
  await board.evaluate((element) => element.nextElementSibling.append(element));
  const at = await cellsOf(board);
  await drag(page, at(3, 3), at(3, 2));
  await expect(count(board)).toHaveText("17");
  await page.evaluate(() => {
    document.body.innerHTML = '<guohezu-board target="8,6" horses="0,4"></guohezu-board>';
  });
  await expect(count(board)).toHaveText("1617");
});

test("it works from another origin under a strict CSP, worker included", async ({ page, site, embed }) => {
  const complaints = [];
  page.on(
    "console",
    (message) => message.text().includes("Content Security") && complaints.push(message.text()),
  );
  const policy = `default-src 'none'; script-src ${site.origin} 'wasm-unsafe-eval'; worker-src blob:`;
  const board = await embed('<guohezu-board target="100000,100000" horses="50000,50000"></guohezu-board>', {
    "content-security-policy": policy,
  });
  await expect(count(board)).toContainText("175217260058210");
  expect((await canvas(board).boundingBox()).height).toBe(440);
  expect(complaints).toEqual([]);
});

test("a policy that forbids wasm or workers is named, with the fallback", async ({ page, site, embed }) => {
  let board = await embed("<guohezu-board><p>Six paths</p></guohezu-board>", {
    "content-security-policy": `script-src ${site.origin}`,
  });
  await expect(board.getByRole("alert")).toContainText("WebAssembly did not start");
  await expect(page.getByText("Six paths")).toBeVisible();
  board = await embed('<guohezu-board target="100000,100000"></guohezu-board>', {
    "content-security-policy": "worker-src 'none'",
  });
  await expect(board.getByRole("alert")).toContainText("may forbid workers");
});

test("Chinese survives a GBK page", async ({ embed }) => {
  const board = await embed('<guohezu-board lang="zh"></guohezu-board>', {
    "content-type": "text/html; charset=gbk",
  });
  await expect(sentence(board)).toContainText("选一个点");
});

test("the compact page works in a sandboxed iframe, and follows a dark host", async ({
  page,
  site,
  embed,
}) => {
  await embed(
    `<style>html { color-scheme: dark }</style><iframe sandbox="allow-scripts" width="600" height="560" src="${site.url}?embed&lang=en#lesson=pull&step=7"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Your turn" }).click();
  await frame.getByLabel("Your answer").fill("2");
  await frame.getByLabel("Your answer").press("Enter");
  await expect(sentence(frame)).toContainText("Right!");
  await expect(frame.locator("textarea")).toHaveCount(0);
  await expect(frame.locator("body")).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  expect(await frame.locator("html").evaluate((html) => html.scrollHeight)).toBe(560);
});

for (const size of [
  "width: 390px; height: 600px",
  "width: 390px; height: 350px",
  "width: 700px; height: 350px",
]) {
  test(`in a tag or an iframe of ${size}, no part covers another`, async ({ page, site, embed }) => {
    const board = await embed(
      `<guohezu-board lesson="pull" step="48" style="${size}"></guohezu-board><iframe style="${size}" src="${site.url}?embed&lang=en#lesson=pull&step=48"></iframe>`,
    );
    for (const scope of [board, page.frameLocator("iframe")]) {
      await expect(scope.locator(".legend li").first()).toBeVisible();
      const edges = await scope
        .locator(".head, .stage, .legend, .player, .sentence")
        .evaluateAll((parts) =>
          parts
            .map((part) => part.getBoundingClientRect())
            .flatMap(({ top }, i) => [top, top + parts[i].scrollHeight - 1]),
        );
      expect(edges).toEqual([...edges].sort((a, b) => a - b));
    }
  });
}

test("twenty figures share one wasm module", async ({ page, embed }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiate = (...args) => ++window.instances && instantiate(...args);
  });
  await embed("<guohezu-board></guohezu-board>".repeat(20));
  await expect(count(page)).toHaveText(Array(20).fill("6"));
  expect(await page.evaluate(() => window.instances)).toBe(1);
});

test("adding and removing a figure 1,000 times leaves no listener, worker or element behind", async ({
  page,
  embed,
}) => {
  await embed("");
  const session = await page.context().newCDPSession(page);
  const cycle = async (times) => {
    await page.evaluate(async (rounds) => {
      window.figures = [];
      for (let round = 0; round < rounds; round++) {
        document.body.innerHTML = `<guohezu-board ${round % 100 ? 'lesson="pull"' : 'target="9999999,9999999"'}></guohezu-board>`;
        window.figures.push(new WeakRef(document.body.firstChild));
        await new Promise((done) => setTimeout(done, round % 100 ? 0 : 80));
      }
      document.body.innerHTML = "";
      await new Promise(requestAnimationFrame);
    }, times);
  };
  /** Counts once every figure has been collected, which is itself the first assertion. */
  const counters = async () => {
    const figuresLeft = async () => {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await session.send("HeapProfiler.collectGarbage");
      return page.evaluate(() => window.figures.filter((figure) => figure.deref()).length);
    };
    await expect.poll(figuresLeft).toBe(0);
    for (let i = 0; i < 3; i++) await session.send("HeapProfiler.collectGarbage");
    return session.send("Memory.getDOMCounters");
  };
  await page.setViewportSize({ width: 320, height: 480 });
  // Lit keeps a template from its first use, and how far a figure gets before it is removed is down
  // to timing. So each kind is first seen through to its end.
  for (const attributes of ['lesson="pull"', 'target="999999,999999"']) {
    await page.evaluate(
      (html) => document.body.setHTMLUnsafe(html),
      `<guohezu-board ${attributes}></guohezu-board>`,
    );
    await expect(count(page)).not.toBeEmpty();
    await page.locator(".legend li").first().waitFor();
  }
  await cycle(10);
  const before = await counters();
  await cycle(1000);
  const after = await counters();
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  await expect.poll(() => page.workers().length).toBe(0);
});

for (const file of ["", "en.html"]) {
  test(`the tutorial learn/${file} has working figures`, async ({ page, site }) => {
    await page.goto(`${site.url}learn/${file}`);
    await expect(count(page)).toHaveText([
      "?",
      "6",
      "6",
      "56477364570",
      "6",
      "11",
      "56477364570",
      "11",
      "6",
      "27",
      "11",
    ]);
    await expect(page.locator(".error")).toHaveCount(0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}
