// 写程序 · 找错: the editor, which is fetched on demand, and the interview for a program that cannot be run here.
import { html, nothing } from "lit/html.js";
import { showMistake } from "../../../scene/actions.ts";
import type { App, Tab } from "../../app.ts";
import { OnDemand } from "../../on-demand.ts";
import { onScene } from "../../state/actions.ts";
import { carried } from "../../state/carried.ts";
import { choices, obstacleLine } from "../../widgets.ts";
import { causeView, remedyView } from "./interview/cause.ts";
import { formView } from "./interview/form.ts";
import { chooseWay, hasInterview, program, type Way } from "./state.ts";
import { programWords } from "./words.ts";

const editor = new OnDemand<typeof import("./panel.ts")>("editor");

const showsMistake = ({ scene }: App): boolean => scene.mistake.length > 0;

function showsEditor(app: App): boolean {
  const isChosen = !editor.obstacle(app.state) && program.read(app.state).way === "run";
  return !showsMistake(app) && (isChosen || !hasInterview(app));
}

/** Nothing while the interview has its place, or until it has been fetched. */
function editorIn(app: App): ReturnType<typeof editor.part> {
  return showsEditor(app) ? editor.part(app) : undefined;
}

function choose(app: App, way: Way): void {
  app.dispatch(chooseWay(way), ...(way === "run" ? [onScene(showMistake([]))] : []));
}

function waysView(app: App): unknown {
  const words = programWords[app.language];
  if (!hasInterview(app)) return obstacleLine(app, editor, words.alone);
  return (
    obstacleLine(app, editor, words) ??
    choices(words.how, words.ways, showsEditor(app) ? "run" : "ask", (way) => choose(app, way), "subtabs")
  );
}

export const workbench: Tab = {
  // Stored sessions know it by this name.
  id: "diagnose",
  name: { zh: "写程序 · 找错", en: "Write · Debug" },
  claims: (scene) => scene.mistake.length > 0,
  guest: (app) => editorIn(app)?.guest(app),
  code: (app) => editorIn(app)?.code(app),
  program: (app) => editorIn(app)?.program(app),
  drawn: (app) => editorIn(app)?.drawn(app),
  controls: (app) => html`${waysView(app)}${showsMistake(app) ? causeView(app) : nothing}`,

  layout(app) {
    if (showsEditor(app)) return `coding ${editorIn(app)?.guest(app) ? "" : "interviewing"}`;
    return showsMistake(app) || app.scene.cell ? "diagnose" : "interviewing";
  },

  panel(app, engine) {
    if (!showsEditor(app)) return (showsMistake(app) ? remedyView : formView)(app, engine);
    if (editor.obstacle(app.state)) return nothing;
    return editorIn(app)?.panel(app) ?? html`<p class="aside">${programWords[app.language].loading}</p>`;
  },

  follow(app) {
    const hasLinkedProgram = carried.read(app.state).code !== undefined;
    if (hasLinkedProgram && program.read(app.state).way !== "run") app.dispatch(chooseWay("run"));
    if (!showsEditor(app) || editor.obstacle(app.state)) return;
    void app.compiler.measure();
    editorIn(app)?.follow(app);
  },

  async takeProgram(app, taken, isToJudge) {
    choose(app, "run");
    await (await editor.awaited(app))?.takeProgram(app, taken, isToJudge);
  },
};
