import { seek } from "../board/keyboard.ts";
import { Observable } from "../board/observable.ts";
import type { Store } from "../board/store.ts";

/** Steps a second. The last is a judge's. */
export const speeds = [1, 4, 20, 1000, 100_000_000];

/** Plays a lesson by the clock, so a slow screen skips steps and does not fall behind. */
export class Playback extends Observable {
  speed = 4;

  readonly #store: Store;
  #frame: number | undefined;

  constructor(store: Store) {
    super();
    this.#store = store;
  }

  get isPlaying(): boolean {
    return this.#frame !== undefined;
  }

  play(): void {
    const { facts: first, scene } = this.#store;
    if (first?.mode !== "lesson") return;
    if (first.position.index === first.position.total - 1n) seek(this.#store, 0n);
    let then: number | undefined;
    let owed = 0;
    const tick = (now: number): void => {
      const { facts, activity } = this.#store;
      if (
        facts?.mode !== "lesson" ||
        facts.lesson !== scene.lesson ||
        activity.quiz ||
        facts.position.index === facts.position.total - 1n
      ) {
        this.pause();
        return;
      }
      // A hidden tab gets no frames, and that time is not played.
      owed += (Math.min(now - (then ?? now), 250) / 1000) * this.speed;
      then = now;
      if (owed >= 1) seek(this.#store, facts.position.index + BigInt(Math.floor(owed)));
      owed %= 1;
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
    this.notify();
  }

  pause(): void {
    if (this.#frame === undefined) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.notify();
  }
}
