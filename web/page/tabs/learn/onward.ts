// The problems to solve next, here and elsewhere, each with what changes in it.
import { html, type TemplateResult } from "lit/html.js";
import { button, marked } from "../../../element/controls.ts";
import { problemIds } from "../../../engine/ids.ts";
import type { App } from "../../app.ts";
import { revealBoard } from "../../focus.ts";
import { openTab } from "../../state/actions.ts";
import { takeUp } from "../../state/studying.ts";
import { type NextProblem, nextProblems, nextWords } from "./next-words.ts";

export function onwardList({ scene, language, dispatch }: App): TemplateResult {
  const words = nextWords[language];
  const item = ({ id, address, name, change }: NextProblem): TemplateResult => {
    const ours = problemIds.find((problem) => problem === id);
    const way = ours
      ? button(name, () => {
          dispatch(takeUp(ours));
          revealBoard();
        })
      : html`<a href=${address} target="_blank" rel="noopener">${name}</a>${words.colon}`;
    return html`<li>${way} ${marked(change)}</li>`;
  };
  const others = nextProblems(language).filter(({ id }) => id !== scene.problem);
  return html`<h2>${words.onward}</h2><ol class="listed">${others.map(item)}</ol>`;
}

export function writeOffer({ language, dispatch }: App): TemplateResult {
  const words = nextWords[language];
  return html`<p class="question"><span>${words.yourTurn}</span>${button(words.write, () => dispatch(openTab("diagnose")))}</p>`;
}
