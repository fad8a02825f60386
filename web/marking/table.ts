// The class as a coach reads it: a pupil a row, and a problem a column.
import { type ProblemId, problemIds } from "../engine/ids.ts";
import { listedPupils, type Owned, ownershipOf } from "./assignment.ts";
import { type Class, correctionsOf } from "./class.ts";
import { countedOf } from "./counting.ts";
import { byName, isSomeonesWork, type Skipped } from "./gather.ts";
import { groupBy } from "./grouping.ts";
import { problemNamed } from "./path-words.ts";
import { type Sorted, sorted, type Work } from "./sorting.ts";

export type Gap = "waiting" | "unscored" | "absent" | "undecided";

export interface Cell {
  /** The file that counts. */
  readonly work: Work | undefined;
  /** Those that it may as well be. */
  readonly rivals: readonly Work[];
  /** Why it has no score. Otherwise `work` has a mark. */
  readonly gap: Gap | undefined;
}

export interface PupilRow {
  readonly pupil: string;
  /** Why these files may be someone else's. */
  readonly doubt: Owned["doubt"];
  readonly cells: readonly Cell[];
  /** Nothing for a pupil who has no mark, or one that is undecided. */
  readonly total: number | undefined;
  /** All their programs, counted or not. */
  readonly works: readonly Work[];
  /** Their programs that fit no problem, and those that cannot be run. */
  readonly unfit: readonly Work[];
  readonly skipped: readonly Skipped[];
}

export interface Table extends Sorted {
  readonly problems: readonly ProblemId[];
  readonly rows: readonly PupilRow[];
  /** Files whose pupil is in doubt. They are in no row, and so in no mean, until the coach has said. */
  readonly unclaimed: readonly PupilRow[];
  /** Other files of their pupils count for the same problems. */
  readonly replaced: readonly Work[];
  /** What is nobody's work. */
  readonly others: readonly Skipped[];
}

export const scoreIn = ({ work, gap }: Cell): number | undefined => (gap ? undefined : work?.mark?.score);

/** Rounded, and of those who have a score. */
export function meanOf(scores: readonly (number | undefined)[]): number | undefined {
  const given = scores.filter((score) => score !== undefined);
  return given.length > 0 ? Math.round(given.reduce((sum, score) => sum + score) / given.length) : undefined;
}

type OwnedSkipped = Skipped & { readonly owner: Owned };

function rowsOf(
  group: Class,
  { tasks, works }: Sorted,
  problems: readonly ProblemId[],
  skipped: readonly OwnedSkipped[],
): PupilRow[] {
  const problemFor = ({ task }: Owned): string | undefined => {
    const named = tasks.find((one) => one.task === task);
    return named?.choice ?? named?.guesses[0];
  };
  const usualTask = (id: ProblemId): string | undefined =>
    tasks.find((named) => named.files > 1 && (named.choice ?? named.guesses[0] ?? group.problem) === id)
      ?.task;
  const chosen = correctionsOf(group, "count").map(({ entry }) => entry);
  const keyOf = ({ pupil, doubt }: Pick<Owned, "pupil" | "doubt">): string => `${doubt} ${pupil}`;
  const [worksOf, skippedOf] = [
    groupBy(works, ({ owner }) => keyOf(owner)),
    groupBy(skipped, ({ owner }) => keyOf(owner)),
  ];
  const owners = [
    ...listedPupils(group).map((pupil) => ({ pupil, doubt: undefined })),
    ...[...works, ...skipped].map(({ owner }) => owner),
  ];

  return [...new Map(owners.map((owner) => [keyOf(owner), owner]))].map(
    ([key, { pupil, doubt }]): PupilRow => {
      const own = worksOf.get(key) ?? [];
      const unfit = own.filter(({ problem, job }) => !problem && !job);
      // An .exe beside its source is only a leftover.
      const unrun = (skippedOf.get(key) ?? []).filter(
        (one) => isSomeonesWork(one) && (one.reason !== "only-exe" || own.length === 0),
      );
      const unscored = [
        ...unfit.filter(({ isLeftOut }) => !isLeftOut).map(({ entry, owner }) => ({ ...entry, owner })),
        ...unrun,
      ];
      // Nothing shows what a program is for if it does not compile.
      const mayBeForAny = unfit.some(({ mark, isLeftOut }) => mark && !isLeftOut);
      const cells = problems.map((id): Cell => {
        const candidates = own.filter(({ problem }) => problem === id);
        const [choice] = chosen
          .flatMap((place) => candidates.filter((work) => work.place === place))
          .slice(-1);
        const { work, rivals = [] } = countedOf(candidates, usualTask(id), choice) ?? {};
        if (work?.mark) return { work, rivals, gap: rivals.length > 0 ? "undecided" : undefined };
        if (own.some(({ job, problem = id }) => job && problem === id))
          return { work, rivals, gap: "waiting" };
        const isMeant = ({ file, owner }: (typeof unscored)[number]): boolean =>
          problems.length === 1 || (problemNamed(file) ?? problemFor(owner)) === id;
        return { work, rivals, gap: mayBeForAny || unscored.some(isMeant) ? "unscored" : "absent" };
      });
      const scores = cells.flatMap((cell) => scoreIn(cell) ?? []);
      const hasTotal = scores.length > 0 && cells.every(({ gap }) => gap !== "undecided");
      const total = hasTotal ? scores.reduce((sum, score) => sum + score) : undefined;
      return { pupil, doubt, cells, total, works: own, unfit, skipped: unrun };
    },
  );
}

export function tableOf(group: Class): Table {
  const ownership = ownershipOf(group);
  const { tasks, works } = sorted(group, ownership.entries);
  const problems = problemIds.filter((id) => works.some(({ problem }) => problem === id));
  const skipped = group.skipped.map((one, place) => ({ ...one, owner: ownership.skipped[place] }));
  const owned = skipped.filter((one): one is typeof one & OwnedSkipped => one.owner !== undefined);
  const all = rowsOf(group, { tasks, works }, problems, owned);
  if (group.roster.length === 0) all.sort((a, b) => byName(a.pupil, b.pupil));
  const counted = new Set(all.flatMap(({ cells }) => cells.flatMap(({ work, rivals }) => [work, ...rivals])));
  const unclaimed = all.filter(
    ({ doubt, works: own, skipped: unrun }) =>
      doubt && (own.some(({ isLeftOut }) => !isLeftOut) || (doubt !== "nameless" && unrun.length > 0)),
  );
  const rows = all.filter(({ doubt }) => !doubt);
  const listed = new Set<Skipped>([...rows, ...unclaimed].flatMap((row) => row.skipped));
  const testData = group.entries.filter((_, place) => !ownership.entries[place]);
  return {
    ...{ tasks, works, problems, rows, unclaimed },
    replaced: works.filter((work) => work.problem && !counted.has(work)),
    others: [
      ...testData.map(({ file }): Skipped => ({ file, reason: "test-data" })),
      ...skipped.filter((one) => !listed.has(one) && one.reason !== "empty"),
    ],
  };
}

/** How many things the coach is asked. */
export function questionsIn({ rows, unclaimed }: Table): number {
  return (
    unclaimed.length + rows.flatMap(({ cells }) => cells).filter(({ gap }) => gap === "undecided").length
  );
}
