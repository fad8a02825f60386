// Whose program a file is, and what its pupil called it: source/张三/zu/zu.cpp, 作业/补交/王五.c, 李四_过河卒.cpp.
import { problemIds } from "../engine/ids.ts";
import { problemWords } from "../problems/words.ts";

export interface Owner {
  readonly pupil: string;
  /** What files for one problem tend to share, such as "zu". Empty if the file is named only after its pupil. */
  readonly name: string;
  /** The path names nobody, so `pupil` is only the file's name. */
  readonly isNameless?: true;
}

/** Chinese words are found anywhere, and Latin ones only set apart: Alice Knight keeps her name. */
const anyOf = (chinese: string, latin: string): RegExp =>
  new RegExp(`${chinese}|(?<=^|[_-]|\\p{sc=Han} ?)(?:${latin})(?=$|[_-]| ?\\p{sc=Han})`, "giu");

const taskWords = anyOf(
  `${problemIds.map((id) => problemWords[id].zh.name).join("|")}|第.题|未命名\\d*`,
  `(?:${problemIds.join("|")}|zu|guohezu|knight|main|test|untitled)\\d?(?: ?\\(\\d+\\))?|p\\d{4}|t\\d`,
);
const lateWords = anyOf("[补迟重]交|订正", "late|resubmitted");
const folderWords = anyOf(
  "的?(?:作业|代码|程序)|递推|练习|数据|备份|新建文件夹|第.[周次]|(?:星期|^周)[一二三四五六日末]$",
  "source|src|data|homework|backup|(?:week|day) ?\\d+",
);

const surnames =
  "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常";
const person = new RegExp(
  `(?<!\\p{sc=Han})(?!高[一二三])[${surnames}]\\p{sc=Han}{1,2}(?<![班级组队师])(?!\\p{sc=Han})`,
  "u",
);
const isPerson = (part: string): boolean => person.test(part);

const trimmed = (text: string): string => text.replace(/\(\)|（）/g, "").replace(/^[\s_+-]+|[\s_+-]+$/g, "");
const withoutFiling = (part: string): string => trimmed(part.replace(lateWords, "").replace(folderWords, ""));
const taskIn = (part = ""): string => part.match(taskWords)?.[0].toLowerCase() ?? "";

/** What is left of a name without the words that name nobody. */
function bare(part: string): string {
  const left = withoutFiling(part.replace(taskWords, ""));
  return left === trimmed(part) ? part : left;
}

export const isLate = (file: string): boolean => file.search(lateWords) >= 0;

interface Path {
  /** Bare, and with 张三/张三 as one. */
  readonly folders: readonly string[];
  readonly parent: string | undefined;
  readonly stem: string;
}

function pathOf(file: string): Path {
  const parts = file.split("/");
  const stem = `${parts.pop()}`.replace(/\.\w+(\.txt)?$/i, "");
  const folders = parts.map(bare).filter((folder, index, all) => folder && folder !== all[index - 1]);
  return { folders, parent: parts.at(-1), stem };
}

/** Contest software gives each problem a folder of the file's name. */
function withoutProblemFolder(folders: readonly string[], stem: string): readonly string[] {
  return folders.length > 1 && folders.at(-1)?.toLowerCase() === stem.toLowerCase()
    ? folders.slice(0, -1)
    : folders;
}

/** Names the files that were handed in together. */
export class Register {
  readonly #known: readonly Owner[];
  readonly #paths: readonly Path[];
  /** The folders that hold them all, and so name nobody. */
  readonly #root: readonly string[];

  /** `known` are the owners of the files that the class has already. */
  constructor(programs: readonly string[], known: readonly Owner[] = []) {
    this.#known = known;
    this.#paths = programs.map(pathOf);
    const homes = this.#paths.map(({ folders, stem }) => withoutProblemFolder(folders, stem));
    const [first = []] = homes;
    const parting = first.findIndex((folder, depth) => homes.some((home) => home[depth] !== folder));
    const isOneFolder = parting < 0 && homes.every((home) => home.length === first.length);
    const isOnePupil = isOneFolder && this.#isPupil(first.at(-1) ?? "");
    this.#root = first.slice(0, isOnePupil ? -1 : parting < 0 ? undefined : parting);
  }

  ownerOf(file: string): Owner {
    const path = pathOf(file);
    const { parent, stem } = path;
    const parts = this.#namingParts(path);
    const last = parts.at(-1) ?? "";
    const called = last === bare(stem) ? taskIn(stem) : withoutFiling(stem.replace(last, "")).toLowerCase();
    const name = [...new Set([taskIn(parent), called])].filter(Boolean).join("/");
    if (last) return { pupil: this.#pupilAt(parts), name };
    // A pupil may be called T1, or Knight.
    if (parent && taskIn(parent) && taskIn(parent) !== called) return { pupil: parent, name: called };
    return { pupil: stem, name, isNameless: true };
  }

  /** For a file that is no program, or an empty folder: the pupil in whose folder it lies, if it is beside the others'. */
  holderOf(file: string): string | undefined {
    const depths = this.#paths.flatMap((path) =>
      this.#isNamedByStem(path) ? [] : this.#namingParts(path).length,
    );
    const parts = this.#belowRoot(pathOf(file)).slice(0, Math.min(...depths));
    return parts.length === Math.min(...depths) ? this.#pupilAt(parts) : undefined;
  }

  /** Whether the one folder that holds every program is one pupil's, and not the class's. */
  #isPupil(folder: string): boolean {
    const stems = this.#paths.map(({ stem }) => stem);
    const isTask = (stem: string): boolean =>
      !bare(stem) || this.#known.some(({ name }) => name === stem.toLowerCase());
    if (this.#known.some(({ pupil }) => pupil === folder)) return true;
    if (stems.some((stem) => isPerson(bare(stem)))) return false;
    return (
      stems.length === 1 || stems.every(isTask) || (isPerson(folder) && stems.length <= problemIds.length)
    );
  }

  #belowRoot({ folders }: Path): readonly string[] {
    const parting = this.#root.findIndex((folder, depth) => folders[depth] !== folder);
    return folders.slice(parting < 0 ? this.#root.length : parting);
  }

  #isNamedByStem(path: Path): boolean {
    const folders = this.#belowRoot(path);
    const isBeside = (other: Path): boolean => `${other.folders}` === `${path.folders}`;
    const hasPersons = this.#paths.some((other) => isBeside(other) && isPerson(bare(other.stem)));
    return folders.length === 0 || (hasPersons && !folders.some(isPerson));
  }

  #namingParts(path: Path): readonly string[] {
    const folders = this.#belowRoot(path);
    if (this.#isNamedByStem(path)) return [...folders, bare(path.stem)];
    const depth = folders.map(isPerson).lastIndexOf(true) + 1;
    return depth > 0 ? folders.slice(0, depth) : withoutProblemFolder(folders, path.stem);
  }

  /** 一班/张三 is still that pupil when their folder comes by itself. */
  #pupilAt(parts: readonly string[]): string {
    const whole = `/${[...this.#root, ...parts].join("/")}`;
    const own = parts.join("/");
    return this.#known.find(({ pupil }) => pupil.endsWith(own) && whole.endsWith(`/${pupil}`))?.pupil ?? own;
  }
}
