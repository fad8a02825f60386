// The files that the dialog offers, all made here with no request.
import type { Picture } from "../../board/picture.ts";
import type { Scene } from "../../board/scene.ts";
import { encodeHash, paint } from "../../element/shared.ts";

/** The page as it was served, taken before anything is drawn into it. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

export function offlinePage(scene: Scene): Blob {
  pristine.dataset.scene = encodeHash(scene);
  return new Blob(["<!doctype html>\n", pristine.outerHTML], { type: "text/html" });
}

export function elementScript(): Blob {
  return new Blob([pristine.querySelector("#guohezu-script")?.textContent ?? ""], {
    type: "text/javascript",
  });
}

/** At twice the size, to stay sharp on a slide or in print. */
export function toPng(picture: Picture): Promise<Blob | null> {
  const canvas = document.createElement("canvas");
  paint(canvas, picture, 2);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
