import { paint } from "../board/canvas.ts";
import { type BoardPicture, drawBoard } from "../board/draw.ts";
import { palettes, type Theme } from "../board/palette.ts";
import { bindPointer } from "../board/pointer.ts";
import type { Stage } from "../board/stage.ts";
import type { Language } from "../text/language.ts";

const frameBudgetMs = 8;
/** A piece that has been still for this long is at rest. */
const restMs = 120;
const fewCells = 120;
const settleMs = 800;

/**
 * A stage's canvas. It is drawn again only when something in the picture has changed.
 *
 * Lettering is most of a frame's cost. On a machine too slow for hundreds of numbers a frame, a
 * piece in quick motion gets drafts, with shades for numbers, and the numbers return when it rests.
 */
export class Screen {
  picture: BoardPicture | undefined;

  readonly #stage: Stage;
  readonly #redraw: () => void;
  #canvas: HTMLCanvasElement | undefined;
  #drawnFrom: readonly unknown[] = [];
  #painted: BoardPicture | undefined;
  #isAwake = false;
  #isDraft = false;
  #drawingMs = 0;
  #fullFrameMs = 0;
  #paintedAt = 0;
  #finishing: ReturnType<typeof setTimeout> | undefined;

  constructor(stage: Stage, redraw: () => void) {
    this.#stage = stage;
    this.#redraw = redraw;
  }

  /** Returns the detaching. */
  attach(canvas: HTMLCanvasElement): () => void {
    this.#canvas = canvas;
    const observer = new ResizeObserver(([entry]) => {
      if (entry) this.#stage.resize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    observer.observe(canvas);
    // Figures further down an article wait until they are near, or the page has had time to settle.
    const wake = (): void => {
      approach.disconnect();
      clearTimeout(settling);
      this.#isAwake = true;
      this.#redraw();
    };
    const approach = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && wake(),
      { rootMargin: "200px" },
    );
    approach.observe(canvas);
    const settling = setTimeout(wake, settleMs);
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
      approach.disconnect();
      clearTimeout(settling);
      binding.abort();
      unbindPointer();
    };
  }

  draw(theme: Theme, language: Language): void {
    if (!this.#isAwake) return;
    const { store, size, camera, held, revealed } = this.#stage;
    const { engine, scene, facts, activity } = store;
    const inputs = [facts, size, camera, held, revealed, activity.quiz, theme, language];
    if (inputs.every((input, index) => input === this.#drawnFrom[index])) return;
    this.#drawnFrom = inputs;
    const { viewport } = this.#stage;
    if (!engine || !facts || !viewport) return;

    const start = performance.now();
    const isHurried = held !== undefined && start - this.#paintedAt < restMs;
    const [n, m] = scene.board.target;
    this.#isDraft = isHurried && this.#fullFrameMs > frameBudgetMs && n * m > fewCells;
    const palette = palettes[theme];
    const picture = drawBoard(engine, {
      scene,
      facts,
      viewport,
      palette,
      language,
      quiz: activity.quiz,
      held,
      revealed,
      isDraft: this.#isDraft,
    });
    // A draft keeps the legend that it found, or the text under the board would flicker.
    this.picture = this.#isDraft && this.picture ? { ...picture, legend: this.picture.legend } : picture;
    this.#drawingMs = performance.now() - start;
  }

  paint(): void {
    if (!this.#canvas || !this.picture || this.picture === this.#painted) return;
    this.#painted = this.picture;
    const start = performance.now();
    paint(this.#canvas, this.picture, devicePixelRatio);
    this.#paintedAt = performance.now();
    clearTimeout(this.#finishing);
    if (this.#isDraft) this.#finishing = setTimeout(() => this.#finish(), restMs + 10);
    else this.#fullFrameMs = this.#drawingMs + this.#paintedAt - start;
  }

  #finish(): void {
    this.#drawnFrom = [];
    this.#redraw();
  }
}
