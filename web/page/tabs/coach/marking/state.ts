// The classes, the one that is open, and what the last drop did.
import { rememberLast } from "../../../../engine/remember.ts";
import { type Class, joined, noClass, withoutLastDrop } from "../../../../marking/class.ts";
import type { ClassRefused, Gathered, Skipped } from "../../../../marking/gather.ts";
import { type Table, tableOf } from "../../../../marking/table.ts";
import { forgetViewed } from "../../../state/draft.ts";
import { slice } from "../../../state/slice.ts";
import type { Action, State } from "../../../state/state.ts";
import { freshName } from "../../../state/storage.ts";
import type { Dropped } from "./dropped.ts";

export interface HeldClass {
  /** That of its item in storage. */
  readonly name: string;
  readonly group: Class;
  /** Whether it stays on this PC. Otherwise it lasts as long as the tab. */
  readonly isKept: boolean;
}

export const classes = slice<{ all: readonly HeldClass[] }>("classes", { all: [] }, "live");

/** `open` names a class, or is empty for a new one. `exported` are those with no change since they were saved as a file. */
export const choice = slice<{ open?: string; exported: readonly string[] }>("class-choice", { exported: [] });

interface Drop {
  readonly dropped: readonly Dropped[];
  /** How many of its programs the class did not have, and how many files of any kind. */
  readonly programs: number;
  readonly files: number;
  readonly areNamesUnsure: boolean;
}

interface Marker {
  /** Why the last drop was not taken: a refusal, or the files of one that had no program. */
  readonly refusal: ClassRefused["cause"] | readonly Skipped[] | undefined;
  /** The last that was taken. */
  readonly drop: Drop | undefined;
  /** The entry that was opened last. */
  readonly opened: number;
  /** The pupil whose row is being put right. */
  readonly editing: string | undefined;
}

const afresh: Marker = { refusal: undefined, drop: undefined, opened: -1, editing: undefined };

export const marker = slice("marker", afresh, "live");

/** A new tab opens with the latest that is kept. */
export function heldIn(state: State): HeldClass | undefined {
  const [{ all }, { open }] = [classes.read(state), choice.read(state)];
  return open === undefined ? all.at(-1) : all.find(({ name }) => name === open);
}

export const classIn = (state: State): Class => heldIn(state)?.group ?? noClass;

const tableOfLast = rememberLast(tableOf);
export const tableIn = (state: State): Table => tableOfLast(classIn(state));

const inTurn =
  (...actions: readonly Action[]): Action =>
  (state) =>
    actions.reduce((now, action) => action(now), state);

export const refuseDrop = (refusal: Marker["refusal"]): Action => marker.set({ refusal });
export const noteOpened = (opened: number): Action => marker.set({ opened });
export const editRow = (editing: string | undefined): Action => marker.set({ editing });

/** With no name, a new one, which is held from its first change. */
export const openClass = (open = ""): Action => inTurn(choice.set({ open }), marker.set(afresh));

export function addClass(group: Class): Action {
  const name = freshName("class");
  return inTurn(
    classes.set(({ all }) => ({ all: [...all, { name, group, isKept: false }] })),
    openClass(name),
  );
}

function onHeld(change: (held: HeldClass) => HeldClass[]): Action {
  return (state) => {
    const open = heldIn(state);
    return classes.set(({ all }) => ({ all: all.flatMap((held) => (held === open ? change(held) : held)) }))(
      state,
    );
  };
}

function noteExported(isExported: boolean): Action {
  return (state) => {
    const { name = "" } = heldIn(state) ?? {};
    const others = choice.read(state).exported.filter((other) => other !== name);
    return choice.set({ exported: isExported ? [...others, name] : others })(state);
  };
}

export const exported = noteExported(true);

export function changeClass(change: (group: Class) => Class): Action {
  const changeHeld = inTurn(
    onHeld((held) => [{ ...held, group: change(held.group) }]),
    noteExported(false),
  );
  return (state) => (heldIn(state) ? changeHeld : addClass(change(noClass)))(state);
}

export const keepClass = (isKept: boolean): Action => onHeld((held) => [{ ...held, isKept }]);

/** A pupil's program that is open in the editor goes with it. */
export const deleteClass: Action = (state) =>
  inTurn(
    forgetViewed(classIn(state).entries.map(({ file }) => file)),
    onHeld(() => []),
    openClass(),
  )(state);

export function join(dropped: readonly Dropped[], gathered: Gathered): Action {
  return (state) => {
    const before = classIn(state);
    const after = joined(before, gathered);
    const programs = after.entries.length - before.entries.length;
    const files = programs + after.skipped.length - before.skipped.length;
    const drop = { dropped, programs, files, areNamesUnsure: gathered.areNamesUnsure };
    return inTurn(
      changeClass(() => after),
      marker.set({ ...afresh, drop }),
    )(state);
  };
}

export const undoDrop: Action = (state) =>
  marker.read(state).drop?.files ? inTurn(changeClass(withoutLastDrop), marker.set(afresh))(state) : state;
