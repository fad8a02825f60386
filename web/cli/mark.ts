// `guohezu mark FOLDER`: marks every C and C++ file under it.
import { appendFileSync, openAsBlob, writeFileSync } from "node:fs";
import { lstat, readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import type { Engine } from "../engine/engine.ts";
import { type Class, isGarbled, joined, noClass } from "../marking/class.ts";
import { csvHead, csvMark, csvTable, csvUnmarked, printable } from "../marking/csv.ts";
import {
  type ClassFile,
  ClassRefused,
  emptyFolder,
  type Gathered,
  gather,
  hiddenPart,
  unreadable,
} from "../marking/gather.ts";
import { reportCardsPage } from "../marking/report-cards.ts";
import { readRoster } from "../marking/roster.ts";
import type { Work } from "../marking/sorting.ts";
import type { Table } from "../marking/table.ts";
import { markingWords } from "../marking/words.ts";
import { entriesOfZip, isZip } from "../marking/zip.ts";
import { problemWords } from "../problems/words.ts";
import { bilingual } from "../text/language.ts";
import { judgementJson, prepareCompiler, showProgress } from "./check-source.ts";
import { markAll } from "./markers.ts";
import {
  BadUsage,
  encodingOption,
  language,
  parseOptions,
  print,
  problemOption,
  reasonFor,
  words,
} from "./terminal.ts";

const markWords = bilingual(
  {
    needs: "mark 需要一个文件夹，或者一个 zip。",
    notJson: "以 .html 结尾的文件写的是成绩条，不能和 --json 一起用。",
    marking: (done: number, total: number) => `一共 ${total} 份，算好了 ${done} 份的分数……`,
    explaining: (done: number, total: number) => `分数都算好了。正在找错：${done} / ${total}`,
    whose: (files: string) =>
      `看不准是谁的，所以标了“待确认”：${files}。请按学生的名字改名，或者用 --roster 给出名单。`,
    which: (files: string) => `看不准该算哪一份，所以标了“待确认”：${files}。请拿走不算的那些。`,
    noNames: (file: string) => `${file} 里没有名字。名单应该一行写一个人。`,
    unsureNames: "这个 zip 没有说明名字的编码，这里按 UTF-8 读。如果姓名是乱码，请加上 --encoding gbk。",
    takenFor: (name: string, problems: string[]) => `${name || "用姓名命名的文件"}：${problems.join("、")}`,
    replaced: "这位同学的这道题算的是另一份",
    skipped: (file: string, reason: string) => `跳过了 ${file}：${reason}`,
  },
  {
    needs: "mark needs one folder, or one zip.",
    notJson: "A file whose name ends in .html gets the pupils' report cards, which do not go with --json.",
    marking: (done, total) => `${done} of ${total} scored…`,
    explaining: (done, total) => `All are scored. Looking for faults: ${done} of ${total}`,
    whose: (files) =>
      `Whose these are is to be confirmed: ${files}. Name them after their pupil, or give --roster.`,
    which: (files) => `Which of these counts is to be confirmed: ${files}. Take the others away.`,
    noNames: (file) => `${file} has no names. A class list has one pupil a line.`,
    unsureNames:
      "The zip does not say how its names were saved, and they were read as UTF-8. If they are garbled, add --encoding gbk.",
    takenFor: (name, problems) => `${name || "Files named after pupils"}: ${problems.join(", ")}`,
    replaced: "another of its pupil's files counts",
    skipped: (file, reason) => `Skipped ${file}: ${reason}`,
  },
)[language];

/** A link to a file is read. A link to a folder is not followed, since it may lead back here. */
async function* entriesAt(root: string, file: string): AsyncGenerator<ClassFile> {
  const path = join(root, file);
  try {
    if (!hiddenPart(file) && (await lstat(path)).isDirectory()) {
      const names = await readdir(path);
      if (names.length === 0) yield emptyFolder(file);
      for (const name of names) yield* entriesAt(root, `${file}/${name}`);
    } else {
      const found = await stat(path);
      const { size, mtimeMs: modified } = found;
      yield found.isFile() ? { file, size, modified, read: () => readFile(path) } : unreadable(file);
    }
  } catch {
    yield unreadable(file);
  }
}

async function* entriesOf(root: string, encoding: string | undefined): AsyncGenerator<ClassFile> {
  if ((await stat(root)).isDirectory()) for (const name of await readdir(root)) yield* entriesAt(root, name);
  else if (isZip(root)) yield* entriesOfZip(await openAsBlob(root), { encoding });
  else throw new BadUsage(`${markWords.needs} ${words.seeHelp}`);
}

async function gatherFrom(root: string, encoding: string | undefined): Promise<Gathered> {
  const { refusals, reasons, noPrograms } = markingWords[language];
  const gathered = await gather(entriesOf(root, encoding), encoding).catch((error: unknown) => {
    if (error instanceof BadUsage) throw error;
    throw new BadUsage(
      error instanceof ClassRefused ? refusals[error.cause] : words.cannotRead(root, reasonFor(error)),
    );
  });
  for (const { file, reason } of gathered.skipped.filter((one) => one.reason !== "empty"))
    console.error(markWords.skipped(printable(file), reasons[reason]));
  if (gathered.submissions.length === 0) throw new BadUsage(noPrograms);
  for (const { file } of gathered.submissions.filter(isGarbled))
    console.error(words.garbled(printable(file), encoding));
  if (gathered.areNamesUnsure) console.error(markWords.unsureNames);
  return gathered;
}

async function rosterIn(file: string, encoding: string | undefined): Promise<string[]> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new BadUsage(words.cannotRead(file, reasonFor(error)));
  });
  const text = legacyHookDecode(bytes, encoding);
  if (text.includes("\ufffd")) throw new BadUsage(words.garbled(file, encoding));
  const roster = readRoster(text);
  if (roster.length === 0) throw new BadUsage(markWords.noNames(file));
  return roster;
}

/** Windows PowerShell re-encodes what is redirected with `>`, so the command can write the file itself. */
function writerTo(file: string): (text: string) => void {
  const attempt = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      throw new BadUsage(words.cannotWrite(file, reasonFor(error)));
    }
  };
  attempt(() => writeFileSync(file, ""));
  return (text) => attempt(() => appendFileSync(file, text));
}

/** How the marks are written. `row` is for each file as it is marked, in order, so that Ctrl+C loses none before it. */
interface Form {
  readonly head?: string;
  row?(work: Work, all: readonly Work[]): string;
  end(table: Table): string;
}

const json: Form = {
  head: "[\n",
  row(work, all) {
    const { entry, owner, problem = null, mark } = work;
    const [{ file }, pupil] = [entry, owner.doubt === "unlisted" ? null : owner.pupil];
    const judged =
      problem && mark ? (mark.judgement ? judgementJson(mark.judgement) : { score: mark.score }) : {};
    return JSON.stringify({ file, pupil, ...judged, problem }) + (work === all.at(-1) ? "\n" : ",\n");
  },
  end: () => "]\n",
};

const list: Form = {
  head: csvHead(language),
  row({ entry: { file }, owner, mark }, all) {
    const { pupil, task, doubt } = owner;
    const isOnly = all.every((other) => other.owner === owner || other.owner.pupil !== pupil);
    const label = isOnly ? pupil : task ? `${pupil}/${basename(file)}` : file;
    const isDoubtful = doubt === "unlisted" || doubt === "ambiguous";
    return mark
      ? csvMark(isDoubtful ? markingWords[language].perhaps(label) : label, file, mark, language)
      : "";
  },
  end: ({ rows, unclaimed }) => [...rows, ...unclaimed].map((row) => csvUnmarked(row, language)).join(""),
};

const table: Form = { end: (whole) => csvTable(whole, language) };
const cards: Form = { end: (whole) => reportCardsPage(whole, language) };

/** What the table has no room for: how the files were sorted, and those that do not count. */
function explainTable({ tasks, rows, unclaimed, replaced }: Table): void {
  const say = (text: string): void => console.error(printable(text));
  for (const { task, guesses } of tasks.filter(({ guesses }) => guesses.length > 0))
    say(
      markWords.takenFor(
        task,
        guesses.map((id) => problemWords[id][language].name),
      ),
    );
  for (const { entry } of rows.flatMap(({ unfit }) => unfit))
    say(markWords.skipped(entry.file, markingWords[language].unfit));
  for (const { entry } of replaced) say(markWords.skipped(entry.file, markWords.replaced));
  const filesOf = (works: readonly (Work | undefined)[]): string =>
    works.map((work) => work?.entry.file).join(", ");
  for (const { works } of unclaimed.filter(({ works: own }) => own.length > 0))
    say(markWords.whose(filesOf(works)));
  for (const { work, rivals } of rows.flatMap(({ cells }) => cells))
    if (rivals.length > 0) say(markWords.which(filesOf([work, ...rivals])));
}

export async function mark(_engine: Engine, args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    json: { type: "boolean" },
    output: { type: "string" },
    problem: { type: "string" },
    io: { type: "string" },
    roster: { type: "string" },
    encoding: { type: "string" },
  });
  const [root, ...extra] = positionals;
  if (!root || extra.length > 0) throw new BadUsage(`${markWords.needs} ${words.seeHelp}`);
  const choice = values.problem === "any" ? undefined : problemOption(values.problem, "any");
  const io = (["files", "standard"] as const).find((each) => each === values.io);
  if (values.io !== io) throw new BadUsage(words.badOption("--io", `${values.io}`, "files | standard"));
  const isCards = /\.html?$/i.test(values.output ?? "");
  if (isCards && values.json) throw new BadUsage(markWords.notJson);
  const form = values.json ? json : isCards ? cards : choice ? list : table;
  const encoding = encodingOption(values.encoding);
  const roster = values.roster === undefined ? [] : await rosterIn(values.roster, encoding);
  const group: Class = joined({ ...noClass, roster, io, problem: choice }, await gatherFrom(root, encoding));
  await prepareCompiler();
  const write = values.output === undefined ? print : writerTo(values.output);

  showProgress("");
  write(form.head ?? "");
  let written = 0;
  const whole = await markAll(group, ({ works }) => {
    const waiting = works.filter(({ job }) => job).length;
    showProgress("");
    // Unless the problem is given, any file's may yet change.
    const isSettled = (work: Work | undefined): work is Work =>
      !!work && !work.job && (!!choice || waiting === 0);
    for (let work = works[written]; isSettled(work); work = works[++written])
      write(form.row?.(work, works) ?? "");
    const scored = works.filter(({ job }) => !job || job.isScored).length;
    if (scored < works.length) showProgress(markWords.marking(scored, works.length));
    else if (waiting > 0) showProgress(markWords.explaining(works.length - waiting, works.length));
  });
  for (const { file, reason } of whole.others.filter((one) => one.reason === "test-data"))
    console.error(markWords.skipped(printable(file), markingWords[language].reasons[reason]));
  if (!form.row) explainTable(whole);
  write(form.end(whole));
  return 0;
}
