import { type BadValue, decodeParts, fieldNames } from "../board/codec.ts";
import type { Store } from "../board/store.ts";

const themes = ["light", "dark", "auto"];

export const attributeNames = [...fieldNames, "lang", "theme", "readonly"];

/** Brings an element's attributes into its store, and remembers which of them are bad. */
export class Attributes {
  readonly #element: Element;
  readonly #store: Store;
  readonly #bad = new Map<string, BadValue>();
  #changed = new Set<string>(attributeNames);

  constructor(element: Element, store: Store) {
    this.#element = element;
    this.#store = store;
  }

  get bad(): BadValue[] {
    return [...this.#bad.values()];
  }

  touch(name: string): void {
    this.#changed.add(name);
  }

  /** Changes made together are applied together, so their order does not matter. */
  apply(): void {
    const changed = this.#changed;
    if (changed.size === 0) return;
    this.#changed = new Set();
    // A `cell` that was off the board may be on it now.
    if (this.#bad.has("cell") && changed.has("target")) changed.add("cell");
    for (const name of changed) this.#bad.delete(name);

    const theme = this.#element.getAttribute("theme");
    if (changed.has("theme") && theme && !themes.includes(theme))
      this.#bad.set("theme", { name: "theme", value: theme, wanted: themes });
    const names = fieldNames.filter((name) => changed.has(name));
    if (names.length === 0) return;
    const { scene, bad } = decodeParts(this.#store.scene, names, (name) => this.#element.getAttribute(name));
    for (const value of bad) this.#bad.set(value.name, value);
    this.#store.update(scene);
  }
}
