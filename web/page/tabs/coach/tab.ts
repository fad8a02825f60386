// 给教练: marking, the worksheet and the test pack.
import type { Engine } from "../../../engine/engine.ts";
import { showMistake } from "../../../scene/actions.ts";
import type { App, Tab } from "../../app.ts";
import { onScene, openTab } from "../../state/actions.ts";
import { choices } from "../../widgets.ts";
import { packView, worksheetView } from "./handouts.ts";
import type { Dropped } from "./marking/dropped.ts";
import { marker, markingView } from "./marking.ts";
import { chooseJob, desk, type Job } from "./state.ts";
import { coachWords } from "./words.ts";

const views: Record<Job, (app: App, engine: Engine) => unknown> = {
  marking: markingView,
  worksheet: worksheetView,
  pack: packView,
};

function isMarking({ state }: App): boolean {
  return state.tab === coach.id && desk.read(state).job === "marking";
}

export const coach: Tab = {
  id: "coach",
  name: { zh: coachWords.zh.name, en: coachWords.en.name },

  layout(app) {
    if (isMarking(app) && marker.part(app)?.isWide(app)) return "tabling";
    return app.scene.mistake.length === 0 && !app.scene.cell ? "interviewing" : "diagnose";
  },

  controls({ language, state, dispatch }) {
    const { name, jobs } = coachWords[language];
    const choose = (job: Job): void => dispatch(chooseJob(job), onScene(showMistake([])));
    return choices(name, jobs, desk.read(state).job, choose, "subtabs");
  },

  panel: (app, engine) => views[desk.read(app.state).job](app, engine),

  follow(app) {
    if (!isMarking(app)) return;
    void app.compiler.measure();
    marker.part(app)?.follow(app);
  },

  drawn: (app) => isMarking(app) && marker.part(app)?.drawn(),

  takeDrop(app, { items, files }) {
    // The folders must be taken before the event ends.
    const dropped = [...items].flatMap((item): (Dropped | Promise<Dropped>)[] => {
      const entry = item.webkitGetAsEntry();
      if (!entry?.isDirectory) return [item.getAsFile() ?? []].flat();
      const handle = location.protocol === "file:" ? item.getAsFileSystemHandle?.() : undefined;
      return [handle?.then((found) => found ?? entry) ?? entry];
    });
    const isClass =
      files.length > 1 || dropped.some((one) => !(one instanceof File) || /\.(zip|guohezu)$/i.test(one.name));
    const isInView = isMarking(app);
    if (!isClass && !isInView) return false;
    app.dispatch(openTab(coach.id), chooseJob("marking"));
    void Promise.all([marker.awaited(app), Promise.all(dropped)]).then(([part, all]) =>
      part?.takeClass(app, all, isInView),
    );
    return true;
  },
};
