import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { palettes } from "../../web/board/palette.ts";
import { pointOf, sizeToEnlarge, viewportFor, wholeBoard } from "../../web/board/viewport.ts";
import { horseBoard } from "../../web/engine/cells.ts";
import { problemIds } from "../../web/engine/ids.ts";
import { serve } from "../support/server.js";

export { expect };

function server(folder, path) {
  return [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const running = await serve(folder, path);
      await use(running);
      running.close();
    },
    { scope: "worker" },
  ];
}

export const test = base.extend({
  /** The built site, under a sub-path as on GitHub Pages. */
  site: server("dist/site", "/guohezu/"),
  /** Someone else's site, on another origin. */
  host: server("docs", "/"),
  /** Any uncaught error fails the test. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("dialog", (dialog) => dialog.type() === "beforeunload" && dialog.accept());
    await use(page);
    expect(errors).toEqual([]);
  },
  open: ({ page, site }, use) =>
    use(async (hash = "") => {
      await page.goto(`${site.url}#${hash}`);
      await expect(page.locator(".legend li").first()).toBeVisible();
    }),
});

export const count = (scope) => scope.locator("output[name=count]");
export const box = (page) => page.getByRole("textbox").first();
export const sentence = (scope) => scope.locator(".sentence");
export const canvas = (scope) => scope.locator(".stage canvas");
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

export const chooseProblem = (page, problem) =>
  page.locator(".problems button").nth(problemIds.indexOf(problem)).click();

/** Over all that is in the box, as from the clipboard. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await box(page).press("Control+a");
  await page.keyboard.press("Control+v");
}

const shareTabs = {
  静态图: "图片",
  动图: "图片",
  嵌入网页: "嵌入博客",
  iframe: "嵌入博客",
  "npm 包": "嵌入博客",
  表格: "嵌入博客",
};

/** Opens the share dialog, if it is shut, on a tab or on a way under one. */
export async function share(page, way) {
  if (!(await page.locator("dialog[open]").count())) await press(page, "分享 · 下载");
  if (shareTabs[way]) await press(page, shareTabs[way]);
  await press(page, way);
}

/** Where the cells of the board `n m hx hy` are in the window, with the whole board in view. */
export async function cellsOf(scope, input = [6, 6, 3, 3]) {
  const { x, y, width, height } = await canvas(scope).boundingBox();
  const board = horseBoard(...input);
  // Only the full page enlarges its board.
  const isEnlarged = await canvas(scope).evaluate(() => document.body.classList.contains("full"));
  const size = isEnlarged ? sizeToEnlarge({ width, height }, board, 0) : { width, height };
  const viewport = viewportFor(size, board, wholeBoard, 0);
  return (row, column) => {
    const { left, top } = pointOf(viewport, [row, column]);
    return [x + (left * width) / size.width, y + (top * width) / size.width];
  };
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

export async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, share) => {
    const point = { x: from[0] + (to[0] - from[0]) * share, y: from[1] + (to[1] - from[1]) * share };
    return session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchEnd" ? [] : [point],
    });
  };
  await touch("touchStart", 0);
  for (let step = 1; step <= 8; step++) await touch("touchMove", step / 8);
  await touch("touchEnd", 1);
}

/** The bytes of the file that a button saves. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path());
}

export async function dropFile(page, bytes, name = "input.txt", onto = "body") {
  const dataTransfer = await page.evaluateHandle(
    ([base64, name]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      return transfer;
    },
    [Buffer.from(bytes).toString("base64"), name],
  );
  await page.dispatchEvent(onto, "drop", { dataTransfer });
}

/** As from the desktop: a script cannot make a folder to drop. */
export async function dropFromDisk(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
}

/** Presses a button that asks first, and gives the question. `answer` is a yes, a no, or a text to type. */
export async function pressAndAnswer(page, name, answer = true) {
  const asked = page.waitForEvent("dialog").then(async (dialog) => {
    await (answer ? dialog.accept(`${answer}`) : dialog.dismiss());
    return dialog.message();
  });
  await press(page, name);
  return asked;
}

/** A GIF as the browser decodes it. `litRow` is the first row that has a lit line's colour near the right edge. */
export function framesOf(page, gif) {
  return page.evaluate(
    async ([base64, lit]) => {
      const data = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const { displayWidth: width, displayHeight: height, duration } = image;
        const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
        context.drawImage(image, 0, 0);
        image.close();
        const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
        const edge = Array.from({ length: height }, (_, row) => pixels[(row + 1) * width - 22]);
        const digest = pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0);
        frames.push({ width, ms: duration / 1000, digest, litRow: edge.indexOf(lit) });
      }
      return frames;
    },
    [gif.toString("base64"), Buffer.from(`${palettes.light.lit.slice(1)}ff`, "hex").readUInt32LE()],
  );
}
