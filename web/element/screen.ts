import { paint } from "../board/canvas.ts";
import { type BoardPicture, drawBoard } from "../board/draw.ts";
import { palettes, type Theme } from "../board/palette.ts";
import { bindPointer } from "../board/pointer.ts";
import type { Stage } from "../board/stage.ts";
import type { Language } from "../text/language.ts";

/** A stage's canvas. It is drawn again only when something in the picture has changed. */
export class Screen {
  picture: BoardPicture | undefined;

  readonly #stage: Stage;
  #canvas: HTMLCanvasElement | undefined;
  #drawnFrom: readonly unknown[] = [];
  #painted: BoardPicture | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Returns the detaching. */
  attach(canvas: HTMLCanvasElement): () => void {
    this.#canvas = canvas;
    const observer = new ResizeObserver(([entry]) => {
      if (entry) this.#stage.resize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    observer.observe(canvas);
    const binding = new AbortController();
    // Moving to another monitor changes the density and not the size.
    const followDensity = (): void => {
      this.#painted = undefined;
      this.paint();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, {
        once: true,
        signal: binding.signal,
      });
    };
    followDensity();
    const unbindPointer = bindPointer(canvas, this.#stage);
    return () => {
      observer.disconnect();
      binding.abort();
      unbindPointer();
    };
  }

  draw(theme: Theme, language: Language): void {
    const { store, size, camera, held, revealed } = this.#stage;
    const { engine, scene, facts, activity } = store;
    const inputs = [facts, size, camera, held, revealed, activity.quiz, theme, language];
    if (inputs.every((input, index) => input === this.#drawnFrom[index])) return;
    this.#drawnFrom = inputs;
    const { viewport } = this.#stage;
    if (!engine || !facts || !viewport) return;
    this.picture = drawBoard(engine, {
      scene,
      facts,
      viewport,
      palette: palettes[theme],
      language,
      quiz: activity.quiz,
      held,
      revealed,
    });
  }

  paint(): void {
    if (!this.#canvas || !this.picture || this.picture === this.#painted) return;
    this.#painted = this.picture;
    paint(this.#canvas, this.picture, devicePixelRatio);
  }
}
