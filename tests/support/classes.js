// Classes to mark with no compiler. A program here is its problem, its fit and its score, such as "toll 1 100", and
// then anything. "broken" does not compile.
import { joined, noClass, recorded } from "../../web/marking/class.ts";
import { gather } from "../../web/marking/gather.ts";
import { problemOf } from "../../web/marking/guess.ts";
import { failedJob } from "../../web/marking/mark.ts";
import { jobsOf } from "../../web/marking/sorting.ts";
import { scoreIn, tableOf } from "../../web/marking/table.ts";

export function outcomeOf(job) {
  const { text, problem, evidence, io, isScored } = job;
  if (text.startsWith("broken")) return failedJob(job, { kind: "no-main" });
  const [own, fit, points] = text.split(" ");
  const fits = { pawn: 0, triangle: 0, toll: 0, stairs: 0, peanuts: 0, [own]: Number(fit) };
  const taken = problem ?? problemOf(fits, evidence);
  const judgement = {
    stage: "done",
    problem: taken,
    verdict: "accepted",
    findings: [],
    notes: [],
    report: { tests: 1 },
    plan: { inOrder: 1, seeded: 0 },
    searched: 1,
  };
  const score = taken?.startsWith(own) ? Number(points) : 0;
  return {
    fits: problem ? undefined : fits,
    mark: taken && { problem: taken, io: io.kind, score, ...(isScored && { judgement }) },
  };
}

/** `pick` chooses those of the jobs that end next. */
export function marked(group, pick = (jobs) => jobs) {
  const jobs = jobsOf(tableOf(group));
  return jobs.length === 0
    ? group
    : marked(
        pick(jobs).reduce((now, job) => recorded(now, job, outcomeOf(job)), group),
        pick,
      );
}

/** `files` go from a path to its text. They are modified in their order, unless `modified` says otherwise. */
export async function handIn(files, group = noClass, modified = {}) {
  async function* entries() {
    for (const [place, [file, text]] of Object.entries(files).entries())
      yield {
        file,
        size: text.length,
        modified: modified[file] ?? place,
        read: async () => Buffer.from(text),
      };
  }
  return joined(group, await gather(entries()));
}

/** The problems, and then a line for each row, and for each of those in doubt after a "?". */
export function scores(group) {
  const { problems, rows, unclaimed } = tableOf(marked(group));
  const line = ({ pupil, cells, doubt }) =>
    `${doubt ? "?" : ""}${pupil} ${cells.map((cell) => scoreIn(cell) ?? (cell.gap === "undecided" ? "?" : "-"))}`;
  return [`${problems}`, ...[...rows, ...unclaimed].map(line)];
}
