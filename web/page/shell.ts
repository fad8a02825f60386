// What stands around the board. Each shell sets itself up, and returns its drawing.

import { guard } from "lit/directives/guard.js";
import { html, nothing, render } from "lit/html.js";
import { sizeToEnlarge } from "../board/viewport.ts";
import { isTyping, stepByKey } from "../element/keys.ts";
import { startWorker } from "../engine/background.ts";
import { encodeShortHash } from "../scene/link.ts";
import type { App } from "./app.ts";
import { keepFocusNearPress } from "./focus.ts";
import { bindFinePrint, damageNotice, header } from "./header.ts";
import { inputField, inputNotes } from "./input/box.ts";
import { openFile, readWhenNeeded } from "./input/reading.ts";
import { bindProjector, isProjecting, leaveButton } from "./projector.ts";
import { drawShareDialog } from "./share/dialog.ts";
import { openTab } from "./state/actions.ts";
import { isHomework } from "./state/carried.ts";
import { redo, undo } from "./state/input-actions.ts";
import { passed } from "./state/passed.ts";
import { linkedScene } from "./state/studying.ts";
import { keepingNotices } from "./storage-notices.ts";
import { programTab, tabNamed, tabs } from "./tabs/tabs.ts";
import { choices } from "./widgets.ts";
import { pageWords } from "./words.ts";

export function part<Part extends HTMLElement>(selector: string): Part {
  return document.querySelector(selector) as Part;
}

/** In an iframe there is only the board, and a way to the rest. */
export function embeddedShell(app: App): () => void {
  document.body.className = "embedded";
  return () => {
    const scene = linkedScene(app.state);
    const carried = { isHomework: isHomework(app.state), code: tabNamed(app.state.tab).program?.(app)?.code };
    const link = `${location.pathname}#${encodeShortHash(scene, carried) ?? encodeShortHash(scene) ?? ""}`;
    render(
      html`${damageNotice(app)}<a href=${link} target="_blank" rel="noopener">${pageWords[app.language].openFull}</a>`,
      part("header"),
    );
  };
}

function slotIn(board: HTMLElement, name: string): HTMLElement {
  return board.appendChild(Object.assign(document.createElement("div"), { slot: name }));
}

/** The same with the editor and its verdict. */
export function exerciseShell(app: App, board: HTMLElement): () => void {
  const drawFrame = embeddedShell(app);
  const panel = slotIn(board, "panel");
  document.body.classList.add("exercise");
  return () => {
    const { engine } = app.figure;
    drawFrame();
    part("main").className = programTab.layout?.(app) ?? "";
    render(html`${programTab.controls(app)}${engine ? programTab.panel(app, engine) : nothing}`, panel);
    programTab.drawn?.(app);
  };
}

/** On its own page a lesson is stepped, and a change undone, wherever the focus is. Other fields keep their own undo. */
function onKey(app: App, event: KeyboardEvent): void {
  if (part<HTMLDialogElement>("dialog").open || event.defaultPrevented) return;
  const key = event.key?.toLowerCase();
  const isOurs = !isTyping(event) || event.target === part("#input");
  const isUndoing = (event.ctrlKey || event.metaKey) && (key === "z" || key === "y") && isOurs;
  if (isUndoing) app.dispatch(key === "y" || event.shiftKey ? redo : undo);
  if (isUndoing || stepByKey(app.figure, event)) event.preventDefault();
}

function onDrop(app: App, event: DragEvent): void {
  const { dataTransfer } = event;
  const [file] = dataTransfer?.files ?? [];
  if (!dataTransfer || !file || event.defaultPrevented) return;
  event.preventDefault();
  if (!tabs.some((tab) => tab.takeDrop?.(app, dataTransfer))) void openFile(app, file);
}

function tabBar(app: App, isProjected: boolean): unknown {
  const { language, state } = app;
  const offered = tabs.filter(({ canProject }) => canProject || !isProjected);
  const names = Object.fromEntries(offered.map(({ id, name }) => [id, name[language]]));
  const open = (id: string): void => app.dispatch(openTab(id), tabNamed(id).opened ?? ((same) => same));
  return guard([language, state.tab, isProjected], () =>
    choices(pageWords[language].tabs, names, state.tab, open, "tabs"),
  );
}

/** The heading, the input box, the tabs and the dialog. All but the heading and the dialog are slotted into the board. */
export function fullShell(app: App, board: HTMLElement): () => void {
  document.body.className = "full";
  app.figure.interaction.drawnSize = sizeToEnlarge;
  const slots = {
    input: slotIn(board, "input"),
    controls: slotIn(board, "controls"),
    panel: slotIn(board, "panel"),
  };

  addEventListener("keydown", (event) => onKey(app, event));
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => onDrop(app, event));
  // Whoever is about to type may be about to type a large board.
  slots.input.addEventListener("focusin", startWorker);
  keepSentenceInView(app, board);
  readWhenNeeded(app);
  bindProjector(app);
  bindFinePrint();
  keepFocusNearPress();

  return () => {
    const { engine } = app.figure;
    const tab = tabNamed(app.state.tab);
    part("main").className = tab.layout?.(app) ?? tab.id;
    const { canProject = false } = tab;
    const isProjected = canProject && isProjecting(app.state);
    document.body.classList.toggle("projecting", isProjected);
    const headerInputs = [
      app.scene.problem,
      app.language,
      app.theme,
      canProject,
      passed.read(app.state).problems,
      isHomework(app.state),
      app.state.damage.length && app.state.damage,
    ];
    render(html`${guard(headerInputs, () => header(app, canProject))}${keepingNotices(app)}`, part("header"));
    render(inputField(app), slots.input);
    render(html`${inputNotes(app)}${tabBar(app, isProjected)}${tab.controls(app)}`, slots.controls);
    render(
      html`${engine ? tab.panel(app, engine) : nothing}${isProjected ? leaveButton(app) : nothing}`,
      slots.panel,
    );
    drawShareDialog(app, part("dialog"));
    tab.drawn?.(app);
  };
}

/**
 * On a phone the page scrolls, and what the board says is under it. When that changes, it is brought
 * into view: but not from under a finger that is dragging, or away from a field that is being typed in.
 */
function keepSentenceInView({ figure }: App, board: HTMLElement): void {
  const isNarrow = matchMedia("(max-width: 859px)");
  let said = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  const reveal = (): void => {
    const sentences = figure.shown?.sentences.join() ?? "";
    if (sentences === said || figure.interaction.held !== undefined) return;
    said = sentences;
    if (sentences === "" || document.activeElement?.matches("textarea, input, [contenteditable]")) return;
    board.shadowRoot?.querySelector(".sentence")?.scrollIntoView({ block: "nearest" });
  };
  figure.subscribe(() => {
    clearTimeout(timer);
    if (isNarrow.matches) timer = setTimeout(reveal, 30);
  });
}
