// `guohezu mark FOLDER`: marks every C and C++ file under it.
import { appendFileSync, openAsBlob, writeFileSync } from "node:fs";
import { lstat, readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Engine } from "../engine/engine.ts";
import { csvAbsent, csvHead, csvMark, csvSkipped, csvTable, printable } from "../marking/csv.ts";
import {
  type ClassFile,
  ClassRefused,
  emptyFolder,
  type Gathered,
  gather,
  hiddenPart,
  unreadable,
} from "../marking/gather.ts";
import { isGarbled, joined, noRoll, type Roll } from "../marking/roll.ts";
import { slipsPage } from "../marking/slips.ts";
import type { Work } from "../marking/sorting.ts";
import { type Table, tableOf } from "../marking/table.ts";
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
    marking: (done: number, total: number) => `一共 ${total} 份，批改了 ${done} 份……`,
    unsureNames: "这个 zip 没有说明名字的编码，这里按 UTF-8 读。如果姓名是乱码，请加上 --encoding gbk。",
    takenFor: (name: string, problems: string[]) => `${name || "用姓名命名的文件"}：${problems.join("、")}`,
    replaced: "这位同学有更新的一份",
    skipped: (file: string, reason: string) => `跳过了 ${file}：${reason}`,
  },
  {
    needs: "mark needs one folder, or one zip.",
    notJson: "A file whose name ends in .html gets the pupils' slips, which do not go with --json.",
    marking: (done, total) => `${done} of ${total} marked…`,
    unsureNames:
      "The zip does not say how its names were saved, and they were read as UTF-8. If they are garbled, add --encoding gbk.",
    takenFor: (name, problems) => `${name || "Files named after pupils"}: ${problems.join(", ")}`,
    replaced: "its pupil has a newer one",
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
  const gathered = await gather(entriesOf(root, encoding), { encoding }).catch((error: unknown) => {
    if (error instanceof BadUsage) throw error;
    throw new BadUsage(
      error instanceof ClassRefused ? refusals[error.cause] : words.cannotRead(root, reasonFor(error)),
    );
  });
  for (const { file, reason } of gathered.skipped)
    console.error(markWords.skipped(printable(file), reasons[reason]));
  if (gathered.submissions.length === 0) throw new BadUsage(noPrograms);
  for (const { file } of gathered.submissions.filter(isGarbled))
    console.error(words.garbled(printable(file), encoding));
  if (gathered.areNamesUnsure) console.error(markWords.unsureNames);
  return gathered;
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
    const {
      entry: { file, pupil },
      problem = null,
      mark,
    } = work;
    const judged = problem && mark ? judgementJson(mark.judgement) : {};
    return JSON.stringify({ file, pupil, ...judged, problem }) + (work === all.at(-1) ? "\n" : ",\n");
  },
  end: () => "]\n",
};

const list: Form = {
  head: csvHead(language),
  row({ entry, mark }, all) {
    const { file, name, pupil } = entry;
    const isOnly = all.every((other) => other.entry === entry || other.entry.pupil !== pupil);
    const label = isOnly ? pupil : name ? `${pupil}/${basename(file)}` : file;
    return mark ? csvMark({ file, pupil: label }, mark, language) : "";
  },
  end: ({ rows }) =>
    csvSkipped(
      rows.flatMap(({ skipped }) => skipped),
      language,
    ) + csvAbsent(rows, language),
};

const table: Form = { end: (whole) => csvTable(whole, language) };
const slips: Form = { end: (whole) => slipsPage(whole, language) };

/** What the table has no room for: how the files were sorted, and those that do not count. */
function explainTable({ names, rows, replaced }: Table): void {
  const say = (text: string): void => console.error(printable(text));
  for (const { name, guesses } of names.filter(({ guesses }) => guesses.length > 0))
    say(
      markWords.takenFor(
        name,
        guesses.map((id) => problemWords[id][language].name),
      ),
    );
  for (const { entry } of rows.flatMap(({ unfit }) => unfit))
    say(markWords.skipped(entry.file, markingWords[language].unfit));
  for (const { entry } of replaced) say(markWords.skipped(entry.file, markWords.replaced));
}

export async function mark(_engine: Engine, args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    json: { type: "boolean" },
    output: { type: "string" },
    problem: { type: "string" },
    io: { type: "string" },
    encoding: { type: "string" },
  });
  const [root, ...extra] = positionals;
  if (!root || extra.length > 0) throw new BadUsage(`${markWords.needs} ${words.seeHelp}`);
  const choice = values.problem === "any" ? undefined : problemOption(values.problem, "any");
  const io = (["files", "standard"] as const).find((each) => each === values.io);
  if (values.io !== io) throw new BadUsage(words.badOption("--io", `${values.io}`, "files | standard"));
  const isSlips = /\.html?$/i.test(values.output ?? "");
  if (isSlips && values.json) throw new BadUsage(markWords.notJson);
  const form = values.json ? json : isSlips ? slips : choice ? list : table;
  const handedIn = joined(noRoll, await gatherFrom(root, encodingOption(values.encoding)));
  const roll: Roll = { ...handedIn, io, entries: handedIn.entries.map((entry) => ({ ...entry, choice })) };
  await prepareCompiler();
  const write = values.output === undefined ? print : writerTo(values.output);

  showProgress("");
  write(form.head ?? "");
  let written = 0;
  const marked = await markAll(roll, ({ works }) => {
    const waiting = works.filter(({ job }) => job).length;
    showProgress("");
    // Unless the problem is given, any file's may yet change.
    const isSettled = (work: Work | undefined): work is Work =>
      !!work && !work.job && (!!choice || waiting === 0);
    for (let work = works[written]; isSettled(work); work = works[++written])
      write(form.row?.(work, works) ?? "");
    if (waiting > 0) showProgress(markWords.marking(works.length - waiting, works.length));
  });
  const whole = tableOf(marked);
  if (!form.row) explainTable(whole);
  write(form.end(whole));
  return 0;
}
