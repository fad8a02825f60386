// The files that the dialog offers.
import { paint } from "../../board/canvas.ts";
import type { Picture } from "../../board/picture.ts";
import { encodeHash } from "../../scene/link.ts";
import { allFiles, carrying, fetchFile } from "../fetched/files.ts";
import { Setback } from "../fetched/setback.ts";
import type { State } from "../state/state.ts";
import { isOnMethod, linkedScene } from "../state/studying.ts";
import { scriptName } from "./snippets.ts";
import { sharing } from "./state.ts";

/** The page as it was served, taken before anything is drawn into it. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;
for (const added of pristine.querySelectorAll("[data-file], [data-started]")) added.remove();

/**
 * Runs the script before it as a module, without waiting for the browser to read the megabytes that follow.
 * `async` would do the same, but then Firefox 115 often reads no further.
 */
const starter = `{
  const script = document.createElement("script");
  script.type = "module";
  script.text = document.currentScript.previousSibling.text;
  script.toggleAttribute("data-started");
  document.head.append(script);
}`;

for (const script of pristine.querySelectorAll("script[type=module]")) {
  script.setAttribute("type", "text/plain");
  pristine
    .querySelector("body")
    ?.append(script, Object.assign(document.createElement("script"), { text: starter }));
}

function pageText(state: State, isFull: boolean): string {
  pristine.dataset.scene = encodeHash(linkedScene(state), { isHomework: sharing.read(state).asHomework });
  pristine.dataset.methodStep = isOnMethod(state) ? `${state.look.step}` : "";
  pristine.toggleAttribute("data-full", isFull);
  return `<!doctype html>\n${pristine.outerHTML}`;
}

export function offlinePage(state: State): Blob {
  return new Blob([pageText(state, false)], { type: "text/html" });
}

const filesBytes = (): number => allFiles().reduce((sum, { size }) => sum + size, 0);

export function fullPageBytes(): number {
  return pristine.outerHTML.length + (4 * filesBytes()) / 3;
}

function inBase64(bytes: ArrayBuffer): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(`${reader.result}`.replace(/^[^,]*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([bytes]));
  });
}

/** The page with all of code/ in it. `progress` is told a share, from 0 to 1. */
export async function fullPage(
  state: State,
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<Blob> {
  const page = pageText(state, true);
  const end = page.lastIndexOf("</body>");
  const parts = [page.slice(0, end)];
  const total = filesBytes();
  let done = 0;
  for (const { name, size } of allFiles()) {
    const bytes = await fetchFile(name, { signal, cache: "no-store" }, (arrived) => {
      done += arrived;
      progress(done / total);
    });
    signal.throwIfAborted();
    // A school's filter may answer with a page of its own.
    if (bytes.byteLength !== size) throw new Setback("network");
    parts.push(carrying(name, await inBase64(bytes)));
  }
  return new Blob([...parts, page.slice(end)], { type: "text/html" });
}

/** From beside the page. Nothing if it is not there: some hosts answer any address with a page. */
export async function elementScript(): Promise<Blob | null> {
  const response = await fetch(scriptName).catch(() => undefined);
  const script = response?.ok ? await response.blob() : null;
  return script?.type.includes("html") ? null : script;
}

/** At twice the size, to stay sharp on a slide or in print. */
export function toPng(picture: Picture): Promise<Blob | null> {
  const canvas = document.createElement("canvas");
  paint(canvas, picture, 2);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** Plain http has no such clipboard, and most iframes may not use it. Safari wants the write begun within the click. */
export async function copyPicture(picture: Picture): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem({ "image/png": toPng(picture) as Promise<Blob> })]);
}
