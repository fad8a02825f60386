// The slices that outlive the tab and the browser. Each is an item of localStorage, which all tabs share.
import { fromClassVersion1 } from "./released-class.ts";
import type { Action, State } from "./state.ts";
import { readStored, removeStored, writeStored } from "./storage.ts";
import { fromStoredText, toStoredText } from "./stored-text.ts";

export const workNames = ["draft", "class"] as const;
export type WorkName = (typeof workNames)[number];

const versions: Record<WorkName, number> = { draft: 1, class: 2 };

/** Nothing if the text is not of a known version. */
export function decodeWork(name: WorkName, text: string | null): object | undefined {
  const stored = fromStoredText<{ value: object }>(text);
  if (name === "class" && stored?.version === 1) return stored.value && fromClassVersion1(stored.value);
  return stored?.version === versions[name] ? stored.value : undefined;
}

/** Brings the store up to what is stored. */
export function loadWork(name: WorkName): Action {
  const value = decodeWork(name, readStored("localStorage", name));
  return (state) => {
    const { [name]: _, ...others } = state.work;
    return { ...state, work: value ? { ...others, [name]: value } : others };
  };
}

/** Whether it was kept. */
export function saveWork(name: WorkName, { work }: State): boolean {
  const text = toStoredText(versions[name], { value: work[name] });
  return text !== undefined && writeStored("localStorage", name, text);
}

export function removeWork(name: WorkName): void {
  removeStored("localStorage", name);
}
