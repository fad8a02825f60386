// The input box, and what it has to say.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, textOf } from "../../element/controls.ts";
import { describeRefusal } from "../../engine/causes.ts";
import { problemIds } from "../../engine/ids.ts";
import { engineText } from "../../engine/reading.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { boardOfCase, rulesOf } from "../../problems/boards.ts";
import { offeringOf } from "../../problems/offering.ts";
import { wordsOf } from "../../problems/words.ts";
import { longestShown } from "../../problems/writing.ts";
import { encodeShortHash } from "../../scene/link.ts";
import type { Language } from "../../text/language.ts";
import type { App } from "../app.ts";
import { tooLongNotice } from "../header.ts";
import {
  endTyping,
  formatOf,
  hasDisplacedText,
  nameFormat,
  placeBoards,
  redo,
  undo,
} from "../state/input-actions.ts";
import { boardOf, type Input } from "../state/state.ts";
import { withOwnBoard } from "../state/switching.ts";
import { caseList } from "./cases.ts";
import { longestReadAtOnce, typeText } from "./reading.ts";
import { inputWords } from "./words.ts";

/** Nothing if it is too long for the box, where it would stall the page. */
function shownText({ text }: Input): string | undefined {
  return text !== undefined && text.length <= longestShown ? text.replace(/\r\n?/g, "\n") : undefined;
}

/** Scrolls the box to the line at fault, and puts the caret there. */
function goToRefusal(app: App): void {
  const box = document.querySelector<HTMLTextAreaElement>("#input");
  const line = app.state.input.present.refusal?.line;
  if (!box || !line) return;
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2;
}

/** The refusal of the text that was last brought in whole. While keys are typed, the caret is the user's. */
let followed: Refusal | undefined;

function followRefusal(app: App): void {
  const { present, gesture } = app.state.input;
  if (present.refusal === followed) return;
  followed = present.refusal;
  if (gesture !== "typing" && present.text?.trim().includes("\n"))
    requestAnimationFrame(() => goToRefusal(app));
}

function isByKey({ inputType, data }: InputEvent): boolean {
  return (
    /^(delete|insertLineBreak)/.test(inputType) || (inputType !== "insertFromPaste" && data?.length === 1)
  );
}

/** It explains the signs of a board that its statement's numbers cannot say. */
function labelOf(input: Input, language: Language): string {
  const words = inputWords[language];
  const [format, board] = [formatOf(input), boardOf(input)];
  if (!offeringOf(board).isOpenEnded) return words.plain;
  return format === "horse" && !input.refusal && /[#+]/.test(input.text ?? "")
    ? words.withSigns
    : words.labels[format];
}

export function inputField(app: App): TemplateResult {
  const words = inputWords[app.language];
  const input = app.state.input.present;
  const shown = shownText(input);
  const lines = (shown ?? "").split("\n", 8);
  const isWide = lines.some((line) => line.length > 14);
  const hasRows = Boolean(app.scene.board.numbers?.length);
  // A wall that is added must not make the box taller, and move the board from under a finger.
  const wraps = /^[^\n#+]{19,}$/.test(shown ?? "");
  followRefusal(app);

  // Some ways of inserting text fire an event for each of its lines.
  const type = (event: InputEvent): void => {
    if (textOf(event) !== app.state.input.present.text) typeText(app, textOf(event), isByKey(event));
  };
  // The browser's own paste of thousands of lines would stall the page.
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= longestReadAtOnce) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    typeText(app, value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  };
  // The first click on numbers that the page wrote selects them, so that typing replaces them.
  const enter = (event: Event): void => {
    const box = event.target as HTMLTextAreaElement;
    if (input.isTyped || lines.length > 1 || (event.type === "mousedown" && box === document.activeElement))
      return;
    event.preventDefault();
    box.focus();
    box.select();
  };
  // The browser's own undo knows nothing of a drag.
  const travel = (event: InputEvent): void => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    app.dispatch(event.inputType === "historyUndo" ? undo : redo);
  };
  return html`<label for="input">${labelOf(input, app.language)}</label>
    <textarea id="input" class=${hasRows ? "rows" : isWide ? "wide" : ""} rows=${wraps ? 2 : hasRows ? Math.max(6, lines.length) : Math.min(lines.length, 4)} wrap=${wraps ? "soft" : "off"} spellcheck="false" autocapitalize="off" autocomplete="off"
      placeholder=${shown === undefined ? words.notShown : rulesOf(app.scene.board).sample} aria-invalid=${input.refusal !== undefined} aria-describedby="input-notes"
      .value=${live(shown ?? "")} @input=${type} @paste=${paste} @beforeinput=${travel}
      @mousedown=${enter} @focus=${enter} @blur=${() => app.dispatch(endTyping)}></textarea>`;
}

/** Another problem, whose input the text is. A single number is more likely a beginning. */
function otherProblem(app: App, text: string): TemplateResult | undefined {
  const { engine } = app.figure;
  if (!engine || app.state.input.gesture === "typing" || !/\S\s+\S/.test(text)) return undefined;
  for (const problem of problemIds.filter(
    (id) => id !== app.scene.problem && text.length <= longestReadAtOnce,
  )) {
    const { cases, refusal } = engine.solve(problem, engineText(text));
    if (refusal) continue;
    const take = placeBoards(cases.map((one) => boardOfCase(problem, one)));
    return button(inputWords[app.language].takeTo(wordsOf(problem, app.language).name), () =>
      app.dispatch(take),
    );
  }
  return undefined;
}

/** A way on: the tab for programs, the format or the problem that fits, or the line at fault. */
function remedy(app: App, input: Input, { cause, fits, line }: Refusal): unknown {
  const words = inputWords[app.language];
  const { text = "" } = input;
  if (cause === "program") return button(words.checkProgram, () => app.takeProgram(text));
  if (fits) return button(words.readAs(words.formats[fits]), () => app.dispatch(nameFormat(fits)));
  const other = otherProblem(app, text);
  if (other || !line) return other ?? nothing;
  if (text.length > longestShown)
    return html`<code>${text.split(/\r\n?|\n/, line)[line - 1]?.slice(0, 80)}</code>`;
  const show = (): void => {
    document.getElementById("input")?.focus();
    goToRefusal(app);
  };
  return text.split("\n", 5).length > 4 ? button(words.goToLine(line), show) : nothing;
}

function statusOf(app: App): unknown {
  const words = inputWords[app.language];
  const { isUnread, isLent, refusal, format, text = "" } = app.state.input.present;
  if (isUnread) return words.reading;
  if (isLent) return html`<p>${words.lent} ${button(words.giveBack, () => app.dispatch(withOwnBoard))}</p>`;
  if (hasDisplacedText(app.state.input))
    return html`<p>${words.displaced} ${button(words.undo, () => app.dispatch(undo))}</p>`;
  // Its last two numbers may have been forgotten.
  const isShort =
    offeringOf(app.scene.board).isOpenEnded &&
    !refusal &&
    format === "horse" &&
    /^\W*\d+\W+\d+\W*$/.test(text);
  return isShort ? words.noHorse : nothing;
}

export function inputNotes(app: App): TemplateResult {
  const { scene, language } = app;
  const words = inputWords[language];
  const input = app.state.input.present;
  const { refusal, cases } = input;
  const why = refusal?.cause === "program" ? words.isProgram : refusal && describeRefusal(refusal, language);
  return html`<div id="input-notes">
      <div role="alert">${refusal ? html`<p class="error">${why}${words.keptBoard} ${remedy(app, input, refusal)}</p>` : nothing}</div>
      <div role="status" class="aside">${statusOf(app)}${encodeShortHash(scene) === undefined ? tooLongNotice(app) : nothing}</div>
    </div>
    ${cases.length > 1 ? caseList(app) : nothing}`;
}
