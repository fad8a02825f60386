// What the table teaches for the next problem: four questions, and what comes of a wrong answer to each.
import { type Marks, unknown } from "../../board/presentation.ts";
import { type Cell, cellsIn, type PackedBoard, packCells, sameCell } from "../../engine/cells.ts";
import { known } from "../../engine/engine.ts";
import type { Flaw, MethodView } from "../../engine/ids.ts";
import { blockerAt } from "../../problems/blocking.ts";
import { firstBoard, hasCell, holdsAnswer, placeInOrder, rulesOf } from "../../problems/boards.ts";
import { offeringOf } from "../../problems/offering.ts";
import { type Part, parts } from "../../problems/words.ts";
import { setBoard } from "../../scene/actions.ts";
import { covered, numbersOf, viewWindow } from "../cells.ts";
import { legendOf, type Saying, sayingOf } from "../saying.ts";
import type { Content, Request, Source } from "../source.ts";
import { mistakeWords } from "../views/mistake.ts";
import { shownWorking } from "../working.ts";
import { methodWords } from "./method-words.ts";

const brokenParts: Record<Exclude<Flaw, "none">, Part> = {
  "yes-or-no": "state",
  "own-only": "state",
  "above-only": "transition",
  "no-start": "boundary",
  "edge-ones": "boundary",
  "zero-outside": "boundary",
  backwards: "order",
};

export type MethodStep = readonly [Part, Flaw];

/** Each part as it should be, and then broken in each way that the problem allows. */
export function methodSteps(board: PackedBoard): MethodStep[] {
  const flawsOf = (part: Part): Flaw[] => rulesOf(board).flaws.filter((flaw) => brokenParts[flaw] === part);
  return parts.flatMap((part) => ["none" as const, ...flawsOf(part)].map((flaw): MethodStep => [part, flaw]));
}

const start: Cell = [0, 0];

type Picture = Marks & Partial<Pick<Content, "cells" | "sum" | "legend">>;

const pictures: Record<Part, (view: MethodView, say: Saying, request: Request) => Picture> = {
  state: ({ focus }, say) =>
    focus ? { focus: focus.cell, sum: `${say.slot(focus.cell)} = <b>${focus.value}</b>` } : {},

  transition: ({ focus }, say) => (focus ? shownWorking(say, focus) : {}),

  /** The start, and what needs care: blocked cells if there are any, and else those that lack a source. */
  boundary({ cells }, { board }, { window }) {
    const all = cellsIn(window).filter((cell) => hasCell(board, cell));
    const blocked = all.filter((cell) => blockerAt(board, cell));
    const isOnEdge = ([x, y]: Cell): boolean =>
      rulesOf(board).moves.some(([dx, dy]) => !hasCell(board, [x - dx, y - dy]));
    const rings =
      blocked.length > 0 ? blocked : all.filter((cell) => isOnEdge(cell) && !sameCell(cell, start));
    const isWorkedOut = (cell: Cell): boolean => ![start, ...rings].some((given) => sameCell(given, cell));
    return { focus: start, rings, cells: covered(numbersOf(cells), window, isWorkedOut, "") };
  },

  order(view, { board, language }, { window }) {
    const focus = view.focus?.cell ?? start;
    const isLater = (cell: Cell): boolean => placeInOrder(board, cell) > placeInOrder(board, focus);
    // The row before is enough to show the way back to the left.
    const rows = cellsIn({ first: [Math.max(0, focus[0] - 1), 0], last: board.target });
    return {
      focus,
      path: packCells(rows.filter((cell) => hasCell(board, cell) && !isLater(cell))),
      cells: covered(numbersOf(view.cells), window, isLater, ""),
      legend: { main: methodWords[language].orderLegend },
    };
  },
};

function broken(
  flaw: Exclude<Flaw, "none">,
  { focus, printed, answer }: MethodView,
  say: Saying,
  { isMasked, language, scene }: Request,
): Omit<Content, "cells"> {
  const words = methodWords[language];
  const isLucky = printed === answer;
  const outcome = isLucky ? words.lucky : words.prints(printed, isMasked ? unknown : answer);
  const telling = offeringOf(scene.board).telling ?? firstBoard(scene.problem);
  return {
    focus: focus?.cell,
    isFocusWrong: true,
    legend: mistakeWords[language].legend(say),
    sentences: [words.flaws[flaw][1](say), outcome],
    offer: isLucky ? { label: words.tellingBoard, action: setBoard(telling), changesBoard: true } : undefined,
  };
}

export const method: Source = {
  present(request) {
    const { engine, scene, language, isMasked } = request;
    const { board } = scene;
    const [words, say, steps] = [methodWords[language], sayingOf(board, language), methodSteps(board)];
    const total = BigInt(steps.length);
    const index = scene.step < total ? scene.step : total - 1n;
    const [part, flaw] = known(steps[Number(index)]);
    const whole = known(engine.methodView(board, { ...viewWindow(request), type: "exact" }, flaw));
    // The answer's sources would leave it one step away.
    const isSecret = ([x, y]: Cell): boolean =>
      isMasked === true &&
      [start, ...rulesOf(board).moves].some(([dx, dy]) => holdsAnswer(board, [x + dx, y + dy]));
    const { focus } = whole;
    const sources = focus?.sources.map((source) => ({ ...source, value: unknown })) ?? [];
    const view =
      focus && isSecret(focus.cell) ? { ...whole, focus: { ...focus, sources, value: unknown } } : whole;
    const content: Content = {
      cells: numbersOf(view.cells),
      legend: { main: legendOf(say, say.meaning) },
      sentences: [words.answered(words.parts[part][0], say[part])],
      ...(flaw === "none" ? pictures[part](view, say, request) : broken(flaw, view, say, request)),
      player: { of: "steps", index, total },
      lit: [part],
      isDiscreet: true,
    };
    return { ...content, cells: content.cells && covered(content.cells, request.window, isSecret, unknown) };
  },

  tap: () => undefined,
};
