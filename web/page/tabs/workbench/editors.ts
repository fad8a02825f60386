// CodeMirror is a field that outlives each drawing. Each problem has its own, so that undo stays within one draft.
import type { ProblemId } from "../../../engine/ids.ts";
import { isTooLong } from "../../../toolchain/source.ts";
import type { App } from "../../app.ts";
import { Editor } from "./editor.ts";
import { judge } from "./judging.ts";
import { forgetFaults } from "./recap.ts";
import { say, submit, takeProgram, textIn, typeProgram } from "./writing.ts";

const editors = new Map<ProblemId, Editor>();

function newEditor(app: App): Editor {
  return new Editor(textIn(app), {
    run: () => submit(app, judge),
    dropped: (file) => takeProgram(app, file),
    changed(text, isAnother) {
      app.dispatch(typeProgram(text, isAnother), say(undefined));
      if (isAnother) app.dispatch(forgetFaults(app.scene.problem));
    },
    allows(text) {
      if (isTooLong(text)) app.dispatch(say("tooLong"));
      return !isTooLong(text);
    },
  });
}

export function editorOf(app: App): Editor {
  const editor = editors.get(app.scene.problem) ?? newEditor(app);
  editors.set(app.scene.problem, editor);
  return editor;
}
