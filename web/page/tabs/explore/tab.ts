// 摆一摆: the views, other boards to try, and the ways on.
import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../element/controls.ts";
import type { PackedBoard } from "../../../engine/cells.ts";
import type { Engine } from "../../../engine/engine.ts";
import { shuffle } from "../../../present/changing.ts";
import { addsNumbers, rulesOf, sampleBoards } from "../../../problems/boards.ts";
import { offerings, type Preset, type View } from "../../../problems/offering.ts";
import { selectCell, setNumber, setView } from "../../../scene/actions.ts";
import type { App, Tab } from "../../app.ts";
import { arithmeticWords, columnAddition, typeSwitch } from "../../arithmetic.ts";
import { onScene, openTab } from "../../state/actions.ts";
import { placeBoard, placeBoards, redo, undo } from "../../state/input-actions.ts";
import type { Action } from "../../state/state.ts";
import { showProgram, takeUp } from "../../state/studying.ts";
import { choices, fold } from "../../widgets.ts";
import { moreFold } from "./more.ts";
import { exploreWords } from "./words.ts";

function boardsToTry(app: App, engine: Engine): TemplateResult {
  const { problem, board } = app.scene;
  const words = exploreWords[app.language];
  const { shape, letters } = rulesOf(board);
  const { presets } = offerings[problem];
  const samples = sampleBoards(problem);
  const preset = ([id, one]: [string, PackedBoard]): TemplateResult => {
    // Only in an int, and on its last cell, does that board show its overflow.
    const looks = id === "overflow" ? [setNumber("int32"), selectCell(one.target)] : [];
    return button(words.presets[id as Preset], () =>
      app.dispatch(placeBoard(one), ...looks.map((look) => onScene(look))),
    );
  };
  const random = button(words.random, () => app.change(shuffle(engine, Math.floor(Math.random() * 2 ** 32))));
  const how = words.changing[shape === "row" ? "size" : letters ? "walls" : "numbers"];
  return html`${board.numbers ? html`<p class="aside">${how}</p>` : nothing}<h2>${words.presetsLabel}</h2>
    <div class="row">
      ${button(words.sample, () => app.dispatch(placeBoards(samples, samples.length - 1)))}
      ${presets ? Object.entries(presets).map(preset) : shape === "row" ? nothing : random}
    </div>`;
}

/** Where a newcomer goes from here. */
function signposts(app: App): TemplateResult {
  const words = exploreWords[app.language];
  const signpost = ([name, detail]: string[], action: Action): TemplateResult =>
    html`<button type="button" @click=${() => app.dispatch(action)}><b>${name}</b> <span class="aside">${detail}</span></button>`;
  return html`<div class="signposts">${signpost(words.toLessons, takeUp(app.scene.problem))}${signpost(words.toProgram, openTab("diagnose"))}</div>`;
}

export const explore: Tab = {
  id: "explore",
  name: { zh: "摆一摆", en: "Explore" },
  canProject: true,

  controls(app) {
    const { language, scene } = app;
    const words = exploreWords[language];
    const labels = { ...words.views, ...(addsNumbers(scene.board) && { path: words.bestPath }) };
    // The shares are opened from the fold, or by a link, and stand here only while they are shown.
    const offered = offerings[scene.problem].views.filter(
      (view) => view !== "through" || view === scene.view,
    );
    return guard([language, scene.view, scene.problem], () =>
      choices<View>(
        words.viewsLabel,
        Object.fromEntries(offered.map((view) => [view, labels[view]])),
        scene.view,
        (view) => app.dispatch(onScene(setView(view)), showProgram(false)),
      ),
    );
  },

  panel(app, engine) {
    const { language, scene, state } = app;
    const words = exploreWords[language];
    const { past, future } = state.input;
    const addition = columnAddition(app);
    return html`${addition ? fold(app, "columns", arithmeticWords[language].columns, addition) : nothing}
      ${scene.number === "exact" ? nothing : html`<div class="row">${arithmeticWords[language].typeLabel}${typeSwitch(app)}</div>`}
      ${guard([language, scene.problem], () => boardsToTry(app, engine))}
      <div class="row">${button(words.undo, () => app.dispatch(undo), past.length === 0)}${button(words.redo, () => app.dispatch(redo), future.length === 0)}</div>
      ${offerings[scene.problem].isOpenEnded ? moreFold(app) : nothing}
      ${guard([language, scene.problem], () => signposts(app))}`;
  },
};
