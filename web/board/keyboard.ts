// The keys of a focused board.
import { type Cell, cellOf, sameCell } from "../engine/cells.ts";
import { isPyramid, piecesOf } from "../problems/boards.ts";
import type { Interaction } from "./interaction.ts";
import { clamp, smallerPitch, wholeBoard } from "./viewport.ts";

type Command = (interaction: Interaction, event: KeyboardEvent) => void;

/** Moves the piece in hand, or else the selection. With Shift it goes ten times as far. */
function arrow(dx: number, dy: number): Command {
  return (interaction, { shiftKey }) => {
    const { viewport, held, subject } = interaction;
    const { board, selected } = subject;
    // On a map, one cell is too short a way to see.
    const stride = Math.ceil(2 / (viewport ? smallerPitch(viewport) : 2)) * (shiftKey ? 10 : 1);
    const [x, y] = held === undefined ? (selected ?? [-dx * stride, -dy * stride]) : cellOf(board, held);
    const to: Cell = [x + dx * stride, y + dy * stride];
    const row = clamp(to[0], 0, board.target[0]);
    if (held !== undefined) interaction.carryTo(to);
    else interaction.reports.select([row, clamp(to[1], 0, isPyramid(board) ? row : board.target[1])]);
    interaction.keepInView(to);
  };
}

function pickUpOrPutDown(interaction: Interaction): void {
  const { board, selected, isFixed } = interaction.subject;
  const piece = piecesOf(board).find((candidate) => sameCell(cellOf(board, candidate), selected));
  if (interaction.held !== undefined) interaction.putDown();
  else if (piece !== undefined && !isFixed) interaction.pickUp(piece, "keyboard");
  else if (selected) {
    // A tap on the selected cell may let go of it, and the keyboard must keep its place.
    interaction.reports.tap(selected);
    interaction.reports.select(selected);
  }
}

/** Reaches every piece in turn, even a horse that is off the board. */
function pickUpNext(interaction: Interaction): void {
  const { held, subject } = interaction;
  const pieces = piecesOf(subject.board);
  const next = pieces[held === undefined ? 0 : (pieces.indexOf(held) + 1) % pieces.length];
  if (next !== undefined) interaction.pickUp(next, "keyboard");
}

function cancel(interaction: Interaction): void {
  if (interaction.held === undefined) interaction.reports.select(undefined);
  else interaction.putBack();
}

function toggle(kind: "horses" | "walls"): Command {
  return (interaction) => {
    const { held, subject } = interaction;
    const where = held === undefined ? subject.selected : cellOf(subject.board, held);
    interaction.putDown();
    if (where) interaction.toggle(kind, where);
  };
}

const commands: Record<string, Command> = {
  arrowup: arrow(-1, 0),
  arrowdown: arrow(1, 0),
  arrowleft: arrow(0, -1),
  arrowright: arrow(0, 1),
  enter: pickUpOrPutDown,
  " ": pickUpOrPutDown,
  escape: cancel,
  p: pickUpNext,
  h: toggle("horses"),
  w: toggle("walls"),
  "+": (interaction) => interaction.zoom(2),
  "=": (interaction) => interaction.zoom(2),
  "-": (interaction) => interaction.zoom(0.5),
  "0": (interaction) => interaction.look(wholeBoard),
};

export function isPlain(event: KeyboardEvent): boolean {
  return !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** Whether the key was one of the board's. */
export function commandByKey(interaction: Interaction, event: KeyboardEvent): boolean {
  const command = isPlain(event) ? commands[event.key.toLowerCase()] : undefined;
  command?.(interaction, event);
  return command !== undefined;
}
