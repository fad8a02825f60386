// Marks a class in several of the compiler's workers, whichever tab is open.
import { abridged } from "../../../../marking/abridging.ts";
import { ClassRefused, gather } from "../../../../marking/gather.ts";
import { mostMarkers } from "../../../../marking/limits.ts";
import { failedJob, type Job, type Outcome } from "../../../../marking/mark.ts";
import { isSameProgram, recorded } from "../../../../marking/roll.ts";
import { jobsOf } from "../../../../marking/sorting.ts";
import type { App } from "../../../app.ts";
import { compilerStatus, type WorkerStatus, workerStatus } from "../../../compiler/state.ts";
import { slice } from "../../../state/slice.ts";
import type { Action, State } from "../../../state/state.ts";
import { type Dropped, filesOf } from "./dropped.ts";
import { changeRoll, join, refuseDrop, rollOf, tableIn } from "./state.ts";

/** Only Chrome tells its memory, in gigabytes. */
const { hardwareConcurrency = 1, deviceMemory = 4 }: Navigator & { deviceMemory?: number } = navigator;
const workers = Array.from(
  { length: mostMarkers(hardwareConcurrency, deviceMemory) },
  (_, index) => `marking ${index}`,
);

/** What each worker was given last. */
const given = slice<Record<string, Job>>("jobs", {}, "live");
let drops = 0;

/** That of the worker that has come furthest. */
export function statusOf(state: State): WorkerStatus {
  const all = workers.map((name) => workerStatus(state, name));
  const [first] = (["ready", "fetching", "starting"] as const).flatMap((wanted) =>
    all.filter(({ phase }) => phase === wanted),
  );
  return first ?? all.find(({ setback }) => setback) ?? {};
}

/** The marks stay. */
export function stop(app: App): void {
  for (const name of workers) app.compiler.end(name);
}

function record(job: Job, { fits, mark }: Outcome): Action {
  return changeRoll((roll) => recorded(roll, job, { fits, ...(mark && { mark: abridged(mark) }) }));
}

/** One that kills or hangs the compiler costs a new worker, and no more. */
function give(app: App, name: string, job: Job): void {
  app.dispatch(given.set({ [name]: job }));
  app.compiler.begin(name, { job }, (news) => {
    const outcome = "failure" in news ? failedJob({ kind: news.failure }) : "outcome" in news && news.outcome;
    if (outcome) {
      app.dispatch(record(job, outcome));
      markNext(app, name);
    }
    hire(app);
  });
}

function markNext(app: App, name: string): void {
  const { state } = app;
  const others = workers.filter((other) => other !== name && workerStatus(state, other).phase);
  const begun = others.flatMap((other) => given.read(state)[other] ?? []);
  const jobs = jobsOf(tableIn(state));
  const job = jobs.find((one) => !begun.some((other) => isSameProgram(one, other)));
  if (job) give(app, name, job);
  else if (jobs.length > 0) app.compiler.end(name);
  else stop(app);
}

function hire(app: App): void {
  const isFree = (status: WorkerStatus): boolean => !status.phase && !status.setback;
  for (const name of workers) if (isFree(workerStatus(app.state, name))) markNext(app, name);
}

/** The other workers start when the first has compiled a program, so a download or a setback is met once. */
export function startMarking(app: App): void {
  if (statusOf(app.state).phase) return;
  stop(app);
  markNext(app, `${workers[0]}`);
}

/** Marking goes on by itself, unless it would fetch a compiler. */
export function amend(app: App, action: Action): void {
  app.dispatch(action);
  if (jobsOf(tableIn(app.state)).length === 0) stop(app);
  else if (compilerStatus.read(app.state).missing === 0) startMarking(app);
}

/** Only the latest drop is taken. `encoding` is that of a zip's names. */
export async function takeClass(
  app: App,
  dropped: readonly Dropped[],
  wasCostSaid = true,
  encoding?: string,
): Promise<void> {
  const drop = ++drops;
  await app.compiler.measure();
  const known = rollOf(app.state).entries.filter(({ isNameless }) => !isNameless);
  const gathered = await gather(filesOf(dropped, encoding), { known }).catch((error: unknown) => {
    if (error instanceof ClassRefused) return error;
    throw error;
  });
  if (drop !== drops) return;
  if (gathered instanceof ClassRefused) return app.dispatch(refuseDrop(gathered.cause));
  if (gathered.submissions.length === 0) return app.dispatch(refuseDrop(gathered.skipped));
  amend(app, join(dropped, gathered));
  if (wasCostSaid) startMarking(app);
}
