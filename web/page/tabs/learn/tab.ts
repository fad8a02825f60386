// 一步步学: which lesson, and what stands beside its board.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, textOf } from "../../../element/controls.ts";
import type { Engine } from "../../../engine/engine.ts";
import type { Lesson } from "../../../engine/ids.ts";
import { lessonOf, lessonSources } from "../../../present/lessons/lessons.ts";
import { method } from "../../../present/lessons/method.ts";
import { advancedLessons, offerings } from "../../../problems/offering.ts";
import type { App, Tab } from "../../app.ts";
import { openTab } from "../../state/actions.ts";
import { type Action, sceneOf } from "../../state/state.ts";
import {
  isFromProgram,
  isOnMethod,
  showTopic,
  study,
  studying,
  type Topic,
  takeUp,
} from "../../state/studying.ts";
import { choices } from "../../widgets.ts";
import { pageWords } from "../../words.ts";
import { timeTopic } from "./chart.ts";
import { galleryTopic } from "./gallery.ts";
import { isProgramHidden, linesFor, listingTopic, revealLitLines } from "./listing.ts";
import { methodTopic } from "./method.ts";
import { exerciseSource, nextTopic } from "./next.ts";
import { nextWords } from "./next-words.ts";
import { treeTopic } from "./tree.ts";
import { typeTopic } from "./types.ts";
import { learnWords } from "./words.ts";

const topics: Record<Topic, (app: App, engine: Engine, lesson: Lesson) => TemplateResult> = {
  gallery: galleryTopic,
  listing: listingTopic,
  method: methodTopic,
  tree: treeTopic,
  time: timeTopic,
  type: typeTopic,
  next: nextTopic,
};

const topicsOf: Partial<Record<Lesson, Topic[]>> = {
  enumerate: ["gallery", "listing"],
  dfs: ["listing", "tree", "time"],
  memo: ["listing", "tree", "time"],
  pull: ["listing", "method", "type", "next"],
};

/** A board that is too large to step through keeps those that need no steps. */
function topicsOffered({ scene }: App, lesson: Lesson): Topic[] {
  const { overflowing, allowsSearch } = offerings[scene.problem];
  const needsSteps = (id: Topic): boolean => id !== "listing" && id !== "next";
  return (topicsOf[lesson] ?? ["listing", "next"]).filter(
    (id) =>
      !(id === "type" && !overflowing) &&
      !(id === "time" && allowsSearch) &&
      (lessonOf(scene) || !needsSteps(id)),
  );
}

function topicOf(app: App, lesson: Lesson): Topic {
  const offered = topicsOffered(app, lesson);
  return offered.find((id) => id === studying.read(app.state).topic) ?? offered[0] ?? "listing";
}

function isPractising(app: App): boolean {
  return app.scene.lesson !== undefined && topicOf(app, app.scene.lesson) === "next";
}

/** Each lesson of the main road ends with the question that the next answers, and the last with what next. */
function sequel(app: App, lesson: Lesson, topic: Topic): [question: string | undefined, go: Action] {
  const { language, scene } = app;
  const { road } = offerings[scene.problem];
  const { question } = lessonSources[lesson].words[language];
  const next = road[road.indexOf(lesson) + 1];
  if (next) return [question, study(next)];
  if (topic === "listing") return [question, showTopic("method")];
  return topic === "method" && topicsOffered(app, lesson).includes("type")
    ? [learnWords[language].fitsQuestion, showTopic("type")]
    : [nextWords[language].question, showTopic("next")];
}

function closingQuestion(app: App, lesson: Lesson, topic: Topic): TemplateResult | typeof nothing {
  const { steps } = app.figure;
  const [question, go] = sequel(app, lesson, topic);
  if (!question || !steps || steps.index < steps.total - 1n || topic === "next") return nothing;
  return html`<p class="question"><span>${question}</span>${button(learnWords[app.language].onward, () => app.dispatch(go))}</p>`;
}

function panel(app: App, engine: Engine): unknown {
  const { language, scene, figure } = app;
  const words = learnWords[language];
  // In the quiz the program, like the count, would give the answer away.
  if (!scene.lesson || figure.shown?.question) return nothing;
  const topic = topicOf(app, scene.lesson);
  const labels = {
    ...words.topics,
    ...(offerings[scene.problem].needsBigIntegers && { type: words.whyBig }),
  };
  const names = Object.fromEntries(topicsOffered(app, scene.lesson).map((id) => [id, labels[id]]));
  const show = (id: string): void => app.dispatch(showTopic(id as Topic));
  return html`${closingQuestion(app, scene.lesson, topic)}${choices(lessonSources[scene.lesson].words[language].name, names, topic, show, "subtabs")}${topics[topic](app, engine, scene.lesson)}`;
}

function wayBack({ state, language, dispatch }: App): unknown {
  if (!isFromProgram(state)) return nothing;
  return html`<p><button type="button" class="primary" @click=${() => dispatch(openTab("diagnose"))}>${learnWords[language].backToProgram}</button></p>`;
}

export const learn: Tab = {
  id: "learn",
  name: { zh: "一步步学", en: "Lessons" },
  claims: (scene) => scene.lesson !== undefined,
  canProject: true,
  opened: (state) => (state.look.lesson ? state : takeUp(sceneOf(state).problem)(state)),
  layout: (app) => (isPractising(app) ? "learn practising" : "learn"),
  guest(app, engine) {
    if (isOnMethod(app.state)) return method;
    return isPractising(app) ? exerciseSource(app, engine) : undefined;
  },
  drawn: revealLitLines,
  code: (app) => (app.scene.lesson && !isProgramHidden(app) ? linesFor(app, app.scene.lesson) : undefined),
  panel,

  controls(app) {
    const { language, scene } = app;
    const { road, further } = offerings[scene.problem];
    const { more } = pageWords[language];
    const nameOf = (id: Lesson): string => lessonSources[id].words[language].name;
    const isFurther = further.some((id) => id === scene.lesson);
    const names = Object.fromEntries(road.map((id, index) => [id, `${index + 1} ${nameOf(id)}`]));
    const option = (id: Lesson): TemplateResult =>
      html`<option value=${id} .selected=${id === scene.lesson}>${nameOf(id)}</option>`;
    const advanced = further.filter((id) => advancedLessons.includes(id));
    const choose = (event: Event): void => app.dispatch(study(textOf(event) as Lesson));
    // The list keeps the focus, and ↑ and ↓ to choose with.
    const keepStepping = (event: KeyboardEvent): void => {
      const stride = { ArrowLeft: -1n, ArrowRight: 1n }[event.key];
      const { steps } = app.figure;
      if (!stride || !steps) return;
      event.preventDefault();
      app.figure.seek(steps.index + stride);
    };
    return html`${wayBack(app)}<div class="row road">
      ${choices(learnWords[language].lessonsLabel, names, scene.lesson, (id) => app.dispatch(study(id as Lesson)))}
      <select aria-label=${more} ?hidden=${further.length === 0} class=${isFurther ? "chosen" : ""} @change=${choose} @keydown=${keepStepping}>
        <option value="" disabled .selected=${!isFurther}>${more}</option>
        ${further.filter((id) => !advanced.includes(id)).map(option)}
        ${advanced.length > 0 ? html`<optgroup label=${learnWords[language].advanced}>${advanced.map(option)}</optgroup>` : nothing}
      </select>
    </div>`;
  },
};
