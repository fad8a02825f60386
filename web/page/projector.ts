// Full screen: the board and the two tabs that teach with it, without the heading and the input box.
import { html, type TemplateResult } from "lit/html.js";
import type { App } from "./app.ts";
import { slice } from "./state/slice.ts";
import type { State } from "./state/state.ts";
import { pageWords } from "./words.ts";

const projector = slice("projector", { isOn: false });
const project = (isOn: boolean) => projector.set({ isOn });

export function isProjecting(state: State): boolean {
  return projector.read(state).isOn;
}

/** Where the browser refuses its screen, the mode fills the window. The pressed button goes, so another takes the focus. */
async function turn(app: App, isOn: boolean): Promise<void> {
  app.dispatch(project(isOn));
  requestAnimationFrame(() =>
    document.getElementById(isOn ? "leave" : "project")?.focus({ preventScroll: true }),
  );
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {}
}

export function bindProjector(app: App): void {
  const leave = (): void => void (isProjecting(app.state) && turn(app, false));
  // In its own full screen a browser keeps Escape to itself.
  addEventListener("fullscreenchange", () => document.fullscreenElement ?? leave());
  // The board would keep it too. It may, to put back a piece in hand.
  const isLeaving = ({ key }: KeyboardEvent): boolean =>
    key === "Escape" && app.figure.interaction.held === undefined;
  addEventListener("keydown", (event) => isLeaving(event) && leave(), { capture: true });
}

export function enterButton(app: App): TemplateResult {
  return html`<button type="button" id="project" @click=${() => turn(app, true)}>${pageWords[app.language].fullScreen}</button>`;
}

export function leaveButton(app: App): TemplateResult {
  return html`<button type="button" id="leave" @click=${() => turn(app, false)}>${pageWords[app.language].leaveFullScreen}</button>`;
}
