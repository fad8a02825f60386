// What changes the text in the editor.
import { problemRules } from "../../../engine/ids.ts";
import { isTooLong } from "../../../toolchain/source.ts";
import type { App } from "../../app.ts";
import { carried } from "../../state/carried.ts";
import { begun, type Draft, drafts, isDraft, restored, shownText, typed } from "../../state/draft.ts";
import { slice } from "../../state/slice.ts";
import { type Action, sceneOf } from "../../state/state.ts";
import { choicesIn, Template } from "./guided/template.ts";
import { dismiss, forgetVerdict, judge, putOnBoard } from "./judging.ts";
import { unpackProgram } from "./link-code.ts";
import { type Notice, openProgram } from "./opening.ts";
import { forgetFaults } from "./recap.ts";

interface Editing {
  readonly notice: Notice | undefined;
  /** The file that the notice is about, if it may yet be read as GBK. */
  readonly garbled: File | undefined;
}

const noDraft: Draft = { text: "", earlier: [] };
export const editing = slice<Editing>("editing", { notice: undefined, garbled: undefined }, "live");

/** That of the problem that is open. */
export const draftIn = ({ state, scene }: App): Draft =>
  [drafts.read(state)[scene.problem]].find(isDraft) ?? noDraft;
export const textIn = (app: App): string => shownText(draftIn(app));

function onDraft(change: (draft: Draft) => Draft): Action {
  return (state) => {
    const { problem } = sceneOf(state);
    return drafts.set((all) => ({ [problem]: change([all[problem]].find(isDraft) ?? noDraft) }))(state);
  };
}

export const say = (notice: Notice | undefined): Action => editing.set({ notice, garbled: undefined });
export const typeProgram = (text: string, isAnother: boolean): Action =>
  onDraft((before) => typed(before, text, isAnother));

/** Hands over the text in the editor, and says whether it was ready. */
export function submit(app: App, take: (app: App, text: string) => void): boolean {
  const text = textIn(app);
  const notice = text.trim() === "" ? "isEmpty" : choicesIn(text) ? "hasBlanks" : undefined;
  // A file that is garbled may still be read again after it has been judged.
  if (notice || !editing.read(app.state).garbled) app.dispatch(say(notice));
  if (!notice) take(app, text);
  return !notice;
}

function replaceProgram(app: App, change: (draft: Draft) => Draft, notice?: Notice): void {
  dismiss(app);
  app.dispatch(onDraft(change), say(notice), forgetFaults(app.scene.problem));
}

export function goBack(app: App): void {
  replaceProgram(app, restored);
}

export function beginSkeleton(app: App): void {
  const skeleton = Template.of(app.scene.problem, app.language).program(() => "empty");
  replaceProgram(app, (draft) => begun(draft, skeleton));
  app.dispatch(putOnBoard(problemRules[app.scene.problem].sample));
}

/** The text that it replaces is kept among the earlier ones. */
export function rewriteProgram(app: App, text: string, notice: Notice | undefined): void {
  app.dispatch(
    forgetVerdict,
    onDraft((draft) => begun(draft, text)),
    say(notice),
  );
}

/** Beside the learner's own draft. Whether it was taken. */
function view(
  app: App,
  text: string | undefined,
  name: string | undefined,
  notice: Notice | undefined,
): boolean {
  const isTaken = text !== undefined && !isTooLong(text);
  if (isTaken)
    replaceProgram(
      app,
      (draft) => ({ ...draft, viewed: { text: text.replace(/\r\n?/g, "\n"), name } }),
      notice,
    );
  else app.dispatch(say(text === undefined ? notice : "tooLong"));
  return isTaken;
}

export async function takeProgram(
  app: App,
  program: string | File,
  isToJudge = false,
  encoding?: string,
): Promise<void> {
  const isText = typeof program === "string";
  const { text, notice } = isText
    ? { text: program, notice: undefined }
    : await openProgram(program, encoding);
  if (view(app, text, isText ? undefined : program.name, notice) && isToJudge) judge(app, textIn(app));
  if (notice === "notUtf8" && !isText && !encoding) app.dispatch(editing.set({ garbled: program }));
}

/** A link's program is shown, and runs only on a press. */
export function takeCarried(app: App): void {
  const { code } = carried.read(app.state);
  if (code === undefined) return;
  app.dispatch(carried.set({ code: undefined }));
  const text = unpackProgram(code);
  view(app, text, undefined, text === undefined ? "damagedLink" : "fromLink");
}
