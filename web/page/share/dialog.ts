import type { Picture } from "../../board/picture.ts";
import { toSvg } from "../../board/svg.ts";
import {
  boardWords,
  button,
  copyButton,
  encodeShortHash,
  html,
  nothing,
  paint,
  palettes,
  saveFile,
  type TemplateResult,
} from "../../element/shared.ts";
import { shareWords } from "../../text/share.ts";
import type { App } from "../app.ts";
import { tooLongNotice } from "../header.ts";
import { checkbox, choices, codeBlock } from "../widgets.ts";
import { figureOf } from "./figure.ts";
import { elementScript, offlinePage, toPng } from "./files.ts";
import { frameSnippet, isPublic, offlineName, packageSnippet, scriptName, tagSnippet } from "./snippets.ts";

type Way = keyof (typeof shareWords)["zh"]["ways"];

/** 分享 · 下载: every way out, with a preview. */
export class ShareDialog {
  readonly #app: App;
  readonly #dialog: HTMLDialogElement;
  readonly #options = { readonly: false, withSum: true, withLegend: true, forPrint: false };
  #way: Way = "link";
  #picture: Picture | undefined;

  constructor(app: App, dialog: HTMLDialogElement) {
    this.#app = app;
    this.#dialog = dialog;
    dialog.addEventListener("close", app.redraw);
  }

  open(): void {
    this.#dialog.showModal();
    this.#app.redraw();
  }

  view(): TemplateResult | typeof nothing {
    if (!this.#dialog.open) return nothing;
    const { store, settings, language } = this.#app;
    const words = shareWords[language];
    const isPicture = this.#way === "picture";
    const palette = palettes[isPicture && this.#options.forPrint ? "print" : settings.theme];
    this.#picture = figureOf(
      store,
      palette,
      language,
      isPicture ? this.#options : { withSum: true, withLegend: false },
    );
    const choose = (way: Way): void => {
      this.#way = way;
      this.#app.redraw();
    };
    return html`<div class="row heading"><h2 id="share-title">${words.title}</h2>${button(words.close, () => this.#dialog.close())}</div>
      ${choices(words.title, words.ways, this.#way, choose, "tabs")}
      <div class="ways">
        <div class="stack"><p>${words.about[this.#way]}</p>${this.#offer()}</div>
        <canvas role="img" aria-label=${words.preview}></canvas>
      </div>`;
  }

  /** After drawing. */
  paintPreview(): void {
    const canvas = this.#dialog.querySelector("canvas");
    if (!canvas || !this.#picture) return;
    paint(canvas, this.#picture, Math.min(2, (devicePixelRatio * 800) / this.#picture.width));
    if (!this.#dialog.contains(document.activeElement) || document.activeElement === this.#dialog)
      this.#dialog.querySelector("button")?.focus();
  }

  #option(name: "readonly" | "withSum" | "withLegend" | "forPrint"): TemplateResult {
    return checkbox(shareWords[this.#app.language][name], this.#options[name], (checked) => {
      this.#options[name] = checked;
      this.#app.redraw();
    });
  }

  #download(name: string, make: () => Blob | Promise<Blob | null>): TemplateResult {
    return button(shareWords[this.#app.language].download(name), async () => {
      const file = await make();
      if (file) saveFile(name, file);
    });
  }

  #pictureOffer(picture: Picture): TemplateResult {
    const title = boardWords[this.#app.language].board(this.#app.store.scene.board.target);
    return html`${this.#option("withSum")}${this.#option("withLegend")}${this.#option("forPrint")}
      <div class="row">
        ${this.#download("guohezu.png", () => toPng(picture))}
        ${this.#download("guohezu.svg", () => new Blob([toSvg(picture, title)], { type: "image/svg+xml" }))}
      </div>`;
  }

  #offer(): TemplateResult | typeof nothing {
    const { store, language } = this.#app;
    const { scene } = store;
    const way = this.#way;
    const offlineFile = this.#download(offlineName, () => offlinePage(scene));
    if (way === "picture") return this.#picture ? this.#pictureOffer(this.#picture) : nothing;
    if (way === "offline") return html`<div class="row">${offlineFile}</div>`;
    const hash = encodeShortHash(scene);
    if (hash === undefined) return tooLongNotice(this.#app);

    const here = new URL(location.href.replace(/[?#].*/, ""));
    const page = isPublic(here) ? here : undefined;
    // A saved copy of the page has no guohezu.js beside it, wherever it is hosted.
    const site = document.documentElement.dataset.scene === undefined ? page : undefined;
    const { readonly } = this.#options;
    const { local } = shareWords[language];
    const { code, note, file } = {
      link: { code: `${here}#${hash}`, note: page ? "" : local.link, file: nothing },
      tag: {
        code: tagSnippet(scene, readonly, language, site),
        note: site ? "" : local.tag,
        file: this.#download(scriptName, elementScript),
      },
      frame: {
        code: frameSnippet(scene, readonly, language, page),
        note: page ? "" : local.frame,
        file: page ? nothing : offlineFile,
      },
      package: { code: packageSnippet(scene, readonly, language), note: "", file: nothing },
    }[way];
    return html`${note ? html`<p class="finding">${note}</p>` : nothing}${codeBlock(code)}${way === "link" ? nothing : this.#option("readonly")}
      <div class="row">${copyButton(boardWords[language].copy, () => code, language)}${file}</div>`;
  }
}
