import { type Grip, Interaction, type Subject } from "../board/interaction.ts";
import { hasRoomForText, type Viewport, visibleCells } from "../board/viewport.ts";
import { type Cell, indexOfCell, within } from "../engine/cells.ts";
import { type Engine, noCells } from "../engine/engine.ts";
import { loadEngine } from "../engine/load.ts";
import { asRefused } from "../engine/refusal.ts";
import { rememberLast } from "../engine/remember.ts";
import { hidesAnswer } from "../present/hiding.ts";
import { present, sourceOf, tipAt } from "../present/present.ts";
import type { Position, Request, Shown, Source } from "../present/source.ts";
import {
  movePiece,
  type SceneAction,
  seekPath,
  seekStep,
  selectCell,
  selectPiece,
  togglePiece,
  toggleSelection,
} from "../scene/actions.ts";
import { Observable } from "../scene/observable.ts";
import { defaultScene, type Scene } from "../scene/scene.ts";
import { Store } from "../scene/store.ts";
import type { Language } from "../text/language.ts";
import { Counter } from "./counter.ts";
import { Pace } from "./pace.ts";
import { Playback } from "./playback.ts";

/** What a click on a cell does. */
export type Tool = "select" | "horses" | "walls";

/** Whoever keeps a figure's scene: a store of its own, or the page's. */
export interface Home {
  scene(): Scene;
  /** Changes made with one `gesture` are one step to undo. */
  change(action: SceneAction, gesture?: object): void;
  subscribe(listener: () => void): void;
  tool?(): Tool;
  /** A source to show in place of the scene's own. */
  guest?(engine: Engine): Source | undefined;
}

export function ownHome(): Home {
  const store = new Store(defaultScene);
  return {
    scene: () => store.state,
    change: (action) => store.dispatch(action),
    subscribe: (listener) => store.subscribe(listener),
  };
}

/** One board as a reader has it, with no DOM: all of it follows from the scene and from how they look at it. */
export class Figure extends Observable {
  readonly counter = new Counter(() => this.notify());
  readonly pace = new Pace(() => this.notify());
  readonly playback = new Playback({
    position: () => (this.shown?.question ? undefined : this.steps),
    seek: (index) => this.change(seekStep(index)),
    changed: () => this.notify(),
  });
  readonly interaction = new Interaction(() => this.#subject(), {
    move: (grip, to) => this.#move(grip, to),
    tap: (cell) => this.#tap(cell),
    select: (cell) => this.change(selectCell(cell)),
    toggle: (kind, cell) => this.change(togglePiece(kind, cell)),
    looked: () => this.notify(),
    zoomed: () => this.#revealStep(true),
  });
  engine: Engine | undefined;
  language: Language = "zh";
  isReadonly = false;

  readonly #home: Home;
  readonly #present = rememberLast((source: Source, ...args: Parameters<typeof requestFor>) =>
    present(source, requestFor(...args)),
  );
  #isRunning = false;
  #revealed: Scene | undefined;

  constructor(home: Home) {
    super();
    this.#home = home;
    home.subscribe(() => this.#follow());
  }

  get scene(): Scene {
    return this.#home.scene();
  }

  get source(): Source {
    return (this.engine && this.#home.guest?.(this.engine)) ?? sourceOf(this.scene);
  }

  /** Every digit. Nothing while it is unknown or hidden. */
  get count(): string | undefined {
    const { tally } = this.counter;
    return tally.state === "done" && !hidesAnswer(this.scene) ? tally.count : undefined;
  }

  /** Nothing until the solver has loaded. It is worked out once for each change. */
  get shown(): Shown | undefined {
    const args = this.#requestArgs();
    return args && this.#present(this.source, ...args);
  }

  /** Where the player is, if it is going through steps. */
  get steps(): Position | undefined {
    const player = this.shown?.player;
    return player?.of === "steps" ? player : undefined;
  }

  /** For the hovered cell. */
  get tip(): string {
    const { hovered } = this.interaction;
    const args = this.#requestArgs();
    return hovered && args ? tipAt(this.source, requestFor(...args), hovered) : "";
  }

  change(action: SceneAction): void {
    this.#home.change(action);
  }

  /** The reader goes to a step or a path, which is kept within those that there are. */
  seek(wanted: bigint): void {
    const player = this.shown?.player;
    if (!player) return;
    const index = wanted < 0n ? 0n : wanted < player.total ? wanted : player.total - 1n;
    this.playback.pause();
    this.change(player.of === "steps" ? seekStep(index) : seekPath(index));
  }

  /** Loads the solver and keeps the count up to date, until the returned function is called. */
  run(): () => void {
    this.#isRunning = true;
    loadEngine().then(
      (engine) => {
        this.engine = engine;
        this.#follow();
      },
      (error: unknown) => this.counter.refuse(asRefused(error)),
    );
    return () => {
      this.#isRunning = false;
      this.counter.stop();
      this.playback.pause();
    };
  }

  #requestArgs(): Parameters<typeof requestFor> | undefined {
    const { engine, scene, interaction, pace, language, count } = this;
    return (
      engine && [
        engine,
        scene,
        interaction.subject.board.target,
        interaction.viewport,
        pace.isDraft,
        language,
        count,
      ]
    );
  }

  #subject(): Subject {
    const { scene, source } = this;
    const isFixed = this.isReadonly || source.board !== undefined;
    return { board: source.board ?? scene.board, border: source.border ?? 0, selected: scene.cell, isFixed };
  }

  #follow(): void {
    const { board, mod } = this.scene;
    if (this.engine && this.#isRunning) this.counter.follow(this.engine, board, mod);
    this.interaction.follow();
    this.#revealStep();
    this.notify();
  }

  /** Each step once, so that the reader can then pan away from it. */
  #revealStep(isAgain = false): void {
    const focus = this.interaction.isZoomed && this.steps ? this.shown?.focus : undefined;
    if (focus && (isAgain || this.#revealed !== this.scene)) this.interaction.keepInView(focus);
    this.#revealed = this.scene;
  }

  #move(grip: Grip, to: Cell): void {
    const move = movePiece(grip.piece, to);
    const moved = move(this.scene);
    if (moved === this.scene) return;
    this.pace.move(moved.board.target[0] * moved.board.target[1]);
    this.#home.change(grip.by === "keyboard" ? (scene) => selectPiece(grip.piece)(move(scene)) : move, grip);
  }

  #tap(cell: Cell): void {
    const { scene, source } = this;
    const tool = this.#home.tool?.() ?? "select";
    if (tool === "select") {
      const action = source.tap ? source.tap(cell, scene) : toggleSelection(cell);
      if (action) this.change(action);
    } else if (within(cell, scene.board.target) || indexOfCell(scene.board[tool], cell) >= 0) {
      this.interaction.toggle(tool, cell);
    }
  }
}

/** Until the board has a size, only its sentence is wanted. */
function requestFor(
  engine: Engine,
  scene: Scene,
  target: Cell,
  viewport: Viewport | undefined,
  isDraft: boolean,
  language: Language,
  count: string | undefined,
): Request {
  const window = viewport ? visibleCells(viewport, target) : noCells;
  const withText = viewport !== undefined && hasRoomForText(viewport) && !isDraft;
  return { engine, scene, window, withText, language, count };
}
