// The words in a file's path that name nobody: problems, homework, late work, scratch files and copies.
import { type ProblemId, problemIds } from "../engine/ids.ts";
import { problemWords } from "../problems/words.ts";

/** Chinese words are found anywhere, and Latin ones only set apart: Alice Knight keeps her name. */
const anyOf = (chinese: string, latin: string): RegExp =>
  new RegExp(`${chinese}|(?<=^|[_-]|\\p{sc=Han} ?)(?:${latin})(?=$|[_-]| ?\\p{sc=Han})`, "giu");

/** Beside its id and its name: what else pupils call it, and its numbers on judges. */
const aliases: Readonly<Record<ProblemId, readonly [chinese: string, latin: string, numbers: string]>> = {
  pawn: ["", "zu|guohezu|ghz", "1002|1314|1921"],
  pawn15: ["马拦", "", "1121"],
  peanuts: ["花生", "peanut", "1284"],
  toll: ["通行费", "", "1287"],
  triangle: ["数字金字塔|三角形|数塔", "", "1216|1258"],
  stairs: ["[爬上走]?楼梯", "stair", "1255"],
  grid: ["网格", "", ""],
};

/** A bare number counts only beside Chinese, since it may be a pupil's own. The longest name is tried first. */
const problemNames = problemIds
  .map((id) => {
    const [chinese, latin, numbers] = aliases[id];
    const { name } = problemWords[id].zh;
    const numbered = numbers && `(?<=\\p{sc=Han}[ _-]?)(?:${numbers})(?!\\d)`;
    const latins = [id, latin, numbers && `[pt](?:${numbers})`].filter(Boolean).join("|");
    return {
      id,
      name,
      pattern: anyOf([name, chinese, numbered].filter(Boolean).join("|"), `(?:${latins})\\d?`),
    };
  })
  .sort((a, b) => b.name.length - a.name.length);

const taskWords = anyOf("第.题", "knight|main|p\\d{4}|t\\d");
const scratchWords = anyOf("未命名\\d*|草稿|暴力|测试|标程", "(?:baoli|brute|test|te?mp|untitled|std)\\d*");
const lateWords = anyOf("[补迟重]交的?|订正", "late|resubmitted");
const filingWords = anyOf(
  "的?(?:作业|代码|程序)|递推|练习|备份|新建文件夹|最终版?|第.[周次]|(?:星期|^周)[一二三四五六日末]$",
  "source|src|homework\\d*|backup|final|(?:week|day) ?\\d+",
);
/** As Windows, macOS and browsers name a second file. */
const copySuffix = /(?:\s*[(（]\d+[)）]|(?:\s*-\s*|\s+|的)(?:副本|copy)(?: \d+)?)+$/i;

export const withoutCopySuffix = (name: string): string => name.replace(copySuffix, "") || name;

const trimmed = (text: string): string =>
  text.replace(/\(\)|（）/g, "").replace(/^[\s_+.-]+|[\s_+.-]+$/g, "");
const without = (part: string, patterns: readonly RegExp[]): string =>
  trimmed(patterns.reduce((left, pattern) => left.replace(pattern, ""), withoutCopySuffix(part)));

/** What is left of a folder's or a file's name without the words that say only where it is filed. */
export const unfiled = (part: string): string => without(part, [lateWords, filingWords]);

/** What is left of it that could name a pupil. */
export function bare(part: string): string {
  return without(unfiled(part), [...problemNames.map(({ pattern }) => pattern), taskWords, scratchWords]);
}

export interface Parts {
  readonly folders: readonly string[];
  /** The file's name without its ending. Empty for a folder. */
  readonly stem: string;
}

export function partsOf(file: string): Parts {
  const folders = file.normalize("NFC").split("/");
  return { stem: `${folders.pop()}`.replace(/(\.(c|cc|cpp|cxx))?\.\w+$/i, ""), folders };
}

/** The problem that the file's own name speaks of or, failing that, its folder's. */
export function problemNamed(file: string): ProblemId | undefined {
  const { folders, stem } = partsOf(file);
  const named = (part = ""): ProblemId | undefined =>
    problemNames.find(({ pattern }) => unfiled(part).search(pattern) >= 0)?.id;
  return named(stem) ?? named(folders.at(-1));
}

export const isLate = (file: string): boolean =>
  file.split(/[/.]/).some((part) => part.search(lateWords) >= 0);
export const isScratch = (file: string): boolean => unfiled(partsOf(file).stem).search(scratchWords) >= 0;
/** Contest software keeps the tests, and the coach's own programs, in such a folder. */
export const isTestData = (folder: string): boolean => /^(data|(测试)?数据)$/i.test(folder);
export const isClassName = (folder: string): boolean => /班|年级|小?组$|队$|^class/i.test(folder);
/** An exam number, or two to four Chinese characters, as many a task's name is too. */
export const isLikeName = (part: string): boolean =>
  /^(\p{sc=Han}{2,4}|[A-Z]{2}-[A-Z]?\d+|\d{6,})$/u.test(part) && !isClassName(part);

/** A run of Chinese, or of other letters and digits. An exam number such as GD-J001 is one. */
const anyToken = /\b[A-Z]{2}-[A-Z]?\d+|[\p{sc=Han}·]+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu;

export const tokensOf = (part: string): string[] => part.match(anyToken) ?? [];

/** The name may be spaced otherwise than in the class list: 01张三 for 01 张三. */
export function withoutName(part: string, name: string): string {
  // Pupil 02 is not the end of P1002.
  const cut = (left: string, piece: string): string =>
    /^\d+$/.test(piece) ? withoutToken(left, piece) : left.replace(piece, "");
  return (part.includes(name) ? [name] : tokensOf(name)).reduce(cut, part);
}

export function withoutToken(part: string, token: string): string {
  return trimmed(part.replace(anyToken, (found) => (found === token ? "" : found)));
}
