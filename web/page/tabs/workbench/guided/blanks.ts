// The last help with a stage: its code with blanks to fill, in place of what the learner has written for it.
import type { Stage } from "../../../../judge/progress.ts";
import type { App } from "../../../app.ts";
import { editorOf } from "../editors.ts";
import { dismiss, progressOf, statusOf } from "../judging.ts";
import { rewriteProgram, textIn } from "../writing.ts";
import { blank, Template } from "./template.ts";

export function hasBlanksFor({ scene, language }: App, stage: Stage): boolean {
  return stage !== "large" || Template.forLargeInputs(scene.problem, language) !== undefined;
}

/** Whether the right answers, in the learner's own program, are seen to finish the stage and spoil no earlier one. */
async function fitsOwnProgram(app: App, template: Template, stage: Stage): Promise<boolean> {
  const solved = template.within(textIn(app), stage, "solved");
  // A program that has not been run has nothing that is known to work, and may have no compiler yet.
  if (solved === undefined || !statusOf(app.state).progress) return false;
  const progress = await progressOf(app, solved);
  return progress?.slice(0, template.stages.indexOf(stage) + 1).every(({ isDone }) => isDone) ?? false;
}

/** A program with other names or another layout gives way to the template, with the earlier stages written out. */
export async function offerBlanks(app: App, stage: Stage): Promise<void> {
  const { scene, language } = app;
  const own = textIn(app);
  const template = Template.of(scene.problem, language);
  const fits = stage !== "large" && (await fitsOwnProgram(app, template, stage));
  if (textIn(app) !== own || app.scene.problem !== scene.problem) return;
  const place = template.stages.indexOf(stage);
  const afresh = (): string =>
    (stage === "large" && Template.forLargeInputs(scene.problem, language)?.program(() => "blanks")) ||
    template.program((each) => {
      const offset = template.stages.indexOf(each) - place;
      return offset < 0 ? "solved" : offset === 0 ? "blanks" : "empty";
    });
  const text = (fits && template.within(own, stage, "blanks")) || afresh();
  if (stage === "large") dismiss(app);
  rewriteProgram(app, text, fits || place <= 0 ? undefined : "blanksAfresh");
  editorOf(app).show(text);
  editorOf(app).selectFirst(blank);
}
