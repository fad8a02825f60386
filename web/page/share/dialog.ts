// 分享 · 下载: every way out, with a preview.
import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { paint } from "../../board/canvas.ts";
import { palettes } from "../../board/palette.ts";
import type { Picture } from "../../board/picture.ts";
import { toSvg } from "../../board/svg.ts";
import { button, copyButton } from "../../element/controls.ts";
import { saveFile } from "../../element/transfer.ts";
import { elementWords } from "../../element/words.ts";
import { largestLesson } from "../../engine/ids.ts";
import { fits } from "../../engine/limits.ts";
import { present, sourceOf } from "../../present/present.ts";
import { wordsOf } from "../../problems/words.ts";
import { type Carried, encodeShortHash, isExercise } from "../../scene/link.ts";
import type { App } from "../app.ts";
import { tooLongNotice } from "../header.ts";
import { isOnMethod, linkedScene } from "../state/studying.ts";
import { tabNamed } from "../tabs/tabs.ts";
import { checkbox, choices, codeBlock, errorLine } from "../widgets.ts";
import { animationOffer } from "./animation.ts";
import { copyPicture, elementScript, offlinePage, toPng } from "./files.ts";
import { fullFileOffer } from "./full-file.ts";
import { stillName } from "./names.ts";
import {
  frameSnippet,
  installCommand,
  isPublic,
  offlineName,
  packageSnippet,
  scriptName,
  tagSnippet,
  tarballCommand,
} from "./snippets.ts";
import {
  chooseWay,
  closeSharing,
  type Option,
  report,
  type ShareTab,
  setOption,
  sharing,
  type Way,
  waysOfTabs,
} from "./state.ts";
import { stillOf } from "./still.ts";
import { toMarkdown } from "./table.ts";
import { shareWords } from "./words.ts";

function option(app: App, name: Option): TemplateResult {
  return checkbox(shareWords[app.language][name], sharing.read(app.state)[name], (checked) =>
    app.dispatch(setOption(name, checked)),
  );
}

function download(
  app: App,
  label: string,
  make: () => Blob | Promise<Blob | null>,
  name = (): string => label,
): TemplateResult {
  return button(shareWords[app.language].download(label), async () => {
    const file = await make();
    if (file) saveFile(name(), file);
    app.dispatch(report(file ? undefined : label === scriptName ? "script" : "picture"));
  });
}

const offlineFile = (app: App): TemplateResult => download(app, offlineName, () => offlinePage(app.state));

function codeOffer({ language }: App, code: string, options?: unknown, file?: unknown): TemplateResult {
  return html`${codeBlock(code)}${options}<div class="row">${copyButton(elementWords[language].copy, () => code, language)}${file}</div>`;
}

function pictureOffer(app: App, picture: Picture): TemplateResult {
  const { copied } = elementWords[app.language];
  const { forPrint, outcome } = sharing.read(app.state);
  const named = (ending: string) => () => `${stillName(app, forPrint)}.${ending}`;
  const svg = (): Blob =>
    new Blob([toSvg(picture, wordsOf(app.scene.problem, app.language).name)], { type: "image/svg+xml" });
  const copy = (): Promise<void> =>
    copyPicture(picture).then(
      () => app.dispatch(report("copied")),
      () => app.dispatch(report("clipboard")),
    );
  return html`${option(app, "withSum")}${option(app, "withLegend")}${option(app, "forPrint")}
    <div class="row">
      ${download(app, "PNG", () => toPng(picture), named("png"))}${download(app, "SVG", svg, named("svg"))}
      ${button(shareWords[app.language].copyPicture, copy)}
      <span class="aside" role="status">${outcome === "copied" ? copied : nothing}</span>
    </div>`;
}

function tableOffer(app: App): unknown {
  const { scene, language } = app;
  const { engine, source, count, interaction } = app.figure;
  const last = interaction.subject.board.target;
  if (!fits(last, largestLesson)) return html`<p class="finding">${shareWords[language].tooLarge}</p>`;
  const window = { first: [0, 0], last } as const;
  const shown = engine && present(source, { engine, scene, window, withText: true, language, count });
  return shown && codeOffer(app, toMarkdown(shown, language));
}

function installOffer(app: App, site: URL | undefined): TemplateResult {
  const command = installCommand(site);
  return html`<p>${command ? nothing : shareWords[app.language].pack}</p>${codeOffer(app, command ?? tarballCommand)}`;
}

/** What is on the board that its scene does not say. */
function leftBehind({ figure, scene, state, language }: App): string {
  const words = shareWords[language];
  if (isOnMethod(state)) return words.onlyLesson;
  return figure.source === sourceOf(scene) ? "" : words.onlyBoard;
}

/** What a link or an iframe is to carry beside the scene, and the boxes that choose it. */
function carrying(app: App): { carried: Carried; options: TemplateResult; tooLong: unknown } {
  const { withProgram, asHomework } = sharing.read(app.state);
  const program = tabNamed(app.state.tab).program?.(app);
  const file = (): Blob => new Blob([program?.text ?? ""], { type: "text/plain" });
  return {
    carried: { code: withProgram ? program?.code : undefined, isHomework: asHomework },
    options: html`${program ? option(app, "withProgram") : nothing}${option(app, "asHomework")}`,
    tooLong: html`<p class="finding">${shareWords[app.language].programTooLong} ${download(app, `${app.scene.problem}.cpp`, file)}</p>`,
  };
}

function snippetOffer(app: App, way: "link" | "tag" | "frame" | "package"): TemplateResult {
  const { language } = app;
  const scene = linkedScene(app.state);
  if (encodeShortHash(scene) === undefined) return tooLongNotice(app);
  const { carried, options, tooLong } = carrying(app);
  const canCarry = way === "link" || way === "frame";
  const hash = encodeShortHash(scene, canCarry ? carried : {});
  if (hash === undefined) return html`${tooLong}${options}`;
  const exercise = canCarry && isExercise(hash) ? carried : undefined;

  const here = new URL(location.href.replace(/[?#].*/, ""));
  const page = isPublic(here) ? here : undefined;
  // A saved copy of the page has no guohezu.js beside it, wherever it is hosted.
  const isCopy = document.documentElement.dataset.scene !== undefined || location.protocol === "file:";
  const site = isCopy ? undefined : page;
  const { readonly } = sharing.read(app.state);
  const { local } = shareWords[language];
  const { code, note, file } = {
    link: { code: `${here}#${hash}`, note: page ? "" : local.link, file: nothing },
    tag: {
      code: tagSnippet(scene, readonly, language, site),
      note: site ? "" : isCopy ? local.copy : local.tag,
      file: isCopy ? nothing : download(app, scriptName, elementScript),
    },
    frame: {
      code: frameSnippet(scene, readonly, language, exercise ? here : page, exercise),
      note: page ? "" : exercise ? local.exercise : local.frame,
      file: page || exercise ? nothing : offlineFile(app),
    },
    package: { code: packageSnippet(scene, readonly, language), note: "", file: nothing },
  }[way];
  const notes = [exercise?.code ? "" : leftBehind(app), note].filter(Boolean);
  return html`${notes.map((text) => html`<p class="finding">${text}</p>`)}${way === "package" ? installOffer(app, site) : nothing}
    ${codeOffer(app, code, html`${canCarry ? options : nothing}${way === "link" ? nothing : option(app, "readonly")}`, file)}`;
}

function offer(app: App, way: Exclude<Way, "animation">, picture: Picture | undefined): unknown {
  if (way === "picture") return picture && pictureOffer(app, picture);
  if (way === "table") return tableOffer(app);
  if (way !== "offline") return snippetOffer(app, way);
  const note = isOnMethod(app.state) ? "" : leftBehind(app);
  return html`${note ? html`<p class="finding">${note}</p>` : nothing}${option(app, "asHomework")}<div class="row">${offlineFile(app)}</div>
    ${fullFileOffer(app, sharing.read(app.state).outcome === "saved")}`;
}

/** The four tabs and, where the open one has several, its ways. */
function navigation(app: App, way: Way): TemplateResult {
  const words = shareWords[app.language];
  const tabs = Object.entries(waysOfTabs) as [ShareTab, readonly Way[]][];
  const [tab = "link", ways = []] = tabs.find(([, under]) => under.includes(way)) ?? [];
  const names = Object.fromEntries(ways.map((id) => [id, words.ways[id as keyof typeof words.ways]]));
  const choose = (next: string): void => app.dispatch(chooseWay(next as Way));
  return html`${choices(words.title, words.tabs, tab, (next) => choose(waysOfTabs[next][0]), "tabs")}
    ${ways.length > 1 ? choices(words.tabs[tab], names, way, choose) : nothing}`;
}

export function drawShareDialog(app: App, dialog: HTMLDialogElement): void {
  const { isOpen, way, outcome, forPrint, ...options } = sharing.read(app.state);
  if (!isOpen) {
    dialog.close();
    render(nothing, dialog);
    return;
  }
  const words = shareWords[app.language];
  const isPicture = way === "picture";
  const palette = palettes[isPicture && forPrint ? "print" : app.theme];
  const picture =
    way === "animation"
      ? undefined
      : stillOf(app, palette, isPicture ? options : { withSum: true, withLegend: false });
  const body =
    way === "animation"
      ? animationOffer(app)
      : html`<div class="ways ${way}">
        <div class="stack">
          <p>${words.about[way]}</p>${offer(app, way, picture)}
          ${errorLine(outcome && outcome !== "copied" && outcome !== "saved" ? words.failures[outcome] : undefined)}
        </div>
        <canvas role="img" aria-label=${words.preview}></canvas>
      </div>`;
  render(
    html`<div class="row heading"><h2 id="share-title">${words.title}</h2>${button(words.close, () => dialog.close())}</div>
      ${navigation(app, way)}${body}`,
    dialog,
  );
  const canvas = dialog.querySelector("canvas");
  if (canvas && picture) paint(canvas, picture, Math.min(2, (devicePixelRatio * 800) / picture.width));
  if (dialog.open) return;
  app.figure.playback.pause();
  dialog.onclose = () => app.dispatch(closeSharing);
  dialog.showModal();
}
