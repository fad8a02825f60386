// For a program that cannot be run here: we give an input, and the learner says what it printed, until the cause is known.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, copyButton, textOf } from "../../../../element/controls.ts";
import { elementWords } from "../../../../element/words.ts";
import { boardOfInput, judgeInput, type PackedBoard } from "../../../../engine/cells.ts";
import { countPaths } from "../../../../engine/counting.ts";
import type { Engine, Observation } from "../../../../engine/engine.ts";
import { neverEnds } from "../../../../engine/ids.ts";
import { hintWords, timeoutHint } from "../../../../judge/advice.ts";
import { type Pasted, readConsole } from "../../../../judge/console.ts";
import { fitsLesson, isWithinStatement } from "../../../../problems/boards.ts";
import { ends } from "../../../../text/figures.ts";
import type { App } from "../../../app.ts";
import { errorLine } from "../../../widgets.ts";
import { checklistView, goOn, nameOf, takeBackButton } from "./cause.ts";
import { diagnosisOf, interview, proceed } from "./state.ts";
import { interviewWords } from "./words.ts";

function questionView(app: App, engine: Engine, asked: PackedBoard): TemplateResult {
  const { language, dispatch } = app;
  const [words, hints] = [interviewWords[language], hintWords[language]];
  const { answer, refused, observations } = interview.read(app.state);
  const input = judgeInput(asked);
  const take = (pasted: Pasted): void => {
    const board = pasted.kind === "printed" && pasted.input ? boardOfInput(pasted.input) : asked;
    if (pasted.kind !== "printed") dispatch(interview.set({ refused: pasted }));
    else if (!fitsLesson(board)) dispatch(interview.set({ refused: { kind: "extra" } }));
    else goOn(app, proceed(engine, [...observations, { board, printed: pasted.printed }]));
  };
  const refusals = {
    crash: hints.crash,
    extra: hints["extra-text"],
    nothing: words.nothingPrinted + hints.silent,
  };
  return html`<div class="row">${words.run} <code class="given">${input}</code>${copyButton(elementWords[language].copy, () => input, language)}</div>
    <p class="aside">${engine.isRuledOut(asked) ? words.ruledOutInput : observations.length === 0 ? words.ownInput : nothing}</p>
    <label for="printed">${words.printed}</label>
    <textarea id="printed" rows="3" spellcheck="false" .value=${live(answer)} @input=${(event: Event) => dispatch(interview.set({ answer: textOf(event) }))}></textarea>
    <div class="row">
      <button type="button" class="primary" @click=${() => take(readConsole(answer, input))}>${words.submit}</button>
      ${button(words.neverEnds, () => take({ kind: "printed", printed: neverEnds }))}
      ${button(words.crashes, () => take({ kind: "crash" }))}
    </div>
    ${errorLine(refused && refusals[refused.kind])}`;
}

/** What the answers so far come to. */
function standing({ language }: App, engine: Engine, observations: readonly Observation[]): unknown {
  const words = interviewWords[language];
  const { status, next, suspects } = diagnosisOf(engine, observations);
  const last = observations.at(-1);
  if (!last) return nothing;
  if (status === "possible") return words.couldBe(nameOf(suspects[0] ?? [], language));
  if (status === "unknown")
    return last.printed === neverEnds ? hintWords[language][timeoutHint(last.board)] : words.unknown;
  if (status !== "right") return nothing;
  if (countPaths(engine, last.board) !== last.printed) return words.ruledOutWrong;
  return next ? words.rightSoFar : words.allRight;
}

export function formView(app: App, engine: Engine): TemplateResult {
  const words = interviewWords[app.language];
  const { board } = app.scene;
  const { observations, refused } = interview.read(app.state);
  const { next } = diagnosisOf(engine, observations);
  // A learner who has typed or dragged another input means that one.
  const isNew =
    isWithinStatement(board) && !observations.some((one) => judgeInput(one.board) === judgeInput(board));
  const asked = next && (isNew ? board : next);
  const entry = ({ board: given, printed }: Observation): TemplateResult => {
    const [count, input] = [countPaths(engine, given), judgeInput(given)];
    const told = printed === neverEnds ? words.neverEnded(input) : words.asked(input, ends(printed, 40));
    const losesPoints = count !== printed && !engine.isRuledOut(given);
    return html`<li>${told} · <b class=${losesPoints ? "error" : ""}>${count === printed ? words.right : words.wrong(count)}</b></li>`;
  };
  const ways = html`<div class="row">${takeBackButton(app, engine)}${button(words.restart, () => goOn(app, proceed(engine, [])))}</div>`;
  return html`<ol class="asked">${observations.map(entry)}</ol>
    <div class="next stack">
      <p role="status" class="finding">${standing(app, engine, observations)}</p>
      ${asked ? questionView(app, engine, asked) : nothing}
    </div>
    ${observations.length > 0 ? ways : nothing}
    ${refused?.kind === "crash" || !asked ? checklistView(app) : nothing}`;
}
