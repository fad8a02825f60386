// Whose each file is, told from the class's own structure. A task's name goes with one problem, and recurs from pupil
// to pupil. A folder with several programs for one problem is a "home" of pupils, and any other is a pupil's own.
import type { ProblemId } from "../engine/ids.ts";
import { groupBy } from "./grouping.ts";
import {
  bare,
  isClassName,
  isLikeName,
  isTestData,
  partsOf,
  tokensOf,
  unfiled,
  withoutCopySuffix,
  withoutName,
  withoutToken,
} from "./path-words.ts";
import { namesIn } from "./roster.ts";

export interface Listed {
  readonly file: string;
  /** A program, or what is left of one, such as its .exe. Any other file shows only that its folder is there. */
  readonly isWork: boolean;
  /** If that is known without knowing whose it is. */
  readonly problem?: ProblemId | undefined;
}

export interface Owner {
  readonly pupil: string;
  /** What the pupil called it, such as "zu". Empty if the file is named only after its pupil. */
  readonly task: string;
  /** With "nameless" the path names nobody, and `pupil` is only the file's name. */
  readonly doubt?: "nameless" | "ambiguous" | undefined;
}

/** A file, seen from one of the folders that it is in. */
interface Path {
  readonly listed: Listed;
  /** The folders from there down, and last the file without its ending. */
  readonly parts: readonly string[];
  /** What the folders that have been passed say of its task. */
  readonly task: string;
}

/** The files in each folder of one home, by the folder's bare name. */
type Folders = ReadonlyMap<string, readonly Path[]>;

/** Few pupils, and none, have this many differently named programs for one problem. */
const crowds = { likely: 3, certain: 5 };

const isWork = ({ listed }: Path): boolean => listed.isWork;
const firstName = ({ parts }: Path): string => bare(parts[0] ?? "");
const hasName = (path: Path): boolean => tokensOf(firstName(path)).some(isLikeName);
const taskIn = (part = ""): string => unfiled(part).toLowerCase();
const entered = (path: Path, task = path.task): Path => ({ ...path, parts: path.parts.slice(1), task });

/** Past the folders whose names are nobody's, such as 作业 or 过河卒. */
function settled(path: Path): Path {
  const isPassed = path.parts.length > 1 && firstName(path) === "";
  return isPassed ? settled(entered(path, taskIn(path.parts[0]) || path.task)) : path;
}

/** Whether two in three of those whose problem is known are for the same one. Nothing if too few are known. */
function goWithOneProblem(paths: readonly Path[]): boolean | undefined {
  const known = paths.flatMap(({ listed }) => listed.problem ?? []);
  const most = Math.max(...[...groupBy(known, (problem) => problem).values()].map(({ length }) => length));
  return known.length < 2 ? undefined : 3 * most >= 2 * known.length;
}

/** The most different names that programs for one problem have. */
function mostRivals(paths: readonly Path[]): number {
  const byProblem = groupBy(paths, ({ listed }) => listed.problem);
  return Math.max(0, ...[...byProblem.values()].map((rivals) => new Set(rivals.map(firstName)).size));
}

/** Whether, here or further down, programs that are known to be for one problem have this many different names. */
function haveCrowd(paths: readonly Path[], crowd: number): boolean {
  const known = paths.filter(({ listed, parts }) => listed.problem && parts.length > 0);
  const below = (own: readonly Path[]): boolean =>
    haveCrowd(
      own.map((path) => settled(entered(path))),
      crowd,
    );
  return mostRivals(known) >= crowd || [...groupBy(known, firstName).values()].some(below);
}

/** Whether two of the names have the same path below them, as in BJ-01/zu/zu.cpp and BJ-02/zu/zu.cpp. */
function repeatBelow(paths: readonly Path[]): boolean {
  const byRest = groupBy(paths, ({ parts }) => parts.slice(1).join("/").toLowerCase());
  return [...byRest].some(
    ([rest, same]) => !["", "main"].includes(rest) && new Set(same.map(firstName)).size > 1,
  );
}

/** Reads one drop after another, each with what the earlier ones have shown. */
export class Owners {
  readonly #pupils: Set<string>;
  readonly #tasks = new Set<string>();
  /** The pupils in each home, by its name. The top of a drop is "". */
  readonly #homes = new Map<string, Set<string>>();
  #found = new Map<Listed, Owner & { readonly home: string }>();

  /** `pupils` are known beforehand. */
  constructor(pupils: Iterable<string> = []) {
    this.#pupils = new Set(pupils);
  }

  /** One for each file. Nothing for test data, and for what lies in nobody's folder. */
  of(drop: readonly Listed[]): (Owner | undefined)[] {
    const paths = drop.map((listed): Path => {
      const { folders, stem } = partsOf(listed.file);
      return { listed, parts: [...folders, stem], task: "" };
    });
    this.#found = new Map();
    this.#readHome("", paths);
    this.#tellNamesakesApart();
    for (const { pupil, task, doubt } of this.#found.values()) {
      if (!doubt) this.#pupils.add(pupil);
      if (!doubt && task) this.#tasks.add(task);
    }
    return drop.map((listed) => this.#found.get(listed));
  }

  #readHome(home: string, all: readonly Path[]): void {
    const paths = all.map(settled);
    const isData = (path: Path): boolean => path.parts.length > 1 && isTestData(firstName(path));
    const kept = paths.filter(isWork).every(isData) ? paths : paths.filter((path) => !isData(path));
    const folders = groupBy(
      kept.filter(({ parts }) => parts.length > 1),
      firstName,
    );
    const working = new Map([...folders].filter(([, own]) => own.some(isWork)));
    const homes = this.#homesAmong(working, new Set(kept.filter(isWork).map(firstName)));
    for (const [name, own] of folders) {
      if (homes.includes(name)) {
        this.#readHome(
          name,
          own.map((path) => entered(path, working.size > 1 ? taskIn(name) : path.task)),
        );
      } else if (homes.length < working.size) {
        const doubt = working.size === 1 && this.#couldBeHome(name, own) ? "ambiguous" : undefined;
        for (const path of own) this.#found.set(path.listed, { ...this.#byFolder(name, path), doubt, home });
      }
    }
    const loose = kept.filter((path) => path.parts.length === 1 && isWork(path));
    for (const [listed, owner] of this.#byStems(loose)) this.#found.set(listed, { ...owner, home });
  }

  /** The programs in a folder that have a name of their own below it, seen from there. */
  #namedIn(folder: string, paths: readonly Path[]): Path[] {
    const inside = paths.filter(isWork).map((path) => settled(entered(path)));
    return inside.filter(
      (path) => ![folder, ""].includes(firstName(path)) && !this.#tasks.has(taskIn(path.parts[0])),
    );
  }

  /** Folders side by side are mostly of one sort, so each follows the most of them unless it is plainly otherwise. */
  #homesAmong(folders: Folders, neighbours: ReadonlySet<string>): string[] {
    const insides = new Map([...folders].map(([name, own]) => [name, this.#namedIn(name, own)]));
    const namesakes = groupBy([...insides.values()].flat(), firstName);
    const isTask = (path: Path): boolean => {
      const name = firstName(path);
      const holders = [...insides.values()].filter((inside) => inside.some((one) => firstName(one) === name));
      const isCommon = holders.every((inside) => holders.length >= new Set(inside.map(firstName)).size);
      return holders.length > 1 && (goWithOneProblem(namesakes.get(name) ?? []) ?? isCommon);
    };
    const looksLikeHome = ([name, inside]: [string, Path[]]): boolean => {
      const own = inside.filter((path) => !isTask(path));
      const hasNames = own.length > 0 && own.every(hasName);
      if (repeatBelow(own) || haveCrowd(own, crowds.likely)) return true;
      return isLikeName(name) === hasNames ? mostRivals(own) > 1 : hasNames;
    };
    const isUsual = 2 * [...insides].filter(looksLikeHome).length > insides.size;
    const isHome = ([name, inside]: [string, Path[]]): boolean => {
      if (this.#pupils.has(name)) return false;
      const holdsPupil = inside.some(({ parts }) => namesIn(parts.map(bare), [...this.#pupils]).length > 0);
      const isPlain = this.#homes.has(name) || this.#tasks.has(taskIn(name)) || isClassName(name);
      // The pupils of 数塔/ have come up a level, since that name is known, and those of 高精度/ have not.
      const holdsNeighbours = new Set(inside.map(firstName).filter((own) => neighbours.has(own))).size > 1;
      return (
        isUsual ||
        holdsPupil ||
        holdsNeighbours ||
        (isPlain && inside.length > 0) ||
        haveCrowd(inside, crowds.certain)
      );
    };
    return [...insides].filter(isHome).map(([name]) => name);
  }

  /** A folder by itself, with a name inside it that could as well be the pupil's. */
  #couldBeHome(folder: string, paths: readonly Path[]): boolean {
    const names = this.#namedIn(folder, paths).flatMap(({ parts }) => parts.map(bare).flatMap(tokensOf));
    return !this.#pupils.has(folder) && names.some((name) => isLikeName(name) && !this.#tasks.has(name));
  }

  #byFolder(pupil: string, path: Path): Owner {
    const own = path.parts.map((part) => taskIn(withoutName(withoutCopySuffix(part), pupil))).find(Boolean);
    // In 数塔/张三/main.cpp the first folder says more than the file does.
    return { pupil, task: (/^(main|未命名\d*)?$/.test(own ?? "") && path.task) || own || "" };
  }

  /** The tokens in the files' names that are tasks, the surest first. */
  #tasksAmong(paths: readonly Path[]): string[] {
    const tokens = paths.flatMap((path) => tokensOf(firstName(path)).map((token) => ({ token, path })));
    const tasks = [...groupBy(tokens, ({ token }) => token)].flatMap(([token, uses]) => {
      if (this.#pupils.has(token)) return [];
      if (this.#tasks.has(taskIn(token))) return { token, weight: paths.length + uses.length };
      const names = [...new Set(uses.map(({ path }) => firstName(path)))];
      const isCommon = names.length >= (isLikeName(token) ? 3 : 2);
      // 张三 in 张三.cpp is a pupil, and so is 09 if it never comes without 张三.
      const isPupil = (other: string): boolean =>
        isLikeName(other) &&
        (other === token ? names.includes(token) : names.every((name) => name.includes(other)));
      const isTask = isCommon && goWithOneProblem(uses.map(({ path }) => path)) !== false;
      return isTask && !tokensOf(names[0] ?? "").some(isPupil) ? { token, weight: uses.length } : [];
    });
    return tasks.sort((a, b) => b.weight - a.weight).map(({ token }) => token);
  }

  /** Files that are named after their pupils, perhaps with the task: 张三_tri.cpp. */
  #byStems(paths: readonly Path[]): Map<Listed, Owner> {
    const tasks = this.#tasksAmong(paths);
    const withoutTasks = (name: string): string => {
      const task = tasks.find((token) => tokensOf(name).includes(token));
      const left = task ? withoutToken(name, task) : name;
      // 学生1 and 学生2 are not pupils 1 and 2 at a task 学生.
      return /\p{L}|\d{3}/u.test(left) ? left : name;
    };
    const stems = paths.map((path) => withoutTasks(firstName(path)));
    const plain = [...this.#pupils, ...stems.filter(isLikeName)];
    const owners = paths.map((path, place): [Listed, Owner] => {
      const [stem = "", name = ""] = [path.parts[0], stems[place]];
      if (name === "" || this.#tasks.has(taskIn(name)))
        return [path.listed, { pupil: stem, task: taskIn(stem), doubt: "nameless" }];
      const [known, rival] = plain.includes(name) ? [name] : new Set(namesIn([name], plain));
      const isNumbered = (other: string): boolean => /^\d+$/.test(withoutToken(other, `${known}`));
      // 张伟2 may be 张伟's second try, or a second 张伟. 01张伟 is 张伟, unless there is a 07张伟 too.
      const mayBeNamesake =
        isNumbered(name) &&
        (name.startsWith(`${known}`) ||
          stems.some((other) => other !== name && other.includes(`${known}`) && isNumbered(other)));
      const pupil = known && !rival && !mayBeNamesake ? known : name;
      const task = taskIn(withoutName(withoutCopySuffix(stem), isNumbered(name) ? name : pupil)) || path.task;
      return [path.listed, { pupil, task, doubt: known && pupil !== known ? "ambiguous" : undefined }];
    });
    return new Map(owners);
  }

  /** Two homes that share few pupils are two classes, and a name in both may be two children. */
  #tellNamesakesApart(): void {
    for (const [home, owned] of groupBy([...this.#found], ([, owner]) => owner.home)) {
      const pupils = new Set(owned.map(([, { pupil }]) => pupil));
      const namesakes = [...this.#homes].flatMap(([other, others]) => {
        const shared = [...pupils].filter((pupil) => others.has(pupil));
        const areClasses = isClassName(home) && isClassName(other);
        const areApart = areClasses || 2 * shared.length < Math.min(pupils.size, others.size);
        return home && other && other !== home && areApart ? shared : [];
      });
      for (const [listed, owner] of owned.filter(([, { pupil }]) => namesakes.includes(pupil)))
        this.#found.set(listed, { ...owner, pupil: `${home}/${owner.pupil}`, doubt: "ambiguous" });
      const own = [...pupils].filter((pupil) => !namesakes.includes(pupil));
      this.#homes.set(home, new Set([...(this.#homes.get(home) ?? []), ...own]));
    }
  }
}
