import { BoardElement } from "./board-element.ts";

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get("guohezu-board")) {
  customElements.define("guohezu-board", BoardElement);
}
