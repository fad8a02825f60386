// Any mistake's table, without a faulty program.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../element/controls.ts";
import { freeBoard, type PackedBoard } from "../../../engine/cells.ts";
import { countPaths } from "../../../engine/counting.ts";
import { type Engine, type Fault, known, noCells } from "../../../engine/engine.ts";
import { largestTable, type Mistake } from "../../../engine/ids.ts";
import { fits } from "../../../engine/limits.ts";
import { mistakeWords } from "../../../judge/mistake-words.ts";
import { showMistake } from "../../../scene/actions.ts";
import type { App } from "../../app.ts";
import { revealBoard } from "../../focus.ts";
import { onScene, openTab } from "../../state/actions.ts";
import { lendBoard } from "../../state/input-actions.ts";
import { choices } from "../../widgets.ts";
import { coachWords } from "./words.ts";

/** No input of the judge's overflows a long long. */
const pastLongLong = freeBoard([34, 34]);

/** On the coach's own board if it goes wrong there, and otherwise on the smallest probe where it does. */
function demonstrate(app: App, engine: Engine, fault: Fault | undefined): void {
  const faults = fault ? [fault] : [];
  const fails = (board: PackedBoard): boolean =>
    fits(board.target, largestTable) &&
    known(engine.mistakeView(board, noCells, undefined, faults)).printed !== countPaths(engine, board);
  const area = ({ target: [n, m] }: PackedBoard): number => n * m;
  const probe =
    !fails(app.scene.board) &&
    [...engine.probes(), pastLongLong].sort((a, b) => area(a) - area(b)).find(fails);
  app.dispatch(...(probe ? [lendBoard(probe)] : []), onScene(showMistake(faults)));
}

/** Why the table on the board is wrong, and the way to its fix. */
function causeView({ scene: { mistake, board }, language, dispatch }: App): unknown {
  const [fault] = mistake;
  if (!fault) return nothing;
  const seeFix = (): void => dispatch(openTab("diagnose"), lendBoard(board), onScene(showMistake(mistake)));
  return html`<p class="finding">${mistakeWords[language][fault.id].cause(fault.variant)} ${button(coachWords[language].seeFix, seeFix)}</p>`;
}

/** Every mistake by name. A press shows its table, and a second press puts it away. */
export function mistakeNames(app: App, engine: Engine): TemplateResult {
  const { mistakes } = coachWords[app.language];
  const shown = app.scene.mistake[0]?.id;
  const names = Object.fromEntries(
    Object.entries(mistakeWords[app.language]).map(([id, { name }]) => [id, name]),
  );
  const choose = (id: string): void => {
    demonstrate(app, engine, id === shown ? undefined : { id: id as Mistake, variant: 0 });
    revealBoard();
  };
  return html`${causeView(app)}<h2>${mistakes}</h2><div class="names">${choices(mistakes, names, shown, choose)}</div>`;
}
