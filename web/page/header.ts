import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../element/controls.ts";
import { saveFile } from "../element/transfer.ts";
import { writeBoard } from "../problems/writing.ts";
import { describeBadValue } from "../scene/codec.ts";
import { languageTags } from "../text/language.ts";
import { dropFromAddress } from "./address.ts";
import type { App } from "./app.ts";
import { enterButton } from "./projector.ts";
import { openSharing } from "./share/state.ts";
import { shareWords } from "./share/words.ts";
import { chooseSetting } from "./state/actions.ts";
import { isHomework } from "./state/carried.ts";
import { saveSetting } from "./state/settings.ts";
import { problemList, statement } from "./statement.ts";
import { pageWords } from "./words.ts";

export function tooLongNotice({ scene, language }: App): TemplateResult {
  const words = pageWords[language];
  const save = (): void =>
    saveFile("board.txt", new Blob([writeBoard(scene.board), "\n"], { type: "text/plain" }));
  return html`<p>${words.linkTooLong} ${button(words.saveBoard, save)}</p>`;
}

export function damageNotice({ state, language }: App): TemplateResult {
  const causes = state.damage.map((bad) => describeBadValue(bad, language));
  const notice = html`<p class="error">${pageWords[language].damagedLink} ${causes.join(" ")}</p>`;
  return html`<div role="alert" class="notice">${causes.length > 0 ? notice : nothing}</div>`;
}

/** The fine print covers the page, so Escape closes it, and so does a press anywhere else. */
export function bindFinePrint(): void {
  const close = (event: Event): void => {
    const details = document.querySelector<HTMLDetailsElement>(".byline details[open]");
    const isDismissal =
      event instanceof KeyboardEvent ? event.key === "Escape" : !details?.contains(event.target as Node);
    if (details && isDismissal) details.open = false;
  };
  addEventListener("keydown", close, { capture: true });
  addEventListener("pointerdown", close, { capture: true });
}

export function header(app: App, canProject: boolean): TemplateResult {
  const { language, theme } = app;
  const words = pageWords[language];
  const other = languageTags[language === "zh" ? "en" : "zh"];
  const choose = (name: "lang" | "theme", value: string) => (): void => {
    saveSetting(name, value);
    dropFromAddress(name);
    app.dispatch(chooseSetting(name, value));
  };
  // The tutorial is beside the page on a site, but not beside a copy of the page alone.
  const hasTutorial = location.protocol !== "file:" && document.documentElement.dataset.scene === undefined;
  const tutorial = html`<a href=${language === "zh" ? "learn/" : "learn/en.html"}>${words.tutorial}</a>`;
  return html`${problemList(app)}${statement(app)}
    <nav class="row">
      ${hasTutorial && !isHomework(app.state) ? tutorial : nothing}
      ${button(shareWords[language].title, () => app.dispatch(openSharing))}
      ${canProject ? enterButton(app) : nothing}
      <button type="button" lang=${other} @click=${choose("lang", other)}>${words.otherLanguage}</button>
      <button type="button" class="theme" aria-label=${words.switchTheme} title=${words.switchTheme}
        @click=${choose("theme", theme === "dark" ? "light" : "dark")}></button>
    </nav>
    ${damageNotice(app)}`;
}
