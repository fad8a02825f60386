// Lets the browser's Back return to a tab, which the address does not spell.
import type { App } from "./app.ts";

/** The tab that this place in the history was left from, or was made for. */
export function tabInHistory(): string | undefined {
  return history.state?.tab;
}

/** `go` opens another tab, as a new place in the history. */
export function goOnFrom(app: App, go: () => void): void {
  history.replaceState({ tab: app.state.tab }, "");
  go();
  history.pushState({ tab: app.state.tab }, "");
}
