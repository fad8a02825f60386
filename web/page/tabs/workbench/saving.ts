// The learner's program as a file to hand in.
import { saveFile } from "../../../element/transfer.ts";
import { wordsOf } from "../../../problems/words.ts";
import type { App } from "../../app.ts";
import { panelWords } from "./panel-words.ts";
import { textIn } from "./writing.ts";

/** Marking reads whose it is, and for which problem, from its name. The mark at its start tells Windows of UTF-8. */
export function saveProgram(app: App): void {
  const pupil = prompt(panelWords[app.language].yourName);
  if (pupil === null) return;
  const task = app.language === "zh" ? wordsOf(app.scene.problem, "zh").name : app.scene.problem;
  const name = [pupil.replace(/[\\/:*?"<>|]/g, "").trim(), task].filter(Boolean).join("_");
  const text = textIn(app).replaceAll("\n", "\r\n");
  saveFile(`${name}.cpp`, new Blob([/\P{ASCII}/u.test(text) ? "\ufeff" : "", text]));
}
