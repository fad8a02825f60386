import {
  boardWords,
  button,
  describeBadValue,
  html,
  marked,
  nothing,
  saveFile,
  type TemplateResult,
} from "../element/shared.ts";
import { languageTags } from "../text/language.ts";
import { pageWords } from "../text/page.ts";
import { shareWords } from "../text/share.ts";
import type { App } from "./app.ts";
import { writeBoard } from "./input/writing.ts";

export function tooLongNotice({ store, language }: App): TemplateResult {
  const words = pageWords[language];
  const save = (): void =>
    saveFile("board.txt", new Blob([writeBoard(store.scene.board, "walls"), "\n"], { type: "text/plain" }));
  return html`<p>${words.linkTooLong} ${button(words.saveBoard, save)}</p>`;
}

export function damageNotice({ address, language }: App): TemplateResult {
  const causes = address.damage.map((bad) => describeBadValue(bad, boardWords[language]));
  const notice = html`<p class="error">${pageWords[language].damagedLink} ${causes.join(" ")}</p>`;
  return html`<div role="alert" class="notice">${causes.length > 0 ? notice : nothing}</div>`;
}

export function header(app: App, share: () => void): TemplateResult {
  const { language, settings } = app;
  const words = pageWords[language];
  const other = languageTags[language === "zh" ? "en" : "zh"];
  const choose = (name: "lang" | "theme", value: string) => (): void => {
    settings.choose(name, value);
    app.redraw();
  };
  // The tutorial is beside the page on a site, but not beside a copy of the page alone.
  const hasTutorial = location.protocol !== "file:" && document.documentElement.dataset.scene === undefined;
  const tutorial = html`<p><a href=${language === "zh" ? "learn/" : "learn/en.html"}>${words.tutorial}</a></p>`;
  return html`<h1 lang="zh-CN">过河卒</h1>
    <div class="statement">
      <p class="problem">${marked(words.problem)}</p>
      <div class="byline">
        <a href="https://www.luogu.com.cn/problem/P1002" target="_blank" rel="noopener">${words.source}</a> · ${words.hint} ·
        <details>
          <summary>${words.statement}</summary>
          <div class="fine-print">${words.finePrint.map((rule) => html`<p>${marked(rule)}</p>`)}${hasTutorial ? tutorial : nothing}</div>
        </details>
      </div>
    </div>
    <nav class="row">
      ${button(shareWords[language].title, share)}
      <button type="button" lang=${other} @click=${choose("lang", other)}>${words.otherLanguage}</button>
      <button type="button" class="theme" aria-label=${words.switchTheme} title=${words.switchTheme}
        @click=${choose("theme", settings.theme === "dark" ? "light" : "dark")}></button>
    </nav>
    ${damageNotice(app)}`;
}
