// Which of a pupil's files for one problem counts.
import { contentOf } from "./class.ts";
import { isLate, isScratch, partsOf, withoutCopySuffix } from "./path-words.ts";
import type { Work } from "./sorting.ts";

export interface Counted {
  readonly work: Work;
  /** Those that it may as well be, with other scores. The coach is asked. */
  readonly rivals: readonly Work[];
}

const stemOf = ({ entry }: Work): string => withoutCopySuffix(partsOf(entry.file).stem).toLowerCase();
const folderOf = ({ entry }: Work): string | undefined => partsOf(entry.file).folders.at(-1)?.toLowerCase();
const copyOf = ({ entry }: Work): number => Number(/[(（](\d+)[)）]\.\w+$/.exec(entry.file)?.[1] ?? 0);

/** The same for a file and its copies. */
function placeOf({ entry }: Work): string {
  const { folders, stem } = partsOf(entry.file);
  return [...folders, stem].map(withoutCopySuffix).join("/").toLowerCase();
}

/** TASK/TASK.cpp itself, which is what a contest's judge would take, and not a copy of it. */
const isTasksOwn = (work: Work): boolean =>
  folderOf(work) === work.owner.task && partsOf(work.entry.file).stem.toLowerCase() === work.owner.task;

const laterFirst = ({ entry: a }: Work, { entry: b }: Work): number =>
  b.round - a.round || Number(isLate(b.file)) - Number(isLate(a.file));

/** `usualTask` is what most of the class calls the problem. `chosen` is the coach's own choice, if it is one of them. */
export function countedOf(
  all: readonly Work[],
  usualTask: string | undefined,
  chosen: Work | undefined,
): Counted | undefined {
  if (chosen) return { work: chosen, rivals: [] };
  // A file that was seen before is no new work, and must not undo a resubmission.
  const fresh = all.filter(
    ({ entry }) =>
      !all.some((other) => other.entry.round < entry.round && contentOf(other.entry) === contentOf(entry)),
  );
  const standing = (work: Work): number => {
    if (stemOf(work) === folderOf(work)) return 2;
    return stemOf(work) === usualTask ? 1 : isScratch(work.entry.file) ? -1 : 0;
  };
  const isOutranked = (work: Work): boolean =>
    fresh.some(
      (other) =>
        standing(other) > standing(work) && (folderOf(other) === folderOf(work) || standing(work) < 0),
    );
  const [work, ...others] = fresh
    .filter((one) => !isOutranked(one))
    .sort(
      (a, b) =>
        laterFirst(a, b) ||
        Number(isTasksOwn(b)) - Number(isTasksOwn(a)) ||
        b.entry.modified - a.entry.modified ||
        copyOf(b) - copyOf(a),
    );
  if (!work) return undefined;
  const isRival = (other: Work): boolean =>
    laterFirst(work, other) === 0 &&
    placeOf(other) !== placeOf(work) &&
    !!other.mark &&
    other.mark.score !== (work.mark ?? other.mark).score;
  return { work, rivals: others.filter(isRival) };
}
