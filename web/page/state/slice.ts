import { defaultProblem } from "../../engine/solving.ts";
import { type Action, type State, sceneOf } from "./state.ts";

/** One part's own corner of the store. */
export interface Slice<Value> {
  read(state: State): Value;
  /** For building that part's named actions. */
  set(change: Partial<Value> | ((value: Value) => Partial<Value>)): Action;
}

/** `home` says how long it lasts: see State. A slice that is saved holds plain data. */
export function slice<Value extends object>(
  name: string,
  first: Value,
  home: "live" | "slices" = "slices",
): Slice<Value> {
  const read = (state: State): Value => ({ ...first, ...state[home][name] });
  return {
    read,
    set: (change) => (state) => {
      const part = typeof change === "function" ? change(read(state)) : change;
      return { ...state, [home]: { ...state[home], [name]: { ...state[home][name], ...part } } };
    },
  };
}

/** A slice that each problem has to itself. It survives a reload. */
export function problemSlice<Value extends object>(name: string, first: Value): Slice<Value> {
  const own = (state: State): Slice<Value> => {
    const { problem } = sceneOf(state);
    return slice(problem === defaultProblem ? name : `${name}.${problem}`, first);
  };
  return {
    read: (state) => own(state).read(state),
    set: (change) => (state) => own(state).set(change)(state),
  };
}
