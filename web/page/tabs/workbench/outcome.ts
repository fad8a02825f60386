// What stands under the editor: the work in hand, and then what came of it.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../element/controls.ts";
import { describe, type Remark } from "../../../judge/describe.ts";
import type { Judged } from "../../../judge/judgement.ts";
import { isFromSkeleton } from "../../../judge/progress.ts";
import type { Test } from "../../../judge/score.ts";
import { verdictOf } from "../../../judge/verdict.ts";
import type { App } from "../../app.ts";
import { downloadBar, progressBar } from "../../compiler/views.ts";
import { compilerWords } from "../../compiler/words.ts";
import { inputOnBoard } from "./exhibit.ts";
import { faultsView, lineButton } from "./fault.ts";
import { isStuck, lastResortView, stagesView } from "./guided/stages.ts";
import { choicesAt, choicesIn } from "./guided/template.ts";
import { stageWords } from "./guided/words.ts";
import { putOnBoard, type Status } from "./judging.ts";
import { onwardView, otherProblemView } from "./onward.ts";
import { panelWords } from "./panel-words.ts";
import { isUnfinished, isUnfinishedRun } from "./unfinished.ts";
import { textIn } from "./writing.ts";

/** Only the first label of a stage is announced: its figures change many times a second. */
export function progressView(app: App, { work, phase, judgement }: Status): TemplateResult {
  const words = panelWords[app.language];
  const label =
    phase && phase !== "ready" ? compilerWords[app.language].phases[phase] : work && words.work[work];
  const judged = judgement?.stage === "refused" ? undefined : judgement;
  const [searched, all] = judged ? [judged.searched, judged.plan.inOrder + judged.plan.seeded] : [0, 1];
  return html`<span role="status">${label}</span>${phase === "fetching" ? downloadBar(app) : nothing}
    ${work === "searching" ? progressBar(words.work[work], searched / all, words.searched(searched, all)) : nothing}`;
}

const scoredTests = 10;

/** As Luogu has them. */
const letters: Record<Test["verdict"], string> = {
  accepted: "AC",
  "wrong-answer": "WA",
  "no-output": "WA",
  timeout: "TLE",
  crash: "RE",
  "out-of-bounds": "RE",
  "output-limit": "OLE",
};

function scoreView(app: App, { score, tests }: Judged): TemplateResult {
  const words = panelWords[app.language];
  const boxes = Array.from({ length: scoredTests }, (_, index) => {
    const test = tests[index];
    const sign = test ? letters[test.verdict] : "";
    return html`<button type="button" class=${sign} ?disabled=${!test} aria-label=${words.test(index + 1, sign)} title=${words.openTest}
      @click=${() => app.dispatch(putOnBoard(test?.input))}><small>#${index + 1}</small>${sign}</button>`;
  });
  return html`<div class="scored"><strong class="score">${words.score(`${score ?? "…"}`)}</strong><div class="tests">${boxes}</div></div>`;
}

function quotedView(label: string, text: string): TemplateResult {
  return html`<div class="output"><span class="aside">${label}</span><pre tabindex="0" role="group" aria-label=${label}>${text}</pre></div>`;
}

/** A pass is not called one until every input has been tried. */
function verdictView(app: App, status: Status, judgement: NonNullable<Status["judgement"]>): TemplateResult {
  const words = panelWords[app.language];
  const description = describe(judgement, app.language);
  const { title, summary, input, findings, notes, warning } = description;
  const isAccepted = judgement.verdict === "accepted";
  const isPending = isAccepted && judgement.stage !== "done";
  const mood = isPending ? "pending" : isAccepted && findings.length === 0 ? "passed" : "failed";
  const { exhibit, due } = status;
  const isAway = exhibit && !due && exhibit.input !== inputOnBoard(app.state);
  const note = (remark: Remark): TemplateResult => html`<li>${lineButton(app, remark)}</li>`;
  return html`<p class="summary"><strong class=${mood}>${isPending ? words.soFar : title}</strong> ${summary}
      ${isAway ? button(words.toExhibit, () => app.dispatch(putOnBoard(exhibit.input))) : nothing}</p>
    ${judgement.stage === "refused" ? nothing : otherProblemView(app, judgement)}${faultsView(app, status, description)}${mood === "passed" ? onwardView(app) : nothing}
    ${input && quotedView(words.failingInput, input)}
    ${notes.length > 0 ? html`<ol class="notes aside">${notes.map(note)}</ol>` : nothing}
    ${warning && !isPending && isAccepted ? html`<p class="aside">${warning}</p>` : nothing}`;
}

function outputView({ language, state }: App, { attempt }: Status): unknown {
  const words = panelWords[language];
  if (!attempt || inputOnBoard(state) === undefined) return nothing;
  const { printed } = attempt.run;
  return printed === ""
    ? html`<p class="aside output">${words.printedNothing}</p>`
    : quotedView(words.output, printed);
}

/** Whether the list of stages is the best way on. A patch, or a compile error, says better what comes next. */
function needsStages(app: App, { judgement, progress, acted }: Status): boolean {
  if (!judgement) return isFromSkeleton(textIn(app)) || acted !== undefined;
  if (judgement.stage === "refused")
    return isFromSkeleton(textIn(app)) && !progress?.every(({ isDone }) => isDone);
  if (judgement.isComplete && judgement.findings.some(({ type }) => type === "patch")) return false;
  // A program of the learner's own may have no first cell, or start from the far end.
  const next = progress?.find(({ isDone }) => !isDone)?.stage;
  const hasHelp = next !== undefined && next !== "boundary";
  return isFromSkeleton(textIn(app)) || (hasHelp && isStuck(judgement));
}

/** The choices of the blanks that may be to blame: those at a compile error, or those of the program for large inputs. */
function doubtfulChoices(app: App, { judgement }: Status): string | undefined {
  const text = textIn(app);
  if (!judgement || judgement.verdict === "accepted" || choicesIn(text)) return undefined;
  if (judgement.stage === "refused") return choicesAt(text, judgement.error.line ?? 0);
  return isFromSkeleton(text) ? undefined : choicesAt(text, Number.POSITIVE_INFINITY);
}

export function outcomeView(app: App, status: Status): TemplateResult {
  const { judgement, attempt, showsOutput, canRun } = status;
  const judged = judgement?.stage === "refused" ? undefined : judgement;
  const choices = doubtfulChoices(app, status);
  const isHalf = judged
    ? judged.stage !== "quick" && isUnfinished(status, judged)
    : canRun && isUnfinishedRun(status, attempt);
  const hasStages = isHalf || (!(judged && choices) && needsStages(app, status));
  const words = panelWords[app.language];
  const ran = !judgement && !hasStages && canRun ? attempt : undefined;
  const thenJudge = ran && (verdictOf(ran.run, ran.expected) ? words.wrongThenJudge : words.rightThenJudge);
  return html`${judged ? scoreView(app, judged) : nothing}
    <div class="verdict" aria-live="polite">${judgement && !isHalf ? verdictView(app, status, judgement) : nothing}</div>
    ${choices && html`<p class="hint">${stageWords[app.language].otherChoice}</p><p class="choices">${choices}</p>`}
    ${hasStages ? stagesView(app, status) : judged && lastResortView(app, judged)}
    ${thenJudge && html`<p class="hint">${thenJudge}</p>`}
    ${showsOutput ? outputView(app, status) : nothing}`;
}
