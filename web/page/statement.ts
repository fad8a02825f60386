// The list of problems, and the name and statement of the one that is open.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { marked } from "../element/controls.ts";
import { type ProblemId, problemIds, problemRules } from "../engine/ids.ts";
import { problemWords, wordsOf } from "../problems/words.ts";
import type { Language } from "../text/language.ts";
import type { App } from "./app.ts";
import { passed } from "./state/passed.ts";
import { chooseProblem } from "./state/switching.ts";
import { pageWords } from "./words.ts";

export function titleOf(problem: ProblemId, language: Language): string {
  const { name, judge } = wordsOf(problem, language);
  return `${name} · ${judge}`;
}

/** In the order in which they are taught. */
export function problemList({ state, scene, language, dispatch }: App): TemplateResult {
  const words = pageWords[language];
  const { problems } = passed.read(state);
  const tick = html`<span class="passed" role="img" aria-label=${words.passed} title=${words.passed}> ✓</span>`;
  const item = (id: ProblemId): TemplateResult =>
    html`<li><button type="button" aria-current=${id === scene.problem} @click=${() => dispatch(chooseProblem(id))}>${wordsOf(id, language).name}${problems.includes(id) ? tick : nothing}</button></li>`;
  return html`<ol class="problems" aria-label=${words.problems}>${problemIds.map(item)}</ol>`;
}

export function statement({ scene: { problem }, language }: App): TemplateResult {
  const words = pageWords[language];
  const { name, judge, statement: asks, input, invitation, finePrint = [] } = wordsOf(problem, language);
  const { shape, countsFrom } = problemRules[problem];
  const rules = [
    words.inputRule(input),
    ...(shape === "row" ? [] : [words.coordinates(countsFrom)]),
    ...finePrint,
  ];
  return html`<h1 class=${name.length > 3 ? "long" : ""}>${name}</h1>
    <div class="statement">
      <p class="problem">${marked(asks)}</p>
      <div class="byline">
        <a href=${problemWords[problem].link} target="_blank" rel="noopener">${judge}</a> · ${invitation && `${invitation} · `}
        <details>
          <summary>${words.statement}</summary>
          <div class="fine-print">${rules.map((rule) => html`<p>${marked(rule)}</p>`)}</div>
        </details>
      </div>
    </div>`;
}
