// The learner's own run on the board: their table, write by write, and then as the run left it.

import { type Cell, sameCell, within } from "../../../engine/cells.ts";
import { reasonOf } from "../../../judge/describe.ts";
import { firstDifference, shortened } from "../../../judge/failure-words.ts";
import type { Progress } from "../../../judge/progress.ts";
import { type LearnerTable, type Replay, tableAfter, type Write } from "../../../judge/replay.ts";
import { tidied, verdictOf } from "../../../judge/verdict.ts";
import { codeWords } from "../../../judge/words.ts";
import { numbersFrom } from "../../../present/cells.ts";
import { sayingOf } from "../../../present/saying.ts";
import type { Content, Offer, Request, Source } from "../../../present/source.ts";
import { controlledCells } from "../../../problems/blocking.ts";
import { rulesOf } from "../../../problems/boards.ts";
import { seekStep } from "../../../scene/actions.ts";
import type { Scene } from "../../../scene/scene.ts";
import { type Language, typeset } from "../../../text/language.ts";
import type { Attempt } from "../../compiler/messages.ts";
import type { Exhibit } from "./exhibit.ts";
import { runWords } from "./run-words.ts";

/** The write that the player is at. Nothing at the end. */
export function writeAt(attempt: Attempt | undefined, { step }: Scene): Write | undefined {
  return attempt?.replay?.table?.writes[Number(step)];
}

function cellsOf(
  request: Request,
  held: readonly Pick<Write, "cell" | "value" | "isWrong">[],
): Content["cells"] {
  const byCell = new Map(held.map(({ cell, value, isWrong }) => [cell.join(), { text: value, isWrong }]));
  return numbersFrom(request, (cell) => byCell.get(cell.join()));
}

function outputSentence(
  { input, run, expected }: Attempt,
  { board, problem }: Scene,
  language: Language,
): string {
  const words = runWords[language];
  const printed = tidied(run.printed);
  const verdict = verdictOf(run, expected);
  if (!verdict)
    return expected.includes("\n") ? words.allRight : words.printsRight(shortened(expected, language));
  const reason = reasonOf({ verdict, board, input, expected, printed, run });
  return reason
    ? typeset(codeWords[language].reasons(problem)[reason], language)
    : words.printsWrong(firstDifference(printed, expected, language));
}

function atWrite(table: LearnerTable, write: Write, request: Request): Omit<Content, "legend"> {
  const words = runWords[request.language];
  const { cell, isWrong, reads } = write;
  const truth = isWrong && table.entries.find((entry) => sameCell(entry.cell, cell))?.truth;
  return {
    cells: cellsOf(request, tableAfter(table, Number(request.scene.step) + 1)),
    focus: cell,
    isFocusWrong: isWrong,
    moves: reads.filter((from) => !sameCell(from, cell)).map((from) => ({ from, to: cell })),
    lit: [`${write.line}`],
    sentences: [
      words.wrote(write, sayingOf(request.scene.board, request.language)),
      ...(truth ? [words.shouldBe(truth)] : []),
    ],
  };
}

function atEnd(table: LearnerTable, request: Request): Omit<Content, "legend"> {
  const words = runWords[request.language];
  const say = sayingOf(request.scene.board, request.language);
  const focus = request.scene.cell ?? table.firstWrongCell;
  const entry = focus && table.entries.find(({ cell }) => sameCell(cell, focus));
  // The 0 that a cell starts with may be read, though nothing was put there.
  const isSet = entry && (entry.value !== "0" || table.writes.some(({ cell }) => sameCell(cell, entry.cell)));
  return {
    cells: cellsOf(request, table.entries),
    focus,
    isFocusWrong: entry?.isWrong ?? false,
    sentences: focus ? [isSet ? words.holds(entry, say) : words.neverSet(focus, say)] : [],
  };
}

function tableContent(attempt: Attempt, table: LearnerTable, request: Request): Content {
  const { scene, language } = request;
  const words = runWords[language];
  const { writes, firstWrongWrite } = table;
  const write = writeAt(attempt, scene);
  const index = write ? scene.step : BigInt(writes.length);
  const offer: Offer | undefined =
    firstWrongWrite === undefined
      ? undefined
      : { label: words.toFirstWrong, action: seekStep(BigInt(firstWrongWrite)) };
  return {
    ...(write ? atWrite(table, write, request) : atEnd(table, request)),
    legend: {
      main: words.legend(table, attempt.replay?.isCut ?? false, sayingOf(scene.board, language)),
      wrong: words.wrongCells,
    },
    player: { of: "steps", index, total: BigInt(writes.length + 1), offer },
  };
}

/** Half a program: its marks, and the cells that it has set. Those that it has not come to yet are not wrong. */
function soFar(
  { input, run }: Attempt,
  replay: Replay,
  progress: Progress | undefined,
  request: Request,
): Content {
  const { marks, table, unreadNumbers } = replay;
  const { board } = request.scene;
  const [words, say] = [runWords[request.language], sayingOf(board, request.language)];
  const next = progress?.find(({ isDone }) => !isDone);
  const written = table ? tableAfter(table, table.writes.length) : [];
  const cells = cellsOf(request, written);
  const legend = { main: marks ? words.marks : words.noNumbers(say), wrong: words.wrongCells };
  if (next?.stage === "input") {
    const all = input.split(/\s/).length;
    return {
      cells,
      legend,
      sentences: [unreadNumbers ? words.unread(all, all - unreadNumbers) : words.misread],
    };
  }
  const start: Cell = [0, 0];
  const isUnseeded = next?.stage === "boundary" && rulesOf(board).shape !== "row" && !table?.isOnward;
  if (isUnseeded && written.length > 0 && !written.some(({ cell }) => sameCell(cell, start)))
    return { cells, legend, focus: start, sentences: [words.neverSet(start, say)] };
  const wrong = written.find(({ isWrong }) => isWrong);
  const entry = wrong && table?.entries.find(({ cell }) => sameCell(cell, wrong.cell));
  const skipped =
    next?.stage !== "marks" && next?.counterexample === input ? table?.firstWrongCell : undefined;
  const filled = entry
    ? [words.holds(entry, say), words.byLine(wrong.line)]
    : [
        written.length > 0 ? words.filled(written.length) : words.noneFilled,
        ...(skipped ? [words.neverSet(skipped, say)] : []),
      ];
  const lit = wrong ? [`${wrong.line}`] : [];
  const numbers = { cells, legend, focus: wrong?.cell ?? skipped, isFocusWrong: wrong !== undefined, lit };
  // Marks that stray are a fault of their own, which the judge tells of.
  if (run.outside && !marks) filled.push(words.strays(run.outside));
  if (!marks) return { ...numbers, sentences: filled };
  const onBoard = (all: readonly Cell[]): Cell[] => all.filter((cell) => within(cell, board.target));
  const [rings, controlled] = [onBoard(marks), onBoard(controlledCells(board))];
  const firstBeside = (some: Cell[], others: Cell[]): Cell | undefined =>
    some.find((cell) => !others.some((other) => sameCell(cell, other)));
  const [missing, extra] = [firstBeside(controlled, rings), firstBeside(rings, controlled)];
  if (missing)
    return { ...numbers, rings, focus: missing, isFocusWrong: true, sentences: [words.unmarked(missing)] };
  if (extra)
    return { ...numbers, rings, focus: extra, isFocusWrong: true, sentences: [words.overmarked(extra)] };
  return { ...numbers, rings, sentences: written.length > 0 ? filled : [words.marked(rings.length)] };
}

/** `input` is the board's, and `attempt` may be of the one before, for the moment that the next run takes. */
export function ownRun(
  input: string | undefined,
  attempt: Attempt | undefined,
  exhibit: Exhibit | undefined,
  progress: Progress | undefined,
  isHalf: boolean,
): Source {
  return {
    isBare: true,
    isVerbatim: true,

    present(request) {
      const { scene, language } = request;
      const words = runWords[language];
      const legend = { main: words.noNumbers(sayingOf(scene.board, language)) };
      if (input === undefined)
        return { legend, sentences: [words.notAnInput(rulesOf(scene.board).sides[1])] };
      if (!attempt) return { legend, sentences: [words.running] };
      const { replay } = attempt;
      if (replay && !exhibit && isHalf) return soFar(attempt, replay, progress, request);

      const content: Content = replay?.table
        ? tableContent(attempt, replay.table, request)
        : {
            cells: cellsOf(request, []),
            legend: { main: replay ? words.noTable : words.tooLarge },
            sentences: [],
          };
      if (writeAt(attempt, scene)) return content;
      const here = exhibit?.input === input ? exhibit : undefined;
      // On the failing input, the verdict has already said what was printed.
      const isSaid = here?.isFailure && content.sentences.length > 0;
      const strayed =
        attempt.run.fault && attempt.run.outside && !here ? [words.strays(attempt.run.outside)] : [];
      return {
        ...content,
        rings: here?.cell && !sameCell(here.cell, content.focus) ? [here.cell] : [],
        lit: here?.lines.map(String) ?? [],
        sentences: [
          ...(isSaid ? [] : [outputSentence(attempt, scene, language)]),
          ...content.sentences,
          ...strayed,
        ],
      };
    },
  };
}
