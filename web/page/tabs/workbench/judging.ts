// One press of a button, from the source to the last input, and the runs that follow the board.
import type { ProblemId } from "../../../engine/ids.ts";
import type { Judged, Refused } from "../../../judge/judgement.ts";
import type { Progress, Stage } from "../../../judge/progress.ts";
import { firstBoard } from "../../../problems/boards.ts";
import { offerings } from "../../../problems/offering.ts";
import { seekStep } from "../../../scene/actions.ts";
import type { CompileError } from "../../../toolchain/compile-error.ts";
import { otherLanguage } from "../../../toolchain/source.ts";
import type { App } from "../../app.ts";
import type { News } from "../../compiler/client.ts";
import type { Attempt, Heard } from "../../compiler/messages.ts";
import { type WorkerStatus, workerStatus } from "../../compiler/state.ts";
import { onScene } from "../../state/actions.ts";
import { lendBoard } from "../../state/input-actions.ts";
import { slice } from "../../state/slice.ts";
import type { Action, State } from "../../state/state.ts";
import { withOwnBoard } from "../../state/switching.ts";
import { type Exhibit, exhibitOf, inputOnBoard, showInput, toEnd } from "./exhibit.ts";
import { Template } from "./guided/template.ts";
import { writeAt } from "./own-run.ts";
import { meetFaults } from "./recap.ts";
import { isUnfinished } from "./unfinished.ts";

const worker = "editor";

export type Work = "compiling" | "testing" | "observing" | "scoring" | "repairing" | "searching";

interface Judging {
  /** The source that the rest is about, and its problem. */
  readonly text: string | undefined;
  readonly problem: ProblemId | undefined;
  /** Whether it is being scored, and not only run. */
  readonly isScored: boolean;
  /** What the worker is at, for as long as there is one. */
  readonly work: Work | undefined;
  readonly judgement: Refused | Judged | undefined;
  /** It outlasts its source, so that the ticks do not go out while the next one compiles. */
  readonly progress: Progress | undefined;
  /** The stage that was last acted out, which outlasts its source too, and whether it is on the board now. */
  readonly acted: Stage | undefined;
  readonly isActing: boolean;
  /** Which fault is in hand, and whether its edit has been asked for. */
  readonly chosen: number;
  readonly showsEdit: boolean;
  readonly exhibit: Exhibit | undefined;
  /** What the board is yet to show: that input, or else its own. It waits until the editor is in view. */
  readonly due: { readonly input: string | undefined; readonly endsLoan?: boolean } | undefined;
  readonly attempt: Attempt | undefined;
  readonly showsOutput: boolean;
  /** While a board is being run. Boards that pass meanwhile are skipped. */
  readonly running: object | undefined;
  /** Whether the worker can run the program. */
  readonly canRun: boolean;
  /** Whether the board is the learner's. Between two runs the true table must not flash up, as if it were. */
  readonly hasBoard: boolean;
}

const unjudged: Judging = {
  text: undefined,
  problem: undefined,
  isScored: false,
  work: undefined,
  judgement: undefined,
  progress: undefined,
  acted: undefined,
  isActing: false,
  chosen: 0,
  showsEdit: false,
  exhibit: undefined,
  due: undefined,
  attempt: undefined,
  showsOutput: false,
  running: undefined,
  canRun: false,
  hasBoard: false,
};

const judging = slice("judging", unjudged, "live");

export type Status = Judging & WorkerStatus;

export function statusOf(state: State): Status {
  const [now, status] = [judging.read(state), workerStatus(state, worker)];
  return { ...now, ...status, ...(status.phase ? {} : { work: undefined, canRun: false, hasBoard: false }) };
}

const workAfter = {
  quick: "observing",
  observed: "scoring",
  scoring: "scoring",
  scored: "repairing",
  patched: "searching",
  searching: "searching",
  done: undefined,
} as const;

/** Most runs take less than this. Until then the last table stays, so that a drag does not flicker. */
const patienceMs = 200;

/** What is still so when the learner's text has changed. */
const lasting = ({ problem, progress, acted }: Judging): Judging => ({
  ...unjudged,
  problem,
  progress,
  acted,
});

/** An input on which the next stage goes wrong, once the learner has written something for it. */
function counterexampleIn(
  { text = "", problem }: Judging,
  progress: Progress | undefined,
): string | undefined {
  const next = progress?.find(({ isDone }) => !isDone);
  const isAttempted = next && problem && Template.of(problem, "en").isAttempted(text, next.stage);
  return (isAttempted && next.counterexample) || undefined;
}

function refuse(error: CompileError): Action {
  const judgement = { stage: "refused", verdict: "compile-error", error } as const;
  return judging.set((before) => ({ ...lasting(before), text: before.text, judgement }));
}

const runnable = { canRun: true, hasBoard: true, isActing: false };

/**
 * The failing input goes on the board with its observation, and stays there when the patches come. Half a program
 * fails on any input, and so is shown one that is about its next stage.
 */
function hearVerdict(judgement: Judged, { progress, shown }: Heard, text: string): Action[] {
  const { stage } = judgement;
  const heard = judging.set({ judgement, work: workAfter[stage] });
  if (stage !== "observed" && stage !== "patched" && stage !== "done") return [heard];
  if (isUnfinished({ text, progress }, judgement))
    return [
      heard,
      judging.set((before) => ({
        ...{ ...runnable, progress, exhibit: undefined },
        due: before.canRun ? before.due : { input: counterexampleIn(before, progress) },
      })),
    ];
  const show = judging.set(({ canRun, exhibit: before, chosen, attempt, judgement: last }) => {
    const isSame =
      canRun && last?.verdict === judgement.verdict && (before || judgement.findings.length === 0);
    const exhibit = exhibitOf(judgement, isSame ? chosen : 0);
    if (isSame) return { progress, exhibit: before && { ...before, lines: exhibit?.lines ?? [] } };
    const due = { input: exhibit?.input, endsLoan: !exhibit };
    const afresh = { chosen: 0, showsEdit: false, due, attempt: shown ?? attempt };
    return { ...runnable, ...afresh, progress, exhibit };
  });
  return [show, heard, meetFaults(judgement)];
}

function hear(news: News, text: string): Action[] {
  if ("attempt" in news) return [judging.set({ attempt: news.attempt, running: undefined })];
  if ("failure" in news && news.failure === "compiler-timeout") return [refuse({ kind: news.failure })];
  if (!("judgement" in news)) return [judging.set(unjudged)];
  const { judgement, progress } = news;
  if (judgement.stage === "refused") return [refuse(judgement.error)];
  if (judgement.stage !== "compiled") return hearVerdict(judgement, news, text);
  const ready = (before: Judging): Partial<Judging> => {
    const due = { input: counterexampleIn(before, progress) };
    return { ...runnable, progress, work: undefined, due };
  };
  return [judging.set((before) => (before.isScored ? { work: "testing" } : ready(before)))];
}

function begin(app: App, text: string, isScored: boolean): void {
  const { problem } = app.scene;
  const before = statusOf(app.state);
  const subject = otherLanguage(text);
  if (subject) {
    dismiss(app);
    app.dispatch(judging.set({ text, problem }), refuse({ kind: "other-language", subject }));
  } else {
    const task = { text, problem, isScored };
    const { hasBoard } = before;
    app.dispatch(
      judging.set({ ...lasting(before), ...task, work: "compiling", showsOutput: !isScored, hasBoard }),
    );
    app.compiler.begin(worker, { ...task, input: inputOnBoard(app.state) }, (news) =>
      app.dispatch(...hear(news, text)),
    );
  }
}

export function judge(app: App, text: string): void {
  const before = statusOf(app.state);
  if (!(before.work && before.isScored && text === before.text)) begin(app, text, true);
}

/** On the board's input. A program that is compiled already keeps its verdict. */
export function run(app: App, text: string): void {
  const before = statusOf(app.state);
  if (text === before.text && (before.work || before.canRun))
    app.dispatch(judging.set({ showsOutput: true }));
  else begin(app, text, false);
}

/** Which stages a text has done, by trying it out of sight. Nothing if it does not compile. */
export function progressOf(app: App, text: string): Promise<Progress | undefined> {
  const { problem } = app.scene;
  app.dispatch(
    judging.set((before) => ({ ...lasting(before), isActing: before.isActing, work: "compiling" })),
  );
  return new Promise((resolve) =>
    app.compiler.begin(worker, { text, problem, isScored: false }, (news) => {
      app.dispatch(judging.set({ work: undefined }));
      resolve("judgement" in news ? news.progress : undefined);
    }),
  );
}

/** On a small board that has something in the way. */
export function actOut(app: App, acted: Stage): void {
  const { problem } = app.scene;
  app.dispatch(
    judging.set((before) => ({ ...lasting(before), problem, acted, isActing: true })),
    lendBoard(offerings[problem].telling ?? firstBoard(problem)),
    onScene(seekStep(0n)),
  );
}

/** For a program that is still the learner's own, with one stage written anew. What is acted out stays on the board. */
export const forgetVerdict: Action = judging.set((before) => ({
  ...lasting(before),
  isActing: before.isActing,
}));

/** What has been said so far stays. */
export function stop(app: App): void {
  app.compiler.end(worker);
}

/** Forgets the last source, for when another takes its place. An idle worker stays, ready for the next. */
export function dismiss(app: App): void {
  const { work, running, setback } = statusOf(app.state);
  // In this order, since `followJudging` hears of each and must not find the old source again.
  app.dispatch(judging.set(unjudged));
  if (work || running || setback) stop(app);
}

export const askForEdit: Action = judging.set({ showsEdit: true });

/** That input goes on the board, now or when the editor is next in view. */
export const putOnBoard = (input: string | undefined): Action => judging.set({ due: { input } });

export function chooseFault(chosen: number): Action {
  return judging.set((before) => {
    if (!before.judgement || before.judgement.stage === "refused") return {};
    const exhibit = exhibitOf(before.judgement, chosen);
    const showsEdit = before.showsEdit && chosen === before.chosen;
    return { chosen, showsEdit, exhibit, due: { input: exhibit?.input } };
  });
}

/** Puts a new verdict on the board, and runs the program on whatever board is there. */
export function followJudging(app: App): void {
  const { scene, state } = app;
  const { problem, due, attempt, running, canRun } = statusOf(state);
  const input = canRun ? inputOnBoard(state) : undefined;
  const isStale = canRun && attempt?.input !== input;
  if (problem && problem !== scene.problem) {
    dismiss(app);
  } else if (due) {
    app.dispatch(
      judging.set({ due: undefined }),
      ...(due.endsLoan ? [withOwnBoard] : []),
      ...showInput(app, due.input),
    );
  } else if (isStale && writeAt(attempt, scene)) {
    // A step of one run means nothing in the next.
    app.change(toEnd);
  } else if (isStale && !running && input !== undefined) {
    const run = {};
    app.dispatch(judging.set({ running: run }));
    app.compiler.ask(worker, { problem: scene.problem, input });
    setTimeout(() => {
      if (statusOf(app.state).running === run) app.dispatch(judging.set({ attempt: undefined }));
    }, patienceMs);
  }
}
