// The controls under the board: for the steps of a lesson, for single paths, and for the quiz.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type LessonFacts, type Position, pullsFromSources } from "../board/facts.ts";
import { seek } from "../board/keyboard.ts";
import { slotOf } from "../board/narration.ts";
import { lastNotch, notchAt, stepAt } from "../board/slider.ts";
import type { Store } from "../board/store.ts";
import type { Language } from "../text/language.ts";
import { playerWords } from "../text/steps.ts";
import { button, signButton } from "./controls.ts";
import { type Playback, speeds } from "./playback.ts";

type Words = (typeof playerWords)["zh"];

/** The whole number in a field, or nothing after telling the reader that there is none. */
function typedNumber(field: HTMLInputElement, words: Words): bigint | undefined {
  const digits = field.value.normalize("NFKC").replace(/[\s,]/g, "");
  const isNumber = /^\d+$/.test(digits);
  field.setCustomValidity(isNumber ? "" : words.notANumber);
  field.reportValidity();
  return isNumber ? BigInt(digits) : undefined;
}

/** Shown from 1. Typing past the end goes to the last. */
function positionField(store: Store, { index, total }: Position, name: string, words: Words): TemplateResult {
  const go = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const place = typedNumber(field, words);
    if (place === undefined) return;
    field.value = `${place > total ? total : place || 1n}`;
    seek(store, place - 1n);
  };
  return html`<span class="position">
    <input inputmode="numeric" aria-label=${name} size=${Math.min(`${total}`.length + 1, 25)} .value=${`${index + 1n}`} @change=${go} />
    <span>/ ${`${total}`}</span>
  </span>`;
}

function pathPlayer(store: Store, position: Position, words: Words): TemplateResult {
  const random = (): void => {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    seek(store, BigInt(store.engine?.randomBelow(`${position.total}`, seed) ?? 0));
  };
  const around = (by: bigint) => (): void =>
    seek(store, (position.index + by + position.total) % position.total);
  return html`${button(words.previousPath, around(-1n))}${button(words.nextPath, around(1n))}${button(words.randomPath, random)}
    ${positionField(store, position, words.pathNumber, words)}`;
}

function quizPlayer(store: Store, { lesson, frame, position }: LessonFacts, words: Words): TemplateResult {
  const check = ({ currentTarget }: Event): void => {
    const field = (currentTarget as Element).parentElement?.querySelector("input");
    if (!field) return;
    const guess = typedNumber(field, words);
    if (guess === undefined) return;
    const isRight = `${guess}` === frame.value;
    const isLast = position.index === position.total - 1n;
    store.act({ quiz: isRight ? (isLast ? undefined : "right") : "wrong" });
    if (isRight) {
      field.value = "";
      seek(store, position.index + 1n);
    }
    field.select();
  };
  // No form: a sandboxed iframe never fires `submit`.
  const checkOnEnter = (event: KeyboardEvent): void => void (event.key === "Enter" && check(event));
  return html`<span class="sum">${slotOf(lesson, frame.cell)} =</span>
    <input class="guess" inputmode="numeric" aria-label=${words.quizGuess} placeholder=${words.quizGuess} @keydown=${checkOnEnter} />
    <button type="button" class="primary" @click=${check}>${words.quizCheck}</button>
    ${button(words.quizStop, () => store.act({ quiz: undefined }))}`;
}

/** Asks for the next cell of the table, or the first if the table is untouched or finished. */
function beginQuiz(store: Store, { index, total }: Position): void {
  store.update({ step: index > 0n && index < total - 1n ? index + 1n : 0n });
  store.act({ quiz: "asked" });
}

function lessonPlayer(store: Store, playback: Playback, facts: LessonFacts, words: Words): TemplateResult {
  const { index, total } = facts.position;
  const go = (step: bigint): void => {
    playback.pause();
    seek(store, step);
  };
  const slide = ({ target }: Event): void => go(stepAt((target as HTMLInputElement).valueAsNumber, total));
  const setSpeed = ({ target }: Event): void => {
    playback.speed = Number((target as HTMLSelectElement).value);
  };
  return html`${signButton("‹", words.back, () => go(index - 1n))}
    <button type="button" class="primary play" @click=${() => (playback.isPlaying ? playback.pause() : playback.play())}>
      ${playback.isPlaying ? words.pause : words.play}
    </button>
    ${signButton("›", words.forward, () => go(index + 1n))}
    <select aria-label=${words.speed} title=${words.speed} @change=${setSpeed}>
      ${speeds.map((speed, i) => html`<option value=${speed} ?selected=${speed === playback.speed}>${words.speeds[i]}</option>`)}
    </select>
    <input type="range" aria-label=${words.slider} aria-valuetext="${`${index + 1n}`} / ${`${total}`}" max=${lastNotch(total)}
      title=${lastNotch(total) < total - 1n ? words.unevenSlider : nothing}
      .value=${live(`${notchAt(index, total)}`)} @input=${slide} />
    ${positionField(store, facts.position, words.step, words)}
    ${pullsFromSources(facts.lesson) ? button(words.quiz, () => beginQuiz(store, facts.position)) : nothing}`;
}

export function playerView(
  store: Store,
  playback: Playback,
  language: Language,
): TemplateResult | typeof nothing {
  const { facts } = store;
  const words = playerWords[language];
  if (facts?.mode === "path" && facts.position.total > 0n) return pathPlayer(store, facts.position, words);
  if (facts?.mode !== "lesson") return nothing;
  return store.activity.quiz ? quizPlayer(store, facts, words) : lessonPlayer(store, playback, facts, words);
}
