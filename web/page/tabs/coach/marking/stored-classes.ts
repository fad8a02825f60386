// Each class is an item of its own: of localStorage if the coach has said that the PC is theirs, and else of the tab's
// own storage. No tab writes over what it has not read.
import type { Class } from "../../../../marking/class.ts";
import { decodeClass, encodeClass } from "../../../../marking/class-file.ts";
import { releasedClasses, type SessionClass, sessionClasses } from "../../../../marking/released.ts";
import type { App } from "../../../app.ts";
import {
  keeping,
  keepSaved,
  leaving,
  noteUnread,
  type StoredItem,
  storedWork,
} from "../../../state/autosave.ts";
import { slice } from "../../../state/slice.ts";
import type { State } from "../../../state/state.ts";
import {
  type Area,
  freshName,
  readStored,
  removeStored,
  watchStored,
  writeStored,
} from "../../../state/storage.ts";
import { choice, classes, type HeldClass } from "./state.ts";

/** Version 1 of it held two classes. */
const released: StoredItem = { area: "localStorage", name: "class" };
/** Where version 1 of the session leaves its class. */
const fromSession = slice<{ marking?: SessionClass | undefined }>("session-class", {});

const areaOf = ({ isKept }: HeldClass): Area => (isKept ? "localStorage" : "sessionStorage");

/** By name, each class as this tab last read or wrote it. */
const stored = new Map<string, { readonly held: HeldClass; readonly text: string }>();

function read({ area, name }: StoredItem): HeldClass | undefined {
  const text = readStored(area, name);
  const group = decodeClass(text);
  if (!group || text === null) return undefined;
  const held = { name, group, isKept: area === "localStorage" };
  stored.set(name, { held, text });
  return held;
}

function remove(name: string): void {
  const last = stored.get(name);
  if (last && readStored(areaOf(last.held), name) === last.text) removeStored(areaOf(last.held), name);
  stored.delete(name);
}

/** Whether it was kept. */
function write(app: App, held: HeldClass): boolean {
  const [area, last] = [areaOf(held), stored.get(held.name)];
  if (last?.held === held) return true;
  const there = readStored(area, held.name);
  if (there !== null && there !== last?.text) {
    // Another tab has changed it meanwhile. Both are kept.
    const copy = { ...held, name: freshName("class") };
    const theirs = read({ area, name: held.name }) ?? [];
    app.dispatch(
      classes.set(({ all }) => ({ all: all.flatMap((one) => (one === held ? [theirs, copy].flat() : one)) })),
      choice.set({ open: copy.name }),
    );
    return write(app, copy);
  }
  const text = encodeClass(held.group);
  const isWritten = text !== undefined && writeStored(area, held.name, text);
  // A class that is no longer to be kept leaves the PC even if the tab has no room for it.
  if (last && areaOf(last.held) !== area && (isWritten || !held.isKept)) remove(held.name);
  if (isWritten) stored.set(held.name, { held, text });
  return isWritten;
}

/** One class that does not fit keeps no other from being saved. */
function save(app: App, state: State): boolean {
  const { all } = classes.read(state);
  for (const name of stored.keys()) if (!all.some((held) => held.name === name)) remove(name);
  return all.map((held) => write(app, held)).every(Boolean);
}

function losesMarks(state: State): boolean {
  const isSafe = ({ name, isKept }: HeldClass): boolean =>
    (isKept && !keeping.read(state).classes) || choice.read(state).exported.includes(name);
  return classes
    .read(state)
    .all.some((held) => !isSafe(held) && held.group.entries.some(({ marks }) => marks.length > 0));
}

/** Takes up another tab's change, unless this tab has one of its own that is not saved. */
function follow(app: App, name: string): void {
  const { all } = classes.read(app.state);
  const own = all.find((held) => held.name === name);
  if (own && (own !== stored.get(name)?.held || !own.isKept)) return;
  stored.delete(name);
  const theirs = read({ area: "localStorage", name }) ?? [];
  app.dispatch(
    classes.set({ all: own ? all.flatMap((held) => (held === own ? theirs : held)) : all.concat(theirs) }),
  );
}

let isKeeping = false;

export function startKeepingClasses(app: App): void {
  if (isKeeping) return;
  isKeeping = true;
  const items = storedWork("class.").sort((a, b) => a.name.localeCompare(b.name));
  const found = items.map(read);
  const unread = items.filter((_, place) => !found[place]);
  const releasedText = readStored(released.area, released.name);
  const older = releasedText === null ? [] : releasedClasses(releasedText);
  const { marking } = fromSession.read(app.state);
  const holding =
    (isKept: boolean) =>
    (group: Class, place: number): HeldClass => ({ name: freshName("class", place), group, isKept });
  const all = [
    ...found.flatMap((held) => held ?? []),
    ...(older ?? []).map(holding(true)),
    ...((marking && sessionClasses(marking)) ?? []).map(holding(false)),
  ];
  app.dispatch(
    classes.set({ all }),
    fromSession.set({ marking: undefined }),
    noteUnread(older ? unread : [...unread, released]),
  );

  // Its room may be needed, so it goes first, and comes back if its classes cannot be kept.
  if (older && releasedText !== null) removeStored(released.area, released.name);
  keepSaved(
    app,
    "classes",
    (state) => [classes.read(state).all],
    (state) => save(app, state),
  )();
  if (older && releasedText !== null && keeping.read(app.state).classes) {
    for (const held of all.slice(found.length - unread.length)) remove(held.name);
    writeStored(released.area, released.name, releasedText);
  }
  watchStored((name) => name.startsWith("class.") && follow(app, name));
  const noteLoss = (): void => {
    const now = losesMarks(app.state);
    if (now !== leaving.read(app.state).losesMarks && !keeping.read(app.state).isCleared)
      app.dispatch(leaving.set({ losesMarks: now }));
  };
  app.subscribe(noteLoss);
  noteLoss();
}
