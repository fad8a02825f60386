// The class, the one before it, and what the last drop did.
import { rememberLast } from "../../../../engine/remember.ts";
import type { ClassRefused, Gathered, Skipped } from "../../../../marking/gather.ts";
import { joined, noRoll, type Roll } from "../../../../marking/roll.ts";
import { type Table, tableOf } from "../../../../marking/table.ts";
import { slice } from "../../../state/slice.ts";
import type { Action, State } from "../../../state/state.ts";
import type { Dropped } from "./dropped.ts";

export const marking = slice<{ roll: Roll; former: Roll }>("class", { roll: noRoll, former: noRoll }, "work");

interface Drop {
  readonly dropped: readonly Dropped[];
  readonly before: Roll;
  /** How many of its programs the class did not have. */
  readonly added: number;
  readonly areNamesUnsure: boolean;
}

interface Marker {
  /** Why the last drop was not taken: a refusal, or the files of one that had no program. */
  readonly refusal: ClassRefused["cause"] | readonly Skipped[] | undefined;
  /** The last that was taken. */
  readonly drop: Drop | undefined;
  /** The entry that was opened last. */
  readonly opened: number;
}

const afresh: Marker = { refusal: undefined, drop: undefined, opened: -1 };

export const marker = slice("marker", afresh, "live");

export const rollOf = (state: State): Roll => marking.read(state).roll;

const tableOfLast = rememberLast(tableOf);
export const tableIn = (state: State): Table => tableOfLast(rollOf(state));

export const refuseDrop = (refusal: Marker["refusal"]): Action => marker.set({ refusal });
export const noteOpened = (opened: number): Action => marker.set({ opened });
export const changeRoll = (change: (roll: Roll) => Roll): Action =>
  marking.set(({ roll }) => ({ roll: change(roll) }));

export function join(dropped: readonly Dropped[], gathered: Gathered): Action {
  return (state) => {
    const before = rollOf(state);
    const roll = joined(before, gathered);
    const added = roll.entries.length - before.entries.length;
    const drop = { dropped, before, added, areNamesUnsure: gathered.areNamesUnsure };
    return marker.set({ ...afresh, drop })(marking.set({ roll })(state));
  };
}

export const undoDrop: Action = (state) => {
  const { drop } = marker.read(state);
  return drop ? marker.set(afresh)(marking.set({ roll: drop.before })(state)) : state;
};

/** The class is put aside, for one that is empty or for the one that was put aside before. */
function putAside(next: (former: Roll) => Roll): Action {
  const swap = marking.set(({ roll, former }) => ({ roll: next(former), former: roll }));
  return (state) => marker.set(afresh)(swap(state));
}

export const beginClass = putAside(() => noRoll);
export const restoreClass = putAside((former) => former);
