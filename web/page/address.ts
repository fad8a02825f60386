import type { BadValue } from "../board/codec.ts";
import { Observable } from "../board/observable.ts";
import type { Scene } from "../board/scene.ts";
import type { Store } from "../board/store.ts";
import { decodeHash, encodeShortHash } from "../element/shared.ts";

/** Browsers ignore, or throw on, more than about ten address changes a second. */
const pauseMs = 320;

/** Keeps the address and the scene in step, both ways. */
export class Address extends Observable {
  /** What was wrong with the link that was opened, until the scene changes. */
  damage: readonly BadValue[] = [];
  isTooLong = false;

  readonly #store: Store;
  #written: Scene | undefined;
  #isOpening = false;
  #isResting = false;

  /** An offline file opens on `savedHash`, unless its address says otherwise. */
  constructor(store: Store, savedHash: string) {
    super();
    this.#store = store;
    const read = (): void => this.#open(location.hash.length > 1 ? location.hash : savedHash);
    read();
    addEventListener("hashchange", read);
    store.subscribe(() => this.#write());
  }

  #open(hash: string): void {
    const { scene, bad } = decodeHash(hash);
    this.#isOpening = true;
    this.#store.update(scene);
    this.#isOpening = false;
    this.#written = this.#store.scene;
    this.damage = bad;
    this.isTooLong = false;
    this.notify();
  }

  #rest(): void {
    this.#isResting = true;
    setTimeout(() => {
      this.#isResting = false;
      this.#write();
    }, pauseMs);
  }

  #write(): void {
    const { scene } = this.#store;
    if (this.#isOpening || this.#isResting || scene === this.#written) return;
    this.#written = scene;
    const hash = encodeShortHash(scene);
    this.damage = [];
    this.isTooLong = hash === undefined;
    try {
      history.replaceState(history.state, "", `#${hash ?? ""}`);
    } catch {
      // An iframe made from `srcdoc` has no address to change.
    }
    this.#rest();
    this.notify();
  }
}
