// Items named `guohezu.…`. An iframe may refuse storage altogether, and any storage may be full.

export type Area = "localStorage" | "sessionStorage";

const prefix = "guohezu.";

function using<Result>(area: Area, use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

export function readStored(area: Area, name: string): string | null {
  return using(area, (storage) => storage.getItem(prefix + name)) ?? null;
}

/** Whether it was kept. If not, the item is as it was. */
export function writeStored(area: Area, name: string, value: string): boolean {
  return using(area, (storage) => storage.setItem(prefix + name, value) ?? true) ?? false;
}

export function removeStored(area: Area, name: string): void {
  using(area, (storage) => storage.removeItem(prefix + name));
}

/** The names of the items that start with `start`. */
export function storedNames(area: Area, start: string): string[] {
  const keys = using(area, (storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(prefix + start)).map((key) => key.slice(prefix.length));
}

/** A name that no other tab will take. Names sort by the time at which they were made, and then by `order`. */
export const freshName = (kind: string, order = 0): string =>
  `${kind}.${(Date.now() + order).toString(36)}${Math.random().toString(36).slice(2, 8)}`;

/** Calls `hear` with the name of each item of localStorage that another tab changes. */
export function watchStored(hear: (name: string) => void): void {
  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && hear(key.slice(prefix.length)));
}
