// Marks a class in several of the compiler's workers, whichever tab is open.
import { abridged } from "../../../../marking/abridging.ts";
import { recorded } from "../../../../marking/class.ts";
import { decodeClass, encodeClass } from "../../../../marking/class-file.ts";
import { ClassRefused, gather } from "../../../../marking/gather.ts";
import { mostMarkers, mostMegabytes } from "../../../../marking/limits.ts";
import { failedJob, type Job, type Outcome } from "../../../../marking/mark.ts";
import { jobsOf, nextJob } from "../../../../marking/sorting.ts";
import type { App } from "../../../app.ts";
import { machineGigabytes } from "../../../compiler/machine.ts";
import { compilerStatus, type WorkerStatus, workerStatus } from "../../../compiler/state.ts";
import { slice } from "../../../state/slice.ts";
import type { Action, State } from "../../../state/state.ts";
import { type Dropped, filesOf } from "./dropped.ts";
import { addClass, changeClass, classes, heldIn, join, openClass, refuseDrop, tableIn } from "./state.ts";
import { startKeepingClasses } from "./stored-classes.ts";

const workers = Array.from(
  { length: mostMarkers(navigator.hardwareConcurrency || 1, machineGigabytes) },
  (_, index) => `marking ${index}`,
);

/** What each worker has been given, the latest first. */
const given = slice<Record<string, readonly Job[]>>("jobs", {}, "live");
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
  const change = changeClass((group) =>
    recorded(group, job, { fits, ...(mark && { mark: abridged(mark) }) }),
  );
  return (state) => (heldIn(state) ? change(state) : state);
}

/** One that kills or hangs the compiler costs a new worker, and no more. */
function give(app: App, name: string, job: Job): void {
  app.dispatch(given.set((all) => ({ [name]: [job, ...(all[name] ?? [])] })));
  app.compiler.begin(name, { job }, (news) => {
    const outcome =
      "failure" in news ? failedJob(job, { kind: news.failure }) : "outcome" in news && news.outcome;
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
  const begun = others.flatMap((other) => given.read(state)[other]?.[0] ?? []);
  const jobs = jobsOf(tableIn(state));
  const job = nextJob(jobs, begun, new Set(given.read(state)[name]?.map(({ text }) => text)));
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

async function openSaved(app: App, file: File): Promise<void> {
  const group =
    file.size > mostMegabytes << 21 ? undefined : decodeClass(await file.text().catch(() => null));
  if (!group) return app.dispatch(refuseDrop("bad-class"));
  const text = encodeClass(group, Number.POSITIVE_INFINITY);
  const same = classes
    .read(app.state)
    .all.find((held) => encodeClass(held.group, Number.POSITIVE_INFINITY) === text);
  amend(app, same ? openClass(same.name) : addClass(group));
}

/** Only the latest drop is taken. `encoding` is that of a zip's names. */
export async function takeClass(
  app: App,
  dropped: readonly Dropped[],
  wasCostSaid = true,
  encoding?: string,
): Promise<void> {
  const drop = ++drops;
  startKeepingClasses(app);
  await app.compiler.measure();
  const [first] = dropped;
  if (dropped.length === 1 && first instanceof File && /\.guohezu$/i.test(first.name))
    return openSaved(app, first);
  const gathered = await gather(filesOf(dropped, encoding)).catch((error: unknown) => {
    if (error instanceof ClassRefused) return error;
    throw error;
  });
  if (drop !== drops) return;
  if (gathered instanceof ClassRefused) return app.dispatch(refuseDrop(gathered.cause));
  if (gathered.submissions.length === 0) return app.dispatch(refuseDrop(gathered.skipped));
  amend(app, join(dropped, gathered));
  if (wasCostSaid) startMarking(app);
}
