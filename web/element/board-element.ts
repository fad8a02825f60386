import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { applyTheme, type Theme } from "../board/palette.ts";
import { clamp, pointOf } from "../board/viewport.ts";
import { describeCountRefusal } from "../engine/count-causes.ts";
import { piecesOf } from "../problems/boards.ts";
import { placeOf } from "../problems/naming.ts";
import { describeBadValue } from "../scene/codec.ts";
import { languageTags } from "../text/language.ts";
import { Attributes, attributeNames } from "./attributes.ts";
import boardCss from "./board.css?inline";
import controlsCss from "./controls.css?inline";
import { countView } from "./count.ts";
import { Figure, ownHome } from "./figure.ts";
import { hostLanguage, hostTheme, watchHost } from "./host.ts";
import { actByKey, isTyping } from "./keys.ts";
import { legendView, zoomView } from "./legend.ts";
import { playerView } from "./player.ts";
import { Screen } from "./screen.ts";
import { announcement, sentenceView } from "./sentence.ts";
import { addStyles } from "./styles.ts";
import { elementWords } from "./words.ts";

/** A server has no HTMLElement, and must still be able to import this. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** <guohezu-board>: attributes in, events out. */
export class BoardElement extends Base {
  static readonly observedAttributes = attributeNames;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #figure: Figure;
  readonly #attributes: Attributes;
  readonly #screen: Screen;
  /** What has been announced by an event, so that each is announced once. */
  readonly #told = new WeakSet<object>();
  #teardowns: (() => void)[] = [];
  #isDue = false;
  #hasDrawn = false;
  #theme: Theme = "light";
  #appliedTheme: Theme | undefined;
  #wasAsking = false;
  #wasAskingAtClick = false;

  /** The page brings a figure whose scene is in its own store. */
  constructor(figure = new Figure(ownHome())) {
    super();
    addStyles(this.#root, controlsCss + boardCss);
    this.#figure = figure;
    this.#attributes = new Attributes(this, figure);
    this.#screen = new Screen(figure, () => this.#drawSoon());
    figure.subscribe(() => this.#drawSoon());
  }

  attributeChangedCallback(name: string): void {
    this.#attributes.touch(name);
    if (this.isConnected && (name === "lang" || name === "theme")) this.#followHost();
    this.#drawSoon();
  }

  connectedCallback(): void {
    this.#attributes.apply();
    this.#followHost();
    this.#teardowns = [this.#figure.run(), watchHost(this, () => this.#followHost())];
    if (this.#hasDrawn) this.#attachCanvas();
    if (document.readyState === "loading")
      document.addEventListener("readystatechange", () => this.#drawSoon(), { once: true });
  }

  disconnectedCallback(): void {
    for (const teardown of this.#teardowns.splice(0)) teardown();
  }

  /** All the changes of one task are drawn once. */
  #drawSoon(): void {
    if (this.#isDue || !(this.isConnected || this.#hasDrawn)) return;
    this.#isDue = true;
    queueMicrotask(() => this.#draw());
  }

  #draw(): void {
    try {
      this.#attributes.apply();
      this.#figure.isReadonly = this.hasAttribute("readonly");
      this.#screen.draw(this.#theme);
      render(this.#view(), this.#root);
    } finally {
      this.#isDue = false;
    }
    if (!this.#hasDrawn && this.isConnected) this.#attachCanvas();
    this.#hasDrawn = true;
    if (this.#appliedTheme !== this.#theme) applyTheme(this.#find(".layout"), this.#theme);
    this.#appliedTheme = this.#theme;
    this.#placeTip();
    this.#followQuiz();
    this.#fireEvents();
  }

  #view(): TemplateResult {
    const figure = this.#figure;
    const { language, interaction } = figure;
    const words = elementWords[language];
    const [{ tally }, { board }] = [figure.counter, interaction.subject];
    const errors = this.#attributes.bad.map((bad) => describeBadValue(bad, language));
    if (tally.state === "refused") errors.push(describeCountRefusal(tally.error.refusal, language));
    const failedToLoad = tally.state === "refused" && !figure.engine;
    return html`<div part="layout" class="layout" lang=${languageTags[language]}>
      <div part="head" class="head">
        <slot name="input"></slot>${countView(figure)}
        <div class="errors" role="alert">${errors.map((error) => html`<p class="error">${error}</p>`)}</div>
      </div>
      <slot name="controls"></slot>
      ${failedToLoad ? html`<slot></slot>` : nothing}
      <div part="main" class="main" ?hidden=${failedToLoad} @keydown=${this.#onKey} @keyup=${this.#keepTyping} @keypress=${this.#keepTyping}>
        <div part="stage" class="stage">
          <canvas tabindex="0" role="application" aria-label=${words.board(placeOf(board, [0, 0], language), placeOf(board, board.target, language))} aria-describedby="keys"
            @blur=${() => interaction.putDown()}></canvas>
          <p id="keys" class="keys">${piecesOf(board).length > 0 ? words.keys : words.plainKeys}</p>
          <p class="tip" aria-hidden="true">${figure.tip}</p>
        </div>
        <div part="notes" class="notes">
          <ul class="legend">${legendView(this.#screen.legend)}</ul>
          <div class="row zoom">${zoomView(figure)}</div>
        </div>
        <div part="player" class="row player" @mousedown=${this.#oneClick} @click=${this.#oneClick}>${playerView(figure)}</div>
        <p class="unseen" aria-live="polite">${announcement(figure)}</p>
      </div>
      <div part="sentence" class="sentence" aria-live=${figure.playback.isPlaying ? "off" : "polite"} aria-atomic="true">
        ${sentenceView(figure)}
      </div>
      <slot name="panel"></slot>
    </div>`;
  }

  #find<Found extends HTMLElement>(selector: string): Found {
    return this.#root.querySelector(selector) as Found;
  }

  #attachCanvas(): void {
    this.#teardowns.push(this.#screen.attach(this.#find<HTMLCanvasElement>("canvas")));
  }

  #followHost(): void {
    const theme = this.getAttribute("theme");
    this.#theme = theme === "light" || theme === "dark" ? theme : hostTheme(this);
    this.#figure.language = hostLanguage(this);
    this.#drawSoon();
  }

  /** The host has shortcuts of its own, and must not see the keys that were meant for us. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (actByKey(this.#figure, event)) {
      event.preventDefault();
      event.stopPropagation();
    }
    this.#keepTyping(event);
  };

  readonly #keepTyping = (event: KeyboardEvent): void => {
    if (isTyping(event) || event.key.startsWith("Arrow")) event.stopPropagation();
  };

  /** The second half of a double click is not meant for a control that has just taken the first one's place. */
  readonly #oneClick = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      if (event.detail < 2) this.#wasAskingAtClick = this.#wasAsking;
      if (this.#wasAskingAtClick === this.#wasAsking) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };

  /** The quiz replaces the player's controls, and the keyboard must not be left with nothing. */
  #followQuiz(): void {
    const isAsking = this.#figure.shown?.question !== undefined;
    if (isAsking !== this.#wasAsking && document.activeElement === document.body) {
      // One Enter too many on "play" would wipe the table that they have filled.
      const next = this.#figure.scene.quiz?.outcome === "solved" ? "canvas" : ".guess, .play";
      this.#root.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
    }
    this.#wasAsking = isAsking;
  }

  #placeTip(): void {
    const { hovered, viewport, scale } = this.#figure.interaction;
    if (!hovered || !viewport) return;
    const tip = this.#find(".tip");
    const { left, top } = pointOf(viewport, hovered);
    const across = clamp(left * scale - tip.offsetWidth / 2, 0, viewport.width * scale - tip.offsetWidth);
    const down = Math.max(0, (top - Math.max(8, viewport.rows.pitch * 0.4)) * scale - tip.offsetHeight);
    tip.style.transform = `translate(${across}px, ${down}px)`;
  }

  /** Not before the solver has loaded and the document is parsed, so a script after the tag misses nothing. */
  #fireEvents(): void {
    const { tally } = this.#figure.counter;
    if (tally.state === "waiting" || document.readyState === "loading") return;
    const tell = (about: object, type: string, detail: object): void => {
      if (this.#told.has(about)) return;
      this.#told.add(about);
      this.dispatchEvent(
        new CustomEvent(type, { detail, bubbles: type === "count", composed: type === "count" }),
      );
    };
    for (const bad of this.#attributes.bad) tell(bad, "error", { code: "bad-argument" });
    if (tally.state === "refused") tell(tally, "error", { code: tally.error.code });
    if (tally.state === "done") tell(tally, "count", { count: tally.count });
  }
}
