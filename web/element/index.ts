// The package's "guohezu/element": importing it defines <guohezu-board>.
import "./define.ts";

export interface GuohezuBoardEventMap extends Omit<HTMLElementEventMap, "error"> {
  /** The count of the board as it now stands, in decimal. It bubbles. */
  count: CustomEvent<{ count: string }>;
  /** It does not bubble. */
  error: CustomEvent<{ code: "bad-argument" | "too-large" | "load-failed" }>;
}

/** Set up by its attributes alone: custom-elements.json lists them. */
export interface GuohezuBoardElement extends HTMLElement {
  addEventListener<Type extends keyof GuohezuBoardEventMap>(
    type: Type,
    listener: (this: GuohezuBoardElement, event: GuohezuBoardEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "guohezu-board": GuohezuBoardElement;
  }
}
