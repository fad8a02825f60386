// The workbench: the editor, its buttons and what came of them. This part is fetched on demand.

import { cppLanguage } from "@codemirror/lang-cpp";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../../element/controls.ts";
import { addStyles } from "../../../element/styles.ts";
import { rememberLast } from "../../../engine/remember.ts";
import { describe } from "../../../judge/describe.ts";
import { isFromSkeleton } from "../../../judge/progress.ts";
import { tokensOf } from "../../../listings/colouring.ts";
import type { Line } from "../../../listings/lines.ts";
import type { Source } from "../../../present/source.ts";
import { fitsLesson } from "../../../problems/boards.ts";
import type { Language } from "../../../text/language.ts";
import type { App, Shareable } from "../../app.ts";
import { costLine } from "../../compiler/views.ts";
import { compilerWords } from "../../compiler/words.ts";
import { licencesAddress } from "../../fetched/files.ts";
import { chooseFiles } from "../../file-chooser.ts";
import { canRestore } from "../../state/draft.ts";
import { notePassed } from "../../state/passed.ts";
import { comeFromProgram, isFromProgram } from "../../state/studying.ts";
import { keptLine } from "../../storage-notices.ts";
import benchCss from "./bench.css?inline";
import type { Editor, Remark } from "./editor.ts";
import { editorOf } from "./editors.ts";
import { inputOnBoard } from "./exhibit.ts";
import { actedOut } from "./guided/acting.ts";
import { blank, choicesIn, Template } from "./guided/template.ts";
import { followJudging, judge, run, type Status, statusOf, stop } from "./judging.ts";
import { packProgram } from "./link-code.ts";
import outcomeCss from "./outcome.css?inline";
import { outcomeView, progressView } from "./outcome.ts";
import { ownRun, writeAt } from "./own-run.ts";
import panelCss from "./panel.css?inline";
import { panelWords } from "./panel-words.ts";
import { saveProgram } from "./saving.ts";
import { chooseWay, hasInterview } from "./state.ts";
import { isUnfinished, isUnfinishedRun } from "./unfinished.ts";
import {
  beginSkeleton,
  draftIn,
  editing,
  goBack,
  submit,
  takeCarried,
  takeProgram,
  textIn,
} from "./writing.ts";

export { takeProgram };

addStyles(document, panelCss + outcomeCss + benchCss);

export function follow(app: App): void {
  if (isFromProgram(app.state)) app.dispatch(comeFromProgram(false));
  takeCarried(app);
  followJudging(app);
  const { judgement } = statusOf(app.state);
  // A listing, or a pupil's file that a coach has opened, is not the reader's own work.
  if (judgement?.stage === "done" && judgement.verdict === "accepted" && !draftIn(app).viewed)
    notePassed(app, judgement.problem);
}

const sourceOf = rememberLast(ownRun);
const actingOf = rememberLast(actedOut);

/** A stage that is being acted out, or the learner's own table once their program has compiled. */
export function guest({ state, scene }: App): Source | undefined {
  const status = statusOf(state);
  const { hasBoard, problem, attempt, exhibit, progress, acted, isActing } = status;
  if (problem !== scene.problem) return undefined;
  if (acted && isActing && fitsLesson(scene.board)) return actingOf(acted);
  return hasBoard
    ? sourceOf(inputOnBoard(state), attempt, exhibit, progress, isUnfinishedRun(status, attempt))
    : undefined;
}

const linesOf = rememberLast((text: string): Line[] =>
  tokensOf(text.trimEnd(), cppLanguage).map((tokens, index) => ({ tokens, tags: [`${index + 1}`] })),
);

/** The program that was run, each line tagged with its number. */
export function code({ state }: App): Line[] {
  return linesOf(statusOf(state).text ?? "");
}

const shareable = rememberLast((text: string) =>
  text.trim() ? { text, code: packProgram(text) } : undefined,
);

export function program(app: App): Shareable | undefined {
  return shareable(textIn(app));
}

/** The lines of the fault in hand, with the one to look at first, and then those of the notes. */
function remarksOf(status: Status, language: Language): Remark[] {
  const { judgement, chosen } = status;
  if (!judgement || (judgement.stage !== "refused" && isUnfinished(status, judgement))) return [];
  const { findings, notes } = describe(judgement, language);
  const { line: first, lines = [], text = "", finding } = findings[chosen] ?? {};
  const severity = finding?.type === "observation" ? "info" : "error";
  const all: (Omit<Remark, "line"> & { line: number | undefined })[] = [
    ...[...new Set([first, ...lines])].map((line) => ({ line, text, severity }) as const),
    ...notes.map(({ line, text }) => ({ line, text, severity: "warning" }) as const),
  ];
  return all.flatMap(({ line, ...rest }) => (line ? [{ line, ...rest }] : []));
}

// Each of these tells the editor only of a change.
const word = rememberLast((editor: Editor, language: Language) =>
  editor.word(panelWords[language].editor, panelWords[language].placeholder),
);
const remark = rememberLast((editor: Editor, remarks: string) => editor.remark(JSON.parse(remarks)));
const light = rememberLast((editor: Editor, lines: string, ..._changes: unknown[]) =>
  editor.light(JSON.parse(lines)),
);
const revealEdit = rememberLast((_isShown: boolean) =>
  document.querySelector(".outcome .edit")?.scrollIntoView({ block: "nearest" }),
);

/** On a phone the page scrolls, and what came of a press may be below the screen. */
const isNarrow = (): boolean => matchMedia("(max-width: 859px)").matches;
const scrollToOutcome = (): void => document.querySelector(".outcome")?.scrollIntoView({ block: "nearest" });
const revealOutcome = rememberLast((text: string | undefined) => text && isNarrow() && scrollToOutcome());

export function drawn(app: App): void {
  const { scene, language } = app;
  const [editor, status] = [editorOf(app), statusOf(app.state)];
  const remarks = remarksOf(status, language);
  editor.show(textIn(app));
  word(editor, language);
  editor.pin(status.text);
  remark(editor, JSON.stringify(remarks));
  const write = writeAt(status.attempt, scene);
  const lit = write ? [write] : remarks.filter(({ severity }) => severity !== "warning");
  light(editor, JSON.stringify(lit.map(({ line }) => line)), scene.step, status.showsEdit);
  revealEdit(status.showsEdit);
  revealOutcome(status.work ? undefined : status.text);
}

/** The ways to another program. */
function programsView(app: App): TemplateResult {
  const words = panelWords[app.language];
  const draft = draftIn(app);
  const begin = (): void => {
    beginSkeleton(app);
    editorOf(app).show(textIn(app));
    // On a phone the keyboard would hide what to write.
    if (isNarrow()) requestAnimationFrame(scrollToOutcome);
    else editorOf(app).goTo(Template.of(app.scene.problem, app.language).firstPlace);
  };
  const open = (): void => chooseFiles({ accept: ".cpp,.cc,.cxx,.c,.txt" }, (file) => takeProgram(app, file));
  return html`<span class="row programs">
    ${button(words.writeOwn, begin)}${app.isEmbedded ? nothing : button(words.open, open)}
    ${app.isEmbedded || !textIn(app).trim() ? nothing : button(words.save, () => saveProgram(app))}
    ${canRestore(draft) ? button(draft.viewed ? words.backToOwn : words.restore, () => goBack(app)) : nothing}
  </span>`;
}

function actionsView(app: App, status: Status): TemplateResult {
  const [words, shared] = [panelWords[app.language], compilerWords[app.language]];
  const { work, phase, setback } = status;
  const press = (take: typeof run) => (): void =>
    void (submit(app, take) || editorOf(app).selectFirst(blank));
  const isWriting =
    isFromSkeleton(textIn(app)) &&
    !status.progress?.some(({ stage, isDone }) => stage === "output" && isDone);
  return html`<div class="row actions">
    <button type="button" class=${isWriting ? "primary" : ""} @click=${press(run)}>${words.run}</button>
    <button type="button" class=${isWriting ? "" : "primary"} title="Ctrl+Enter" @click=${press(judge)}>${setback ? shared.retry : words.judge}</button>
    ${work ? button(phase === "fetching" ? shared.cancel : words.stop, () => stop(app)) : nothing}
    ${progressView(app, status)}${work ? nothing : programsView(app)}
  </div>`;
}

export function panel(app: App): TemplateResult {
  const { state, language } = app;
  const words = panelWords[language];
  const status = statusOf(state);
  const { work, setback, judgement, text } = status;
  const { notice, garbled } = editing.read(state);
  const isNews = notice === "fromLink" || notice === "blanksAfresh";
  const origin = isNews ? words[notice] : draftIn(app).viewed?.name;
  const isElsewhere =
    setback || (judgement?.stage === "refused" && judgement.error.kind === "other-language");
  const trouble = notice && !isNews ? words[notice] : setback && compilerWords[language].setbacks[setback];
  const smallPrint = html`<p class="aside">${words.private} <a href=${licencesAddress()} target="_blank">${words.licences}</a></p>`;
  const choices = choicesIn(textIn(app));
  const hasHelp =
    judgement?.stage === "done" &&
    (isFromSkeleton(textIn(app)) || (judgement.verdict !== "accepted" && !judgement.isComplete));
  const needsRoom = status.showsEdit || hasHelp;
  const isFresh = text === undefined;
  const hasSmallPrint = isFresh && !status.acted;
  return html`<div class="code-panel ${app.theme}">
    ${editorOf(app).element}${actionsView(app, status)}
    <div class="outcome ${needsRoom ? "roomy" : ""}">
      ${choices && html`<p class="news">${words.blanks}</p><p class="choices">${choices}</p>`}
      ${origin ? html`<p class=${isNews ? "news" : "aside file-name"}>${origin}</p>` : nothing}
      ${!isFresh && text !== textIn(app) ? html`<p class="aside">${words.edited}</p>` : nothing}
      <p class="error" role="alert">${trouble ?? nothing}</p>
      ${garbled ? html`<p>${button(words.asGbk, () => takeProgram(app, garbled, !isFresh, "gbk"))}</p>` : nothing}
      ${outcomeView(app, status)}
      ${isElsewhere && hasInterview(app) ? html`<p>${button(words.toInterview, () => app.dispatch(chooseWay("ask")))}</p>` : nothing}
      ${costLine(app, !work && !judgement)}
      ${hasSmallPrint ? html`${smallPrint}${app.isEmbedded ? html`<p class="aside">${words.unsaved}</p>` : keptLine(app, words.kept)}` : nothing}
    </div>
  </div>`;
}
