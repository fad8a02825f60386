// Puts the page together: one store, one figure on it, and the shell around that.
import "./share/files.ts";
import "../element/define.ts";
import "./page.css";
import { applyTheme } from "../board/palette.ts";
import { BoardElement } from "../element/board-element.ts";
import { Figure } from "../element/figure.ts";
import type { ProblemId } from "../engine/ids.ts";
import { loadEngine } from "../engine/load.ts";
import { rememberLast } from "../engine/remember.ts";
import { isExercise } from "../scene/link.ts";
import { Store } from "../scene/store.ts";
import { languageOf, languageTags } from "../text/language.ts";
import { addressed, followAddress, here, isBackAt, openAddress } from "./address.ts";
import type { App } from "./app.ts";
import { CompilerClient } from "./compiler/client.ts";
import { closeSharing } from "./share/state.ts";
import { embeddedShell, exerciseShell, fullShell, part } from "./shell.ts";
import { forgetHistory, onScene, openTab } from "./state/actions.ts";
import { keepSaved, watchLeaving } from "./state/autosave.ts";
import { loadSession, saveSession } from "./state/session.ts";
import { findSettings } from "./state/settings.ts";
import { firstState, type State, sceneOf } from "./state/state.ts";
import { startKeepingPrograms } from "./state/stored-programs.ts";
import { titleOf } from "./statement.ts";
import { programTab, tabNamed } from "./tabs/tabs.ts";

const query = new URLSearchParams(location.search);
const isEmbedded = query.has("embed");
const darkPreference = matchMedia("(prefers-color-scheme: dark)");

function openingState(): State {
  const first = firstState(tabNamed("").id, findSettings(isEmbedded));
  const session = isEmbedded ? first : loadSession(first);
  if (!("address" in session)) return forgetHistory(openAddress(session));
  const restored = closeSharing({ ...first, ...session.state });
  return isBackAt(session.address) ? restored : openAddress(restored);
}

const store = new Store(openingState());

const app: App = {
  get state() {
    return store.state;
  },
  get scene() {
    return sceneOf(store.state);
  },
  get language() {
    return languageOf(store.state.settings.lang ?? navigator.language);
  },
  get theme() {
    const { theme } = store.state.settings;
    if (theme === "light" || theme === "dark") return theme;
    return darkPreference.matches ? "dark" : "light";
  },
  isEmbedded,
  figure: new Figure({
    scene: () => app.scene,
    change: (action, gesture) => store.dispatch(onScene(action, gesture)),
    subscribe: (listener) => store.subscribe(listener),
    tool: () => store.state.tool,
    guest: (engine) => tabNamed(store.state.tab).guest?.(app, engine),
  }),
  compiler: new CompilerClient((...actions) => store.dispatch(...actions)),
  subscribe: (listener) => store.subscribe(listener),
  dispatch: (...actions) => store.dispatch(...actions),
  change: (action) => store.dispatch(onScene(action)),
  takeProgram(program, isToJudge) {
    store.dispatch(openTab(programTab.id));
    programTab.takeProgram?.(app, program, isToJudge);
  },
};

/** With no step to undo, the input is what the address opens, and so cannot be lost. */
function keepSession(state: State): boolean {
  const hasTyped = [state, ...Object.values(state.shelves)].some((shelf) => shelf.input.past.length > 0);
  return saveSession(here(), state) || !hasTyped;
}

// Iframes on one site would share what is saved, so they save nothing.
if (!isEmbedded) {
  keepSaved(app, "input", ({ input, slices }) => [input, slices.draft], keepSession);
  startKeepingPrograms(app);
  watchLeaving(app);
}

const board = new BoardElement(app.figure);
board.toggleAttribute("readonly", query.has("readonly"));
const isFramedExercise = isEmbedded && isExercise(addressed());
const drawShell = (isFramedExercise ? exerciseShell : isEmbedded ? embeddedShell : fullShell)(app, board);

const dress = rememberLast((theme: App["theme"], language: App["language"], problem: ProblemId) => {
  applyTheme(document.documentElement, theme);
  document.documentElement.lang = languageTags[language];
  document.title = titleOf(problem, language);
  board.setAttribute("theme", theme);
});

/** A hover or a resize changes none of these. */
const drawFrom = rememberLast((..._inputs: unknown[]) => drawShell());
let isDue = false;

function draw(): void {
  isDue = false;
  dress(app.theme, app.language, app.scene.problem);
  drawFrom(app.state, app.theme, app.figure.engine, app.figure.counter.tally);
}

function drawSoon(): void {
  if (!isDue) queueMicrotask(draw);
  isDue = true;
}

const follow = (): void => tabNamed(store.state.tab).follow?.(app);

// The page is laid out once, with its count in it. If the solver cannot load, the figure says why.
app.figure.engine = await loadEngine().catch(() => undefined);
follow();
store.subscribe(follow);
draw();
part("main").replaceChildren(board);
app.figure.subscribe(drawSoon);
darkPreference.addEventListener("change", drawSoon);
// An exercise keeps its address, so that a reload sets it again.
if (!isFramedExercise) followAddress(store);
