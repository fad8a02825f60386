import type { Theme } from "../board/palette.ts";
import type { Figure } from "../element/figure.ts";
import type { Engine } from "../engine/engine.ts";
import type { Line } from "../listings/lines.ts";
import type { Source } from "../present/source.ts";
import type { SceneAction } from "../scene/actions.ts";
import type { Scene } from "../scene/scene.ts";
import type { Language } from "../text/language.ts";
import type { CompilerClient } from "./compiler/client.ts";
import type { Action, State } from "./state/state.ts";

/** What every part of the page is given. A part keeps nothing of its own: it reads, and dispatches. */
export interface App {
  readonly state: State;
  readonly scene: Scene;
  readonly language: Language;
  readonly theme: Theme;
  /** In an iframe there are no tabs, and nothing is saved. */
  readonly isEmbedded: boolean;
  /** The board, with what it shows and its count. */
  readonly figure: Figure;
  readonly compiler: CompilerClient;
  dispatch(...actions: Action[]): void;
  /** Dispatches an action of the scene's. */
  change(action: SceneAction): void;
  /** Hands a program, as text or as a file, to the tab that takes programs. */
  takeProgram(program: string | File, isToJudge?: boolean): void;
  /** Calls `listener` after each change of the store. */
  subscribe(listener: () => void): unknown;
}

export interface Shareable {
  readonly text: string;
  readonly code: string;
}

/** A row of tabs/tabs.ts: controls above the board's sentence, and a panel below it. */
export interface Tab {
  readonly id: string;
  readonly name: Record<Language, string>;
  controls(app: App): unknown;
  panel(app: App, engine: Engine): unknown;
  /** Whether it can be shown in full screen. */
  readonly canProject?: boolean;
  /** The program whose lines the steps on the board light. */
  code?(app: App): readonly Line[] | undefined;
  /** The program in its editor, if there is one, and that as the `code` of a link. */
  program?(app: App): Shareable | undefined;
  /** Whether a link to this scene opens here. */
  claims?(scene: Scene): boolean;
  /** What follows when the user opens it. */
  opened?: Action;
  /** Something of its own to put on the board. The board is drawn again when this is a new object. */
  guest?(app: App, engine: Engine): Source | undefined;
  /** The class of <main>, if not its id. */
  layout?(app: App): string;
  /** After each change of the store while it is open, and before the drawing. It may dispatch. */
  follow?(app: App): void;
  /** After its panel is on the page. It may not. */
  drawn?(app: App): void;
  /** The tab is open by then. */
  takeProgram?(app: App, program: string | File, isToJudge?: boolean): void;
  /** Is offered whatever is dropped on the page, open or not, and says whether it took it. */
  takeDrop?(app: App, dropped: DataTransfer): boolean;
}
