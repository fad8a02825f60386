// Compiles and runs programs, one source after another. Ending it gives its memory back.
import "./sync-compile.ts";
import "./worker-files.ts";
import { runLLVM } from "@yowasp/clang";
import { loadEngine } from "../../engine/load.ts";
import { solveText } from "../../engine/solving.ts";
import { Examiner } from "../../judge/examiner.ts";
import type { Judged } from "../../judge/judgement.ts";
import type { Progress } from "../../judge/progress.ts";
import type { ThreadPool } from "../../judge/thread-pool.ts";
import { doJob } from "../../marking/mark.ts";
import { Compiler } from "../../toolchain/compiler.ts";
import type { Execution } from "../../toolchain/sandbox.ts";
import { Toolchain } from "../../toolchain/toolchain.ts";
import { causeOf } from "../fetched/setback.ts";
import type { Attempt, Draft, Files, Order, Question, Reply } from "./messages.ts";
import { isSearcher, poolOf, serveRequests } from "./thread-pool.ts";
import { contentOf, supply } from "./worker-files.ts";

let examiner: Examiner | undefined;
let pool: ThreadPool | undefined;

function reply(message: Reply): void {
  postMessage(message);
}

async function start(files: Files): Promise<Examiner> {
  supply(files);
  const [engine, header] = await Promise.all([
    loadEngine(),
    contentOf("header.pch"),
    // With no arguments it only loads.
    runLLVM(undefined, {}, { fetchProgress() {} }),
  ]);
  return new Examiner(engine, new Compiler(new Toolchain(runLLVM, new Uint8Array(header))));
}

async function attemptOn({ problem, input }: Question, made?: Execution): Promise<Attempt | undefined> {
  const expected = solveText(await loadEngine(), problem, input).answers.join("\n");
  const run = made ?? examiner?.run(input, expected);
  return run && { input, run, expected, replay: await examiner?.replay(input) };
}

async function shownRun({ problem, report: { failure }, findings }: Judged): Promise<Attempt | undefined> {
  const input = (failure ?? findings[0])?.input.trim();
  return input === undefined ? undefined : attemptOn({ problem, input }, failure?.run);
}

/** The stages of writing are found for the observation and for the last word, since they decide how those are shown. */
async function examine(turn: number, { text, problem, isScored, input }: Draft): Promise<void> {
  let progress: Progress | undefined;
  for await (const judgement of examiner?.judge(text, { problem, pool, input }) ?? []) {
    if ((isScored ? ["observed", "done"] : ["compiled"]).includes(judgement.stage))
      progress = await examiner?.progress();
    const shown = judgement.stage === "observed" ? await shownRun(judgement) : undefined;
    reply({ turn, judgement, progress, shown });
    if (!isScored) return;
  }
}

async function obey(order: Order): Promise<void> {
  if ("files" in order) {
    pool = poolOf(order.script);
    examiner = await start(order.files);
    reply({ isReady: true });
  } else if ("text" in order) {
    await examine(order.turn, order);
  } else if ("job" in order) {
    const { turn, job } = order;
    const compiled = (): void => reply({ turn, judgement: { stage: "compiled" } });
    if (examiner) reply({ turn, outcome: await doJob(examiner, job, compiled) });
  } else {
    reply({ turn: order.turn, attempt: await attemptOn(order) });
  }
}

if (isSearcher) serveRequests();
else
  addEventListener("message", ({ data }: MessageEvent<Order>) => {
    obey(data).catch((error: unknown) => reply({ cause: causeOf(error) }));
  });
