// Keeps the address and the scene in step, both ways.
import { decodeCarried, decodeHash, encodeHash, encodeShortHash, isExercise } from "../scene/link.ts";
import type { Scene } from "../scene/scene.ts";
import type { Store } from "../scene/store.ts";
import { tabInHistory } from "./back-button.ts";
import { openLink, openTab } from "./state/actions.ts";
import { carried, isHomework } from "./state/carried.ts";
import type { Action, State } from "./state/state.ts";
import { leaveMethod, linkedScene, openMethod } from "./state/studying.ts";
import { programTab, tabFor } from "./tabs/tabs.ts";

/** Browsers ignore, or throw on, more than about ten address changes a second. */
const pauseMs = 320;

/** The scene that an offline file was saved with. Nothing in the page as it was built. */
const { scene: savedHash, methodStep: savedMethodStep } = document.documentElement.dataset;

/** Two offline files saved under one name are not the same place. */
const file = ` ${savedHash?.slice(0, 8000)}${savedMethodStep ?? ""}`;

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const isReload = arrival?.type === "reload";

export const here = (): string => location.href + file;

/**
 * A reload opens the address as it was when asked for, though the page may have moved on since. An address
 * with no scene in it, such as the tutorial's link back, asks for none.
 */
export function isBackAt(place: string): boolean {
  return isReload || !location.href.includes("#") ? place.endsWith(file) : place === here();
}

function replaceAddress(address: URL | string): void {
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // An iframe made from `srcdoc` has no address to change.
  }
}

/** A setting in the address would override, at the next reload, the one that was just chosen. */
export function dropFromAddress(name: string): void {
  const address = new URL(location.href);
  address.searchParams.delete(name);
  replaceAddress(address);
}

/** An offline file opens on its own scene, unless its address says otherwise. */
export function addressed(): string {
  return location.hash.length > 1 ? location.hash : (savedHash ?? "");
}

export const openAddress: Action = (state) => {
  const link = decodeHash(addressed());
  const tab = isExercise(addressed()) ? programTab : tabFor(link.scene);
  const opened = carried.set(decodeCarried(addressed()))(leaveMethod(openLink(link, tab.id)(state)));
  return savedMethodStep && location.hash.length <= 1 ? openMethod(BigInt(savedMethodStep))(opened) : opened;
};

/** It is taken out of the address, which may be copied by someone who does not mean to pass it on. */
const hasProgram = (): boolean => decodeCarried(location.hash).code !== undefined;

export function followAddress(store: Store<State>): void {
  // The address may be behind a session that was restored. A damaged link stays, so that it can be mended.
  const first = linkedScene(store.state);
  const isBehind =
    store.state.damage.length === 0 &&
    encodeShortHash(first) !== encodeShortHash(decodeHash(addressed()).scene);
  let written = isBehind || hasProgram() ? undefined : first;
  let seen = location.hash;
  let isDue = false;

  function open(): void {
    seen = location.hash;
    store.dispatch((state) => {
      const tab = tabInHistory();
      // A place that the page made for a tab is only that tab. Its address may spell a board that was lent.
      const opened = tab ? openTab(tab)(state) : openAddress(state);
      written = tab || hasProgram() ? undefined : linkedScene(opened);
      return opened;
    });
  }

  function write(): void {
    // A link has come, and its event has not yet.
    if (location.hash !== seen) open();
    const scene = linkedScene(store.state);
    isDue = scene !== written;
    if (!isDue) return;
    written = scene;
    setTimeout(write, pauseMs);
    const carries = { isHomework: isHomework(store.state) };
    // A board that is too large for a link leaves only its problem there.
    const bare = (): Scene => decodeHash(`problem=${scene.problem}`).scene;
    replaceAddress(`#${encodeShortHash(scene, carries) ?? encodeHash(bare(), carries)}`);
    seen = location.hash;
  }

  /** Changing the address costs as much as drawing the board, which must not wait for it. */
  function writeSoon(): void {
    if (!isDue) setTimeout(write);
    isDue = true;
  }

  writeSoon();
  store.subscribe(writeSoon);
  // Unlike `hashchange`, this also comes for a link to the very address that the scene has just left.
  addEventListener("popstate", () => {
    open();
    writeSoon();
  });
}
