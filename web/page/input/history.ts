const mostKept = 200;

/** Undo and redo. */
export class History<State> {
  #past: State[] = [];
  #present: State;
  #future: State[] = [];
  #gesture: unknown;

  constructor(first: State) {
    this.#present = first;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** States recorded one after another with the same `gesture` are one step to undo. */
  record(state: State, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture)
      this.#past = [...this.#past.slice(1 - mostKept), this.#present];
    this.#present = state;
    this.#future = [];
    this.#gesture = gesture;
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(): State {
    return this.#travel(this.#past, this.#future);
  }

  redo(): State {
    return this.#travel(this.#future, this.#past);
  }

  #travel(from: State[], to: State[]): State {
    const next = from.pop();
    if (next !== undefined) {
      to.push(this.#present);
      this.#present = next;
    }
    this.endGesture();
    return this.#present;
  }
}
