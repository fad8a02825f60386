// From typed text and opened files to the actions that bring them into the store.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { inBackground, type Listeners } from "../../engine/background.ts";
import type { Engine } from "../../engine/engine.ts";
import { type Format, largestInput, type ProblemId } from "../../engine/ids.ts";
import { engineText, readArguments, readBoards, readingOf } from "../../engine/reading.ts";
import { asRefused } from "../../engine/refusal.ts";
import { defaultProblem, solvedOf } from "../../engine/solving.ts";
import { boardOfCase } from "../../problems/boards.ts";
import { offerings } from "../../problems/offering.ts";
import type { App } from "../app.ts";
import { enterText, finishReading, type Outcome, refuseFile } from "../state/input-actions.ts";
import type { Input } from "../state/state.ts";

/** Longer text is read in a worker. */
export const longestReadAtOnce = 20_000;
const options = { isFromBox: true, mostCases: 5000 };

function attempt<Result>(read: () => Result): Result | Outcome {
  try {
    return read();
  } catch (error) {
    return { refusal: asRefused(error).refusal };
  }
}

function solved(problem: ProblemId, raw: ReturnType<Engine["solve"]>): Outcome {
  return { boards: solvedOf(raw).cases.map((one) => boardOfCase(problem, one)), format: "horse" };
}

/** Nothing if the text must wait for the solver or for a worker. Only an open-ended problem has formats. */
export function readAtOnce(
  engine: Engine | undefined,
  text: string,
  named: Format | undefined,
  problem = defaultProblem,
): Outcome | undefined {
  if (!engine || text.length > longestReadAtOnce) return undefined;
  return attempt(() =>
    offerings[problem].isOpenEnded
      ? readBoards(engine, text, named, options)
      : solved(problem, engine.solve(problem, engineText(text))),
  );
}

/** Returns the cancelling. Text that is too long even for a worker is refused by a throw. */
function readInBackground(
  { text = "", named }: Input,
  problem: ProblemId,
  finish: (outcome: Outcome) => void,
): () => void {
  const then = <Raw>(read: (raw: Raw) => Outcome): Listeners<Raw> => ({
    done: (raw) => finish(attempt(() => read(raw))),
    failed: () => finish({ refusal: { cause: "worker-failed" } }),
  });
  if (offerings[problem].isOpenEnded)
    return inBackground("read", readArguments(text, named, options), then(readingOf));
  return inBackground(
    "solve",
    [problem, engineText(text)],
    then((raw) => solved(problem, raw)),
  );
}

/** A key edits the text that is there, which keeps its format. Anything else is new text, with none chosen. */
export function typeText(app: App, text: string, isByKey = false): void {
  const named = isByKey && text.trim().length > 1 ? app.state.input.present.named : undefined;
  app.dispatch(enterText(text, readAtOnce(app.figure.engine, text, named, app.scene.problem), named));
}

/** A file that arrives after something newer was typed is not wanted any more. */
export async function openFile(app: App, file: File): Promise<void> {
  if (/\.(c|cc|cpp|cxx|py|pas)$/i.test(file.name)) return app.takeProgram(file);
  if (file.size > largestInput) return app.dispatch(refuseFile({ cause: "input-size" }));
  const before = app.state.input.present;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (app.state.input.present !== before) return;
  if (bytes) typeText(app, legacyHookDecode(new Uint8Array(bytes)));
  else app.dispatch(refuseFile({ cause: "unreadable", text: file.name }));
}

/** Reads whatever text in the store is unread, however it came there: by typing, by undo or by a reload. */
export function readWhenNeeded(app: App): void {
  let begun: Input | undefined;
  let cancel: (() => void) | undefined;
  app.figure.subscribe(() => {
    const { engine } = app.figure;
    const input = app.state.input.present;
    if (!engine || input === begun) return;
    begun = input;
    cancel?.();
    if (!input.isUnread) return;
    const { text = "", named } = input;
    const finish = (outcome: Outcome): void => app.dispatch(finishReading(outcome));
    const { problem } = app.scene;
    const job =
      readAtOnce(engine, text, named, problem) ?? attempt(() => readInBackground(input, problem, finish));
    if (typeof job === "function") cancel = job;
    else finish(job);
  });
}
