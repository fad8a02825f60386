import "./share/files.ts";
import type { Store } from "../board/store.ts";
import { applyTheme, encodeShortHash, html, render, stores } from "../element/shared.ts";
import { languageTags } from "../text/language.ts";
import { pageWords } from "../text/page.ts";
import { Address } from "./address.ts";
import type { App } from "./app.ts";
import { damageNotice } from "./header.ts";
import { Desk } from "./input/desk.ts";
import { Page, part } from "./page.ts";
import { darkPreference, Settings } from "./settings.ts";

const root = document.documentElement;
const query = new URLSearchParams(location.search);
const isEmbedded = query.has("embed");
const slots = html`<div slot="input"></div><div slot="controls"></div><div slot="panel"></div>`;
render(
  html`<guohezu-board ?readonly=${query.has("readonly")}>${isEmbedded ? "" : slots}</guohezu-board>`,
  part("main"),
);
const board = part("guohezu-board");
const store = stores.get(board) as Store;
const address = new Address(store, root.dataset.scene ?? "");
const settings = new Settings(isEmbedded);

let isDue = false;
let dressedAs = "";

const app: App = {
  store,
  address,
  settings,
  desk: new Desk(store),
  get language() {
    return settings.language;
  },
  redraw() {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  },
};
const page = isEmbedded ? undefined : new Page(app);

function dress(): void {
  const { theme, language } = settings;
  if (dressedAs === theme + language) return;
  dressedAs = theme + language;
  applyTheme(root, theme);
  root.lang = languageTags[language];
  document.title = pageWords[language].title;
  board.setAttribute("theme", theme);
}

/** In an iframe there is only the board, and a way to the rest. */
function drawEmbedded(): void {
  const link = `${location.pathname}#${encodeShortHash(store.scene) ?? ""}`;
  render(
    html`${damageNotice(app)}<a href=${link} target="_blank" rel="noopener">${pageWords[app.language].openFull}</a>`,
    part("header"),
  );
}

function draw(): void {
  isDue = false;
  dress();
  if (page) page.draw();
  else drawEmbedded();
}

document.body.className = isEmbedded ? "embedded" : "full";

for (const source of [store, address, app.desk]) source.subscribe(app.redraw);
darkPreference.addEventListener("change", app.redraw);
draw();
