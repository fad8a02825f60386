// Which problem each file of a class is for, and what is still to be run. It depends on no order of marking.
import { type ProblemId, problemIds } from "../engine/ids.ts";
import type { Io } from "../toolchain/files.ts";
import { ioOf, tasksWithFiles } from "./contest.ts";
import { problemOf, sureProblem } from "./guess.ts";
import type { Job, Mark } from "./mark.ts";
import type { Choice, Entry, Roll } from "./roll.ts";

/** The files that share a name. */
export interface Namesakes {
  readonly name: string;
  readonly files: number;
  /** What they run as, commonest first. */
  readonly guesses: readonly ProblemId[];
  readonly choice: Choice | undefined;
}

export interface Work {
  readonly entry: Entry;
  /** Nothing if it fits none, or has not been tried. */
  readonly problem: ProblemId | undefined;
  readonly mark: Mark | undefined;
  /** What it still needs. */
  readonly job: Job | undefined;
}

export interface Sorted {
  readonly names: readonly Namesakes[];
  /** In the order of the entries. */
  readonly works: readonly Work[];
}

function namesakes({ entries, choices }: Roll, name: string): Namesakes {
  const named = entries.filter((entry) => entry.name === name);
  const sure = named.map(({ fits }) => sureProblem(fits));
  const votes = sure.some(Boolean) ? sure : named.map(({ fits }) => problemOf(fits));
  const votesFor = (problem: ProblemId): number => votes.filter((vote) => vote === problem).length;
  return {
    name,
    files: named.length,
    guesses: problemIds.filter(votesFor).sort((a, b) => votesFor(b) - votesFor(a)),
    choice: choices.find((chosen) => chosen.name === name)?.choice,
  };
}

function workOf(entry: Entry, named: Namesakes | undefined, io: Io): Work {
  const { file, text, name, fits, marks } = entry;
  const choice = entry.choice ?? named?.choice;
  const [usual, rival] = named?.guesses ?? [];
  // Files that are named only after their pupils need not be for one problem.
  const likely = name === "" && rival ? undefined : usual;
  if (!choice && !fits)
    return { entry, problem: undefined, mark: undefined, job: { file, text, io, likely } };
  const problem = choice === "none" ? undefined : (choice ?? problemOf(fits, likely));
  const mark = marks.find(
    ({ judgement }) =>
      judgement.stage === "refused" ||
      (judgement.problem === problem && (judgement.io?.kind ?? "either") === io.kind),
  );
  const isDue = problem && (!mark || mark.judgement.stage === "scored");
  return { entry, problem, mark, job: isDue ? { file, text, io, problem } : undefined };
}

export function sorted(roll: Roll): Sorted {
  const names = new Map<string, Namesakes>();
  for (const { name } of roll.entries) if (!names.has(name)) names.set(name, namesakes(roll, name));
  const withFiles = tasksWithFiles(roll.entries);
  return {
    names: [...names.values()].sort((a, b) => b.files - a.files),
    works: roll.entries.map((entry) =>
      workOf(entry, names.get(entry.name), ioOf(entry.file, roll.io, withFiles)),
    ),
  };
}

/** Those that tell a file's problem come first, since they may change what the others are for. */
export function jobsOf({ works }: Sorted): Job[] {
  const jobs = works.flatMap(({ job }) => job ?? []);
  return [...jobs.filter(({ problem }) => !problem), ...jobs.filter(({ problem }) => problem)];
}
