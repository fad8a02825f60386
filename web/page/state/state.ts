// All that the user has done, as one value. The scene is derived from it.
import type { Tool } from "../../element/figure.ts";
import type { PackedBoard } from "../../engine/cells.ts";
import type { Format, ProblemId } from "../../engine/ids.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { rememberLast } from "../../engine/remember.ts";
import { problemOf } from "../../problems/boards.ts";
import { formatFor, writeCases } from "../../problems/writing.ts";
import type { BadValue } from "../../scene/codec.ts";
import { defaultScene, type Scene } from "../../scene/scene.ts";
import { type History, historyOf } from "./history.ts";
import type { Settings } from "./settings.ts";

/** The input box and its cases, as they stood at one moment. */
export interface Input {
  /** Nothing when the boards are too large to write out. */
  readonly text: string | undefined;
  /** Whether the user put the text there. Otherwise it was written from the board. */
  readonly isTyped: boolean;
  /** The format that was chosen for this text, if one was. Other text never inherits it. */
  readonly named: Format | undefined;
  /** The format that the cases were read in. */
  readonly format: Format;
  /** Those of the last text that could be read. */
  readonly cases: readonly PackedBoard[];
  readonly chosen: number;
  /** Why the text is not what the board shows. */
  readonly refusal: Refusal | undefined;
  /** The text is waiting for the solver or for a worker. */
  readonly isUnread: boolean;
  /** Whether the page has put it there to show something. The reader's own comes back afterwards. */
  readonly isLent?: boolean | undefined;
}

/** How the chosen case is shown. */
export type Look = Omit<Scene, "problem" | "board">;

/** The part of the look that each tab has to itself. */
export type TabLook = Pick<Look, "lesson" | "step" | "quiz" | "number" | "mod" | "mistake">;

type Slices = Readonly<Partial<Record<string, object>>>;

/** What each problem has to itself. */
export interface Shelf {
  readonly input: History<Input>;
  readonly look: Look;
  readonly tab: string;
  /** The looks of the tabs that are not open. */
  readonly parked: Readonly<Record<string, TabLook>>;
}

export interface State extends Shelf {
  /** Those of the problems that are not open. */
  readonly shelves: Readonly<Partial<Record<ProblemId, Shelf>>>;
  readonly tool: Tool;
  /** What was wrong with the link that was opened, until the scene changes. */
  readonly damage: readonly BadValue[];
  readonly settings: Settings;
  /** The parts' own corners (slice.ts), which survive a reload. */
  readonly slices: Slices;
  /** Those that end with the page, such as what a worker is doing. */
  readonly live: Slices;
}

export type Action = (state: State) => State;

/** The cases written out. Text in any format but the judge's is read back only if its format is named. */
export function written(cases: readonly PackedBoard[], chosen: number, wanted: Format): Input {
  const format = formatFor(cases, wanted);
  const named = format === "horse" ? undefined : format;
  return {
    text: writeCases(cases, format),
    isTyped: false,
    named,
    format,
    cases,
    chosen,
    refusal: undefined,
    isUnread: false,
  };
}

export function lookOf({ problem: _problem, board: _board, ...look }: Scene): Look {
  return look;
}

export function tabLookOf({ lesson, step, quiz, number, mod, mistake }: Look): TabLook {
  return { lesson, step, quiz, number, mod, mistake };
}

export function firstState(tab: string, settings: Settings): State {
  const input = historyOf(written([defaultScene.board], 0, "horse"));
  return {
    input,
    look: lookOf(defaultScene),
    tab,
    parked: {},
    shelves: {},
    tool: "select",
    damage: [],
    settings,
    slices: {},
    live: {},
  };
}

export function boardOf({ cases, chosen }: Input): PackedBoard {
  return cases[chosen] ?? defaultScene.board;
}

const joined = rememberLast(
  (look: Look, board: PackedBoard): Scene => ({ ...look, problem: problemOf(board), board }),
);

/** The same object for as long as it has not changed. */
export function sceneOf({ look, input }: Shelf): Scene {
  return joined(look, boardOf(input.present));
}
