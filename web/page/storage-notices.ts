// What the page says about the work that it keeps, and about what it cannot.
import { html, nothing } from "lit/html.js";
import { button } from "../element/controls.ts";
import { saveFile } from "../element/transfer.ts";
import { bilingual, plural } from "../text/language.ts";
import type { App } from "./app.ts";
import { clearAll, keeping, storedWork } from "./state/autosave.ts";
import { readStored } from "./state/storage.ts";

const keptWords = bilingual(
  {
    clear: "清除所有程序和成绩",
    sure: (programs: number, classes: number) =>
      `要清除这个浏览器里的 ${programs} 份程序和 ${classes} 个班的成绩吗？别的标签页里的也会一起清除，清除以后找不回来。`,
    programs: "浏览器存不下，或者不让保存：关掉网页，程序的改动就没有了。请先按“保存文件”。",
    classes: "浏览器存不下，或者不让保存：关掉或刷新网页，成绩就没有了。请先按“保存这个班”。",
    input: "输入太大，或者浏览器不让保存：刷新网页以后，它可能就没有了。",
    unread: (items: number) =>
      `浏览器里存的内容有 ${items} 项读不出来：可能坏了，也可能是更新的版本存的。它们都原样留着。`,
    saveUnread: "保存成文件",
    dismiss: "知道了",
  },
  {
    clear: "Clear all programs and marks",
    sure: (programs, classes) =>
      `Clear the ${plural(programs, "program")} and the marks of ${classes} ${classes === 1 ? "class" : "classes"} in this browser? Those in other tabs go too, and cannot be brought back.`,
    programs:
      "The browser’s storage is full or forbidden, so changes to your program will go with this tab. Press “Save file” first.",
    classes:
      "The browser’s storage is full or forbidden, so the marks will go when you close or reload the page. Press “Save class” first.",
    input: "This input is too large to keep, or the browser’s storage is forbidden. A reload may lose it.",
    unread: (items) =>
      `${plural(items, "stored item")} cannot be read: damaged, or from a later version. Nothing has been written over.`,
    saveUnread: "Save as a file",
    dismiss: "Dismiss",
  },
);

/** `sentence` says where this part's work is kept. */
export function keptLine(app: App, sentence: unknown): unknown {
  const words = keptWords[app.language];
  const clear = (): void => {
    const [programs, classes] = [storedWork("program", "draft"), storedWork("class")];
    if (confirm(words.sure(programs.length, classes.length))) clearAll(app);
  };
  return html`<p class="aside kept">${sentence} ${button(words.clear, clear)}</p>`;
}

export function keepingNotices({ state, language, dispatch }: App): unknown {
  const words = keptWords[language];
  const { unread, ...lost } = keeping.read(state);
  const notice = (content: unknown): unknown => html`<p role="alert" class="notice error">${content}</p>`;
  const saveUnread = (): void => {
    const texts = unread.map(({ area, name }) => `${name}\n${readStored(area, name)}\n\n`);
    saveFile("guohezu-unread.txt", new Blob(texts, { type: "text/plain" }));
  };
  const dismiss = (): void => dispatch(keeping.set({ unread: [] }));
  return [
    (["programs", "classes", "input"] as const)
      .filter((what) => lost[what])
      .map((what) => notice(words[what])),
    unread.length > 0
      ? notice(
          html`${words.unread(unread.length)} ${button(words.saveUnread, saveUnread)} ${button(words.dismiss, dismiss)}`,
        )
      : nothing,
  ];
}
