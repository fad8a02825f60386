// The class as a coach reads it: a pupil a row, and a problem a column.
import { type ProblemId, problemIds } from "../engine/ids.ts";
import { byName, type Skipped } from "./gather.ts";
import { sureProblem } from "./guess.ts";
import { isLate } from "./pupils.ts";
import type { Roll } from "./roll.ts";
import { type Sorted, sorted, type Work } from "./sorting.ts";

export type Gap = "waiting" | "unscored" | "absent";

export interface PupilRow {
  readonly pupil: string;
  /** For each column, the file that counts. */
  readonly cells: readonly (Work | undefined)[];
  /** Nothing for a pupil who has no mark. */
  readonly total: number | undefined;
  /** For each column, why it has no mark. */
  readonly gaps: readonly (Gap | undefined)[];
  /** Their programs that fit no problem, and those that cannot be run. */
  readonly unfit: readonly Work[];
  readonly skipped: readonly Skipped[];
}

export interface Table extends Sorted {
  readonly problems: readonly ProblemId[];
  readonly rows: readonly PupilRow[];
  /** Their pupils have newer files for the same problems. */
  readonly replaced: readonly Work[];
}

/** Of files that came together, a scrap that gets nothing right does not replace one of another name. */
function newestFirst({ entry: a }: Work, { entry: b }: Work): number {
  const lateness = Number(isLate(b.file)) - Number(isLate(a.file));
  const sureness = a.name === b.name ? 0 : Number(!sureProblem(a.fits)) - Number(!sureProblem(b.fits));
  return b.round - a.round || lateness || sureness || b.modified - a.modified;
}

/** Rounded, and of those who have a score. */
export function meanOf(scores: readonly (number | undefined)[]): number | undefined {
  const given = scores.filter((score) => score !== undefined);
  return given.length > 0 ? Math.round(given.reduce((sum, score) => sum + score) / given.length) : undefined;
}

export function tableOf(roll: Roll): Table {
  const { names, works } = sorted(roll);
  const problems = problemIds.filter((id) => works.some(({ problem }) => problem === id));
  const usualFor = (name: string | undefined): string | undefined => {
    const named = names.find((one) => one.name === name);
    return named?.choice ?? named?.guesses[0];
  };
  const pupils = [...roll.entries, ...roll.skipped].flatMap(({ pupil }) => pupil ?? []);
  const rows = [...new Set([...pupils, ...roll.pupils])].sort(byName).map((pupil): PupilRow => {
    const own = works.filter(({ entry }) => entry.pupil === pupil).sort(newestFirst);
    const cells = problems.map((id) => own.find(({ problem }) => problem === id));
    const marks = cells.flatMap((work) => work?.mark ?? []);
    const unfit = own.filter(({ problem, job }) => !problem && !job);
    const skipped = roll.skipped.filter((one) => one.pupil === pupil);
    const gapIn = (id: ProblemId): Gap => {
      if (own.some(({ job, problem = id }) => job && problem === id)) return "waiting";
      const unscored = [...unfit.map(({ entry }) => entry), ...skipped];
      return unscored.some(({ name }) => problems.length === 1 || usualFor(name) === id)
        ? "unscored"
        : "absent";
    };
    return {
      pupil,
      cells,
      total: marks.length > 0 ? marks.reduce((sum, { score }) => sum + score, 0) : undefined,
      gaps: problems.map((id, column) => (cells[column]?.mark ? undefined : gapIn(id))),
      unfit,
      skipped,
    };
  });
  const counted = new Set(rows.flatMap(({ cells }) => cells));
  return {
    names,
    works,
    problems,
    rows,
    replaced: works.filter((work) => work.problem && !counted.has(work)),
  };
}
