// The program beside a lesson, with the current lines lit.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, copyButton, textOf } from "../../../element/controls.ts";
import type { Lesson } from "../../../engine/ids.ts";
import { rememberLast } from "../../../engine/remember.ts";
import { isLit, type Line, sourceOf, type Token } from "../../../listings/lines.ts";
import { listingOf, type Version, versionsOf } from "../../../listings/listings.ts";
import { masksAnswer } from "../../../present/hiding.ts";
import { lessonSources } from "../../../present/lessons/lessons.ts";
import { isWithinStatement } from "../../../problems/boards.ts";
import { offerings } from "../../../problems/offering.ts";
import { setNumber } from "../../../scene/actions.ts";
import type { App } from "../../app.ts";
import { isOffline } from "../../on-demand.ts";
import { isHomework } from "../../state/carried.ts";
import { isFromProgram, isOnMethod, showProgram, studying } from "../../state/studying.ts";
import { pageWords } from "../../words.ts";
import { learnWords } from "./words.ts";

function versionFor({ state, scene }: App, lesson: Lesson): Version {
  const { version } = studying.read(state);
  return versionsOf(scene.problem, lesson).includes(version) ? version : "cpp";
}

const lastListing = rememberLast(listingOf);

/** The program has the type that the board has. The method's board is always exact. */
function usesInt(app: App, lesson: Lesson): boolean {
  return app.scene.number === "int32" && versionFor(app, lesson) === "cpp" && !isOnMethod(app.state);
}

/** A whole solution is an answer too, and above all to someone who is writing their own. */
export function isProgramHidden({ scene, state }: App): boolean {
  const isHeldBack = masksAnswer(scene) || isFromProgram(state);
  return isHomework(state) || (isHeldBack && !studying.read(state).showsProgram);
}

/** In the version that the reader has chosen, if the lesson has it. */
export function linesFor(app: App, lesson: Lesson): Line[] {
  return lastListing(app.scene.problem, lesson, versionFor(app, lesson), app.language, usesInt(app, lesson));
}

function tokenView({ text, kind }: Token): unknown {
  return kind === "plain" ? text : html`<span class=${kind}>${text}</span>`;
}

/** The stylesheet numbers its lines, so that the numbers are never copied. */
function listingCode(app: App, lesson: Lesson): TemplateResult {
  const lit = app.figure.shown?.lit;
  const lineView = (line: Line): TemplateResult => {
    const text = [...line.tokens.map(tokenView), "\n"];
    return isLit(line, lit) ? html`<mark>${text}</mark>` : html`<span>${text}</span>`;
  };
  const lines = linesFor(app, lesson);
  return html`<pre class="listing" tabindex="0" role="group" aria-label=${learnWords[app.language].listingLabel}><code>${lines.map(lineView)}</code></pre>`;
}

/** Or why it is withheld. */
export function programView(app: App, lesson: Lesson): TemplateResult {
  const words = learnWords[app.language];
  if (isHomework(app.state)) return html`<p class="aside">${pageWords[app.language].homework}</p>`;
  if (!isProgramHidden(app)) return listingCode(app, lesson);
  return html`<p class="aside">${words.programHidden} ${button(words.showProgram, () => app.dispatch(showProgram(true)))}</p>`;
}

/** Why it would not get full marks. */
function shortcoming(app: App, lesson: Lesson): unknown {
  const words = learnWords[app.language];
  const { allowsSearch, needsBigIntegers } = offerings[app.scene.problem];
  if (lessonSources[lesson].isSearch) return allowsSearch ? nothing : words.timesOut;
  return needsBigIntegers && versionFor(app, lesson) === "cpp" ? words.overflows : nothing;
}

export function listingTopic(app: App, _: unknown, lesson: Lesson): TemplateResult {
  if (isProgramHidden(app)) return programView(app, lesson);
  const { language, scene } = app;
  const words = learnWords[language];
  const [offered, chosen] = [versionsOf(scene.problem, lesson), versionFor(app, lesson)];
  const choose = (event: Event): void => app.dispatch(studying.set({ version: textOf(event) as Version }));
  const option = (id: Version): TemplateResult =>
    html`<option value=${id} .selected=${id === chosen}>${words.versions[id]}</option>`;
  const source = (): string => sourceOf(linesFor(app, lesson));
  const canRun = (chosen === "cpp" || chosen === "big") && !isOffline;
  return html`${programView(app, lesson)}
    ${usesInt(app, lesson) ? html`<p class="error">${words.usesInt} ${button(words.useLongLong, () => app.change(setNumber("int64")))}</p>` : nothing}
    <div class="row taking">
      ${offered.length > 1 ? html`<select aria-label=${words.version} @change=${choose}>${offered.map(option)}</select>` : nothing}
      <b class="warning">${shortcoming(app, lesson)}</b>
      ${copyButton(words.copyProgram, source, language)}
      ${canRun ? button(words.editProgram, () => app.takeProgram(source())) : nothing}
    </div>
    ${isWithinStatement(scene.board) ? nothing : html`<p class="aside taking">${words.judgeOnly}</p>`}`;
}

/** Brings newly lit lines into the listing's view, or the first if they are far apart. The page is not scrolled. */
export function revealLitLines(): void {
  // The board's own update comes first, and decides how tall the listing is.
  requestAnimationFrame(() => {
    const marks = [...document.querySelectorAll<HTMLElement>(".listing mark")];
    const [first, last] = [marks[0], marks.at(-1)];
    const box = first?.closest("pre");
    const lit = `${marks.map((mark) => mark.textContent)} ${box?.clientHeight}`;
    if (!first || !last || !box || box.dataset.lit === lit) return;
    box.dataset.lit = lit;
    const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
    if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight)
      box.scrollTop = Math.min(top - first.offsetHeight, (top + bottom - box.clientHeight) / 2);
  });
}
