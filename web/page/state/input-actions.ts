// What changes the input box and its cases. The board is the chosen case, so these change it too.
import type { PackedBoard } from "../../engine/cells.ts";
import type { Format } from "../../engine/ids.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { problemOf } from "../../problems/boards.ts";
import { withoutHorses } from "../../problems/writing.ts";
import { setBoard } from "../../scene/actions.ts";
import { type History, recorded, redone, undone } from "./history.ts";
import { type Action, boardOf, type Input, lookOf, sceneOf, written } from "./state.ts";
import { chooseProblem, withOwnBoard } from "./switching.ts";

/** What the reader made of a text. */
export type Outcome =
  { readonly boards: readonly PackedBoard[]; readonly format: Format } | { readonly refusal: Refusal };

function onInput(change: (history: History<Input>) => History<Input>): Action {
  return (state) => {
    const input = change(state.input);
    const before = sceneOf(state);
    const scene = setBoard(boardOf(input.present))(before);
    return scene === before ? { ...state, input } : { ...state, input, look: lookOf(scene), damage: [] };
  };
}

/** A change that is not a step to undo. */
function amend(change: (input: Input) => Input): Action {
  return onInput((history) => ({ ...history, present: change(history.present) }));
}

/** With no outcome, the text is still to be read. */
function afterReading(input: Input, outcome: Outcome | undefined): Input {
  if (!outcome) return { ...input, refusal: undefined, isUnread: true };
  if ("refusal" in outcome) return { ...input, refusal: outcome.refusal, isUnread: false };
  const { boards: cases, format } = outcome;
  const chosen = cases.length === input.cases.length ? input.chosen : 0;
  return { ...input, format, cases, chosen, refusal: undefined, isUnread: false };
}

/** Whether one text is the other with a single character put in or taken out. */
function isOneKeyApart(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (long.length !== short.length + 1) return false;
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;
  return long.endsWith(short.slice(at));
}

/**
 * A run of keys is one step to undo. A paste is a step of its own, and so is the key that makes
 * readable text unreadable: undo then returns to the last text that worked.
 */
export function enterText(text: string, outcome: Outcome | undefined, named?: Format): Action {
  return onInput((history) => {
    const before = history.present;
    const input = afterReading({ ...before, text, named, isTyped: true, isLent: false }, outcome);
    const isKey = isOneKeyApart(before.text ?? "", text);
    const goesOn = isKey && (before.refusal !== undefined || input.refusal === undefined);
    const gesture = isKey || text.length <= 1 ? "typing" : undefined;
    return recorded(goesOn ? history : { ...history, gesture: undefined }, input, gesture);
  });
}

export const endTyping: Action = onInput((history) => ({ ...history, gesture: undefined }));

export function finishReading(outcome: Outcome): Action {
  return amend((input) => afterReading(input, outcome));
}

/** The text stays as it was. */
export function refuseFile(refusal: Refusal): Action {
  return finishReading({ refusal });
}

/** Whether the cases are those of the text. */
function isRead({ refusal, isUnread, text }: Input): boolean {
  return !(refusal || isUnread) || text === undefined;
}

/** The format that the text is in, or is being tried in. */
export function formatOf(input: Input): Format {
  return isRead(input) ? input.format : (input.named ?? "horse");
}

/** Text that has not been read is tried in the new format. Good boards are written out in it. */
export function nameFormat(format: Format): Action {
  return onInput((history) => {
    const input = history.present;
    if (!isRead(input)) return recorded(history, afterReading({ ...input, named: format }, undefined));
    const cases = format === "horse" ? input.cases : input.cases.map(withoutHorses);
    return recorded(history, written(cases, input.chosen, format));
  });
}

/** Whether the last step wrote over more than one board: over other cases, or text that was never read. */
export function hasDisplacedText({ past, present }: History<Input>): boolean {
  const before = past.at(-1);
  if (!before || present.isTyped || present.isLent) return false;
  const wasUnread = before.isTyped && !isRead(before) && before.text?.trim() !== "";
  return wasUnread || before.cases.length > present.cases.length;
}

export function chooseCase(chosen: number): Action {
  return amend((input) => ({ ...input, chosen }));
}

/** Opens the problem that these boards are of, and replaces every case of it. There is at least one. */
export function placeBoards(boards: readonly PackedBoard[], chosen = 0, isLent = false): Action {
  const input = { ...written(boards, chosen, "horse"), isLent };
  const place = onInput((history) => recorded(history, input));
  return (state) => place(chooseProblem(problemOf(boardOf(input)))(withOwnBoard(state)));
}

export const placeBoard = (board: PackedBoard): Action => placeBoards([board]);

/** Until the reader leaves the tab, the lesson or the problem, or types an input. It opens on the last case. */
export function lendBoards(boards: readonly PackedBoard[]): Action {
  return (state) => {
    const own = withOwnBoard(state);
    const { text, refusal } = own.input.present;
    const isOwn =
      boards.every((board) => problemOf(board) === sceneOf(own).problem) && !refusal && text !== undefined;
    return isOwn && text === written(boards, 0, "horse").text
      ? chooseCase(boards.length - 1)(own)
      : placeBoards(boards, boards.length - 1, true)(state);
  };
}

export const lendBoard = (board: PackedBoard): Action => lendBoards([board]);

/** Replaces the chosen case, and writes the text anew. */
export function editCase(board: PackedBoard, gesture?: object): Action {
  return onInput((history) => {
    const { cases, chosen, format, isLent } = history.present;
    const edited = cases.map((other, index) => (index === chosen ? board : other));
    return recorded(history, { ...written(edited, chosen, format), isLent }, gesture);
  });
}

export const undo: Action = onInput(undone);
export const redo: Action = onInput(redone);
