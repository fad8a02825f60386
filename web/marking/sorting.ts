// Which problem each file of a class is for, and what is still to be run. It depends on no order of marking.
import { type ProblemId, problemIds } from "../engine/ids.ts";
import type { Owned } from "./assignment.ts";
import { type Choice, type Class, correctionsOf, type Entry, isSameProgram } from "./class.ts";
import { ioOf, tasksWithFiles } from "./contest.ts";
import { groupBy } from "./grouping.ts";
import { type Evidence, problemOf, sureProblem } from "./guess.ts";
import { isExplained, type Job, type Mark } from "./mark.ts";
import { problemNamed } from "./path-words.ts";

/** The files that share a task's name. */
export interface Namesakes {
  readonly task: string;
  readonly files: number;
  /** What they run as, commonest first. */
  readonly guesses: readonly ProblemId[];
  readonly choice: Choice | undefined;
}

interface OwnedEntry {
  readonly entry: Entry;
  /** Among the class's entries. */
  readonly place: number;
  readonly owner: Owned;
}

export interface Work extends OwnedEntry {
  /** Nothing if it fits none, or has not been tried. */
  readonly problem: ProblemId | undefined;
  /** What the coach has said of this one file. */
  readonly choice: Choice | undefined;
  /** Whether the coach has said that it is not to be scored. */
  readonly isLeftOut: boolean;
  readonly mark: Mark | undefined;
  /** What it still needs. */
  readonly job: Job | undefined;
}

export interface Sorted {
  readonly tasks: readonly Namesakes[];
  /** In the order of the entries, without those that are nobody's. */
  readonly works: readonly Work[];
}

function guessesFor(owned: readonly OwnedEntry[]): ProblemId[] {
  const votesBy = (guess: typeof sureProblem): ProblemId[] =>
    owned.flatMap(({ entry: { fits, file } }) =>
      guess(fits) ? (problemOf(fits, { named: problemNamed(file) }) ?? []) : [],
    );
  const sure = votesBy(sureProblem);
  const likely = sure.length > 0 ? sure : votesBy(problemOf);
  const votes = likely.length > 0 ? likely : owned.flatMap(({ entry }) => problemNamed(entry.file) ?? []);
  const votesFor = (problem: ProblemId): number => votes.filter((vote) => vote === problem).length;
  return problemIds.filter(votesFor).sort((a, b) => votesFor(b) - votesFor(a));
}

/** Its own drop speaks first, since next week's a.cpp is for another problem. */
function evidenceFor(
  { entry, owner }: OwnedEntry,
  inDrop: readonly ProblemId[],
  inClass: readonly ProblemId[],
): Evidence {
  const [usual, rival] = inDrop.length > 0 ? inDrop : inClass;
  const named = problemNamed(entry.file);
  // Files that are named only after their pupils need not be for one problem.
  return owner.task === "" ? { named, usual: rival ? undefined : usual } : { named: named ?? usual };
}

export function sorted(group: Class, owners: readonly (Owned | undefined)[]): Sorted {
  const owned = group.entries.flatMap((entry, place): OwnedEntry[] => {
    const owner = owners[place];
    return owner ? [{ entry, place, owner }] : [];
  });
  const tasks = [...groupBy(owned, ({ owner }) => owner.task)].map(([task, named]) => ({
    task,
    files: named.length,
    guesses: guessesFor(named),
    choice: correctionsOf(group, "task-problem").findLast((one) => one.task === task)?.choice,
  }));
  const dropOf = ({ entry, owner }: OwnedEntry): string => `${entry.round} ${owner.task}`;
  const byDrop = new Map([...groupBy(owned, dropOf)].map(([key, named]) => [key, guessesFor(named)]));
  const withFiles = tasksWithFiles(owned.map(({ entry }) => entry));

  const workOf = (one: OwnedEntry): Work => {
    const { file, text, fits, marks } = one.entry;
    const named = tasks.find(({ task }) => task === one.owner.task);
    const choice = correctionsOf(group, "file-problem").findLast(({ entry }) => entry === one.place)?.choice;
    const chosen = choice ?? named?.choice ?? group.problem;
    const evidence = evidenceFor(one, byDrop.get(dropOf(one)) ?? [], named?.guesses ?? []);
    const io = ioOf(file, group.io, withFiles);
    const problem =
      chosen === "none" || (!chosen && !fits) ? undefined : (chosen ?? problemOf(fits, evidence));
    const mark = marks.find((each) => !each.problem || (each.problem === problem && each.io === io.kind));
    const isDue = problem ? !mark || !isExplained(mark) : !chosen && !fits;
    const job = isDue ? { file, text, io, problem, evidence, isScored: mark !== undefined } : undefined;
    return { ...one, problem, choice, isLeftOut: chosen === "none", mark, job };
  };
  return { tasks: tasks.sort((a, b) => b.files - a.files), works: owned.map(workOf) };
}

/** What tells a file's problem comes first, since it may change what others are for. Then scores, and last findings. */
export function jobsOf({ works }: Sorted): Job[] {
  const urgency = ({ problem, isScored }: Job): number => (isScored ? 2 : problem ? 1 : 0);
  return works.flatMap(({ job }) => job ?? []).sort((a, b) => urgency(a) - urgency(b));
}

/** For a marker that has compiled `own`, while others are at `begun`. Of the findings it takes its own first. */
export function nextJob(
  jobs: readonly Job[],
  begun: readonly Job[],
  own: ReadonlySet<string>,
): Job | undefined {
  const free = jobs.filter((job) => !begun.some((other) => isSameProgram(job, other)));
  return (free[0]?.isScored && free.find(({ text }) => own.has(text))) || free[0];
}
