import type { Presentation } from "../board/presentation.ts";
import type { Cell, CellWindow, PackedBoard } from "../engine/cells.ts";
import type { Engine } from "../engine/engine.ts";
import type { Working } from "../engine/ids.ts";
import type { SceneAction } from "../scene/actions.ts";
import type { Scene } from "../scene/scene.ts";
import { bilingual, type Language } from "../text/language.ts";

/** What a source is asked for. */
export interface Request {
  readonly engine: Engine;
  readonly scene: Scene;
  readonly window: CellWindow;
  /** Whether the cells have room for text. */
  readonly withText: boolean;
  readonly language: Language;
  /** The board's count. Nothing while it is unknown or hidden. */
  readonly count: string | undefined;
  /** Whether the numbers that tell the answer are to be masked. `present` sets it. */
  readonly isMasked?: boolean;
}

/** A place in a row of steps or paths, from 0. */
export interface Position {
  readonly index: bigint;
  readonly total: bigint;
}

/** A button. */
export interface Offer {
  readonly label: string;
  readonly action: SceneAction;
  /** A figure whose pieces are fixed leaves it out. */
  readonly changesBoard?: boolean;
}

export const revealLabel = bilingual("显示答案", "Show the answer");

export interface Player extends Position {
  /** Steps go in order and can be played, by the scene's `step`. Paths go round, by its `path`. */
  readonly of: "steps" | "paths";
  /** Whether `total` is the board's answer. */
  readonly countsPaths?: boolean;
  readonly isTotalHidden?: boolean | undefined;
  readonly offer?: Offer | undefined;
}

/** What the learner is being asked to fill in. */
export interface Question {
  /** As the lesson's program names it. */
  readonly slot: string;
  /** What comes of a guess, in plain digits. */
  mark(guess: string): SceneAction;
}

/** A whole number of the board's that the reader can change. */
export interface Dial {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [low: number, high: number];
  set(value: number): SceneAction;
}

/** What a source says. The board and the window are those that it was asked about. */
export interface Content extends Omit<Presentation, "board" | "border" | "window"> {
  /** Said when there is nothing else to say. It asks for a click, so a saved picture leaves it out. */
  readonly invitation?: string;
  readonly offer?: Offer | undefined;
  readonly player?: Player | undefined;
  readonly question?: Question;
  readonly dials?: readonly Dial[];
  /** A sum that can be opened digit by digit. */
  readonly added?: Working | undefined;
  /** The tags of the program's lines that have just run. */
  readonly lit?: readonly string[];
  /** The source masks the answer in its own sentences. Otherwise every count in them is masked. */
  readonly isDiscreet?: boolean;
  /** Whether the numbers are about the rest of the way, so that the answer is at the start. */
  readonly isOnward?: boolean;
}

export interface Shown extends Content, Presentation {}

/** Where the numbers on a board come from: a view, a lesson, a faulty model, a learner's run. */
export interface Source {
  /** A board of its own, in place of the scene's. Its pieces cannot be moved. */
  readonly board?: PackedBoard;
  readonly border?: number;
  /** It shows nothing that tells the answer until it is asked to, so nothing of it is masked. */
  readonly isBare?: boolean;
  /** Whether its sentences quote a learner, and so are left just as they are. */
  readonly isVerbatim?: boolean;
  present(request: Request): Content;
  /** What a click on a cell does, if not to select it. */
  tap?(cell: Cell, scene: Scene): SceneAction | undefined;
  /** The exact figure for a hovered cell, if that is more than its text. */
  tip?(request: Request, cell: Cell): string;
}
