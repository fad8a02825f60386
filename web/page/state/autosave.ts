// Saves the store as it changes, and notes in it what could not be saved or read.
import { slice } from "./slice.ts";
import type { Action, State } from "./state.ts";
import { type Area, removeStored, storedNames, watchStored, writeStored } from "./storage.ts";

export interface StoredItem {
  readonly area: Area;
  readonly name: string;
}

interface Keeping {
  /** Whether the browser refused to store each of them. */
  readonly input: boolean;
  readonly programs: boolean;
  readonly classes: boolean;
  /** Items that are damaged, or of a later version. They are left as they are. */
  readonly unread: readonly StoredItem[];
  /** From then on nothing is saved. */
  readonly isCleared: boolean;
}

export const keeping = slice<Keeping>(
  "keeping",
  { input: false, programs: false, classes: false, unread: [], isCleared: false },
  "live",
);

/** Whether the tab holds marks that would go with it. It is known after a reload, before any class is read. */
export const leaving = slice("leaving", { losesMarks: false });

export const noteUnread = (items: readonly StoredItem[]): Action =>
  keeping.set(({ unread }) => ({ unread: [...unread, ...items] }));

/** The store, as a part that is fetched later has it too. */
export interface Keeper {
  readonly state: State;
  dispatch(...actions: Action[]): void;
  subscribe(listener: () => void): unknown;
}

/** A drag, or a run of keys, is saved when it rests. */
const restMs = 250;

/** Calls `save` soon after any of `watched` changes, and when the page may be about to go. It says if all was kept. */
export function keepSaved(
  keeper: Keeper,
  what: "input" | "programs" | "classes",
  watched: (state: State) => readonly unknown[],
  save: (state: State) => boolean,
): () => void {
  let seen = watched(keeper.state);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const saveNow = (): void => {
    const before = keeping.read(keeper.state);
    const isLost = !before.isCleared && !save(keeper.state);
    if (isLost !== before[what]) keeper.dispatch(keeping.set({ [what]: isLost }));
  };
  keeper.subscribe(() => {
    const now = watched(keeper.state);
    if (now.every((value, place) => value === seen[place])) return;
    seen = now;
    clearTimeout(timer);
    timer = setTimeout(saveNow, restMs);
  });
  addEventListener("pagehide", saveNow);
  // A phone may discard a hidden page without a word.
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
  return saveNow;
}

/** The items of one kind, this release's and earlier ones', in this tab and on this PC. */
export function storedWork(...starts: readonly string[]): StoredItem[] {
  return (["localStorage", "sessionStorage"] as const).flatMap((area) =>
    starts.flatMap((start) => storedNames(area, start).map((name) => ({ area, name }))),
  );
}

const signal = "cleared";

function clearHere(keeper: Keeper): void {
  keeper.dispatch(keeping.set({ isCleared: true }), leaving.set({ losesMarks: false }));
  for (const { area, name } of storedWork("program", "draft", "class", "session", "passed"))
    removeStored(area, name);
  history.replaceState(null, "", "#");
  location.reload();
}

/** Removes all the user's work, in every open tab, and opens the page afresh. */
export function clearAll(keeper: Keeper): void {
  writeStored("localStorage", signal, "1");
  removeStored("localStorage", signal);
  clearHere(keeper);
}

export function watchLeaving(keeper: Keeper): void {
  watchStored((name) => name === signal && !keeping.read(keeper.state).isCleared && clearHere(keeper));
  addEventListener("beforeunload", (event) => {
    if (!leaving.read(keeper.state).losesMarks) return;
    event.preventDefault();
    event.returnValue = true;
  });
}
