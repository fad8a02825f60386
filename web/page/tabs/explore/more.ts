// The shares, a huge board, walls, extra horses, the formats, the modulus and the type.

import { guard } from "lit/directives/guard.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, textOf } from "../../../element/controls.ts";
import { horseBoard } from "../../../engine/cells.ts";
import { readModulus } from "../../../engine/reading.ts";
import { countWallsOnBoard } from "../../../problems/blocking.ts";
import { clearWalls, setModulus, setView } from "../../../scene/actions.ts";
import type { App } from "../../app.ts";
import { arithmeticWords, typeSwitch } from "../../arithmetic.ts";
import { openFile } from "../../input/reading.ts";
import { inputWords } from "../../input/words.ts";
import { chooseTool, onScene } from "../../state/actions.ts";
import { formatOf, nameFormat, placeBoard } from "../../state/input-actions.ts";
import { slice } from "../../state/slice.ts";
import { type Action, sceneOf } from "../../state/state.ts";
import { choices, errorLine, fold } from "../../widgets.ts";
import { pageWords } from "../../words.ts";
import { exploreWords } from "./words.ts";

const hugeBoard = horseBoard(100_000, 100_000, 50_000, 50_000);

/** What is in the modulus field. It shows for as long as the scene's modulus is the one that it led to. */
const typed = slice<{ text?: string; modulus?: number | undefined; isBad?: boolean }>("modulus", {});

/** A text that is no modulus leaves the last good one in force. */
function typeModulus(text: string): Action {
  return (state) => {
    const read = readModulus(text);
    const isBad = text.trim() !== "" && read === undefined;
    const modulus = isBad ? sceneOf(state).mod : read;
    return onScene(setModulus(modulus))(typed.set({ text, modulus, isBad })(state));
  };
}

function modulusField(app: App): TemplateResult {
  const words = exploreWords[app.language];
  const { mod } = app.scene;
  const field = typed.read(app.state);
  const { text = `${mod ?? ""}`, isBad = false } = field.modulus === mod ? field : {};
  return html`<input id="modulus" size="14" placeholder=${words.noModulus} aria-invalid=${isBad} .value=${text}
      @input=${(event: Event) => app.dispatch(typeModulus(textOf(event)))} />
    ${errorLine(isBad ? words.badModulus(mod) : undefined)}`;
}

function form(app: App): TemplateResult {
  const { language, scene, state } = app;
  const words = exploreWords[language];
  const format = formatOf(state.input.present);
  const outside = scene.board.walls.length / 2 - countWallsOnBoard(scene.board);
  const open = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) void openFile(app, file);
    input.value = "";
  };
  return html`<div class="form">
    <span>${words.others}</span>
    <div class="row">
      ${button(words.views.through, () => app.change(setView("through")))}
      ${button(words.huge, () => app.dispatch(placeBoard(hugeBoard)))}
    </div>
    <span>${words.toolsLabel}</span>
    <div class="row">
      ${choices(words.toolsLabel, words.tools, state.tool, (tool) => app.dispatch(chooseTool(tool)))}
      ${scene.board.walls.length > 0 ? button(words.clearWalls, () => app.change(clearWalls)) : nothing}
      ${outside > 0 ? html`<span class="aside">${words.wallsOutside(outside)}</span>` : nothing}
    </div>
    <span>${words.format}</span>
    <div>
      <div class="row">
        ${choices(words.format, inputWords[language].formats, format, (id) => app.dispatch(nameFormat(id)))}
        <label class="file">${words.openFile}<input type="file" class="unseen" @change=${open} /></label>
      </div>
      <p class="aside">${words.formatHelp[format]}</p>
    </div>
    <label for="modulus">${words.modulus}</label>
    <div>${modulusField(app)}</div>
    <span>${arithmeticWords[language].typeLabel}</span>
    ${typeSwitch(app)}
  </div>`;
}

/** Closing it puts the tool away. Dragging a horse changes nothing in it. */
export function moreFold(app: App): unknown {
  const { language, scene, state } = app;
  const inputs = [
    language,
    state.slices,
    state.tool,
    formatOf(state.input.present),
    scene.mod,
    scene.number,
    scene.board.walls,
    scene.board.target,
  ];
  return guard(inputs, () => fold(app, "more", pageWords[language].more, form(app), chooseTool("select")));
}
