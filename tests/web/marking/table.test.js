import fc from "fast-check";
import { expect, test } from "vitest";
import { corrected, recorded, uncorrected } from "../../../web/marking/class.ts";
import { decodeClass, encodeClass } from "../../../web/marking/class-file.ts";
import { csvList, csvTable } from "../../../web/marking/csv.ts";
import { jobsOf } from "../../../web/marking/sorting.ts";
import { meanOf, tableOf } from "../../../web/marking/table.ts";
import { handIn, marked, outcomeOf, scores } from "../../support/classes.js";

const unit = {
  "A/1.c": "pawn 1 100",
  "A/2.c": "toll 1 100",
  "B/1.c": "toll 0.9 60",
  "B/2.c": "pawn15 1 0",
  "C/1.c": "broken",
  "C/2.c": "stairs 0.5 30",
  "D/1.c": "pawn 0.8 30",
  "D/2.c": "toll 1 90",
  "D/sum.c": "stairs 0.1 0",
  "E/1.exe": "",
};

test("right answers tell a file's problem, and its namesakes tell the rest", async () => {
  const group = await handIn(unit);
  expect(scores(group)).toEqual(["pawn,toll", "A 100,100", "B 0,60", "C 0,0", "D 30,90", "E -,-"]);
  const { rows } = tableOf(marked(group));
  expect(rows.map(({ total }) => total)).toEqual([200, 60, 0, 120, undefined]);
  expect(meanOf(rows.map(({ total }) => total))).toBe(95);
  expect(rows.flatMap(({ unfit }) => unfit).map(({ entry }) => entry.file)).toEqual(["D/sum.c"]);
});

test("the table is the same in whatever order the programs are marked", async () => {
  const group = await handIn(unit);
  const inOrder = csvTable(tableOf(marked(group)), "en");
  const isSame = (picks) =>
    csvTable(tableOf(marked(group, (jobs) => [jobs[picks.next().value % jobs.length]])), "en") === inOrder;
  fc.assert(fc.property(fc.infiniteStream(fc.nat(20)), isSame), { seed: 1002, numRuns: 50 });
});

test("every file has its score before any has its findings", async () => {
  const kinds = [];
  marked(await handIn(unit), ([job]) => {
    kinds.push(job.isScored ? "f" : "s");
    return [job];
  });
  expect(kinds.join("")).toMatch(/^s+f+$/);
});

test("the coach's choice for a name or a file comes first, holds for late work, and can be taken back", async () => {
  const guessed = marked(await handIn(unit));
  const choices = [
    { kind: "task-problem", task: "1", choice: "none" },
    { kind: "task-problem", task: "2", choice: "stairs" },
  ];
  const chosen = corrected(guessed, ...choices);
  const late = await handIn({ "E/2.c": "toll 1 100" }, chosen);
  expect(scores(late)).toEqual(["stairs", "A 0", "B 0", "C 30", "D 0", "E 0"]);
  expect(scores(choices.reduce(uncorrected, marked(chosen)))).toEqual(scores(guessed));
  expect(scores(corrected(guessed, { kind: "file-problem", entry: 0, choice: "none" }))[1]).toBe("A -,100");
});

test("late work joins, a resubmission replaces, and handing the old folder in again changes nothing", async () => {
  const old = { "作业/张三.c": "pawn 1 50", "作业/李四.c": "pawn 1 100" };
  const late = await handIn({ "补交/张三.cpp": "pawn 1 40", "补交/王五.c": "pawn 1 70" }, await handIn(old));
  expect(scores(late)).toEqual(["pawn", "李四 100", "王五 70", "张三 40"]);
  expect(tableOf(marked(late)).replaced.map(({ entry }) => entry.file)).toEqual(["作业/张三.c"]);
  expect(await handIn(old, late, { "作业/张三.c": 9 })).toEqual(late);
});

test("of files that come together the late one counts, though it is older, and never a scrap", async () => {
  const files = {
    "补交/张三/zu.c": "pawn 1 20",
    "张三/zu.c": "pawn 1 10",
    "王五/zu.c": "pawn 1 50",
    "王五/scrap.c": "pawn 0.5 0",
  };
  expect(scores(await handIn(files))).toEqual(["pawn", "王五 50", "张三 20"]);
});

test("a second loose zu.c may be someone else's, even if it is a copy", async () => {
  const first = await handIn({ "zu.c": "pawn 1 50" });
  const both = await handIn({ "zu.c": "pawn 1 50" }, first, { "zu.c": 1 });
  expect(scores(both)).toEqual(["pawn", "?zu 50", "?zu (2) 50"]);
});

test("a CSV that is saved halfway says who is still to be marked", async () => {
  const group = await handIn({ "A/zu.c": "pawn 1 50", "B/zu.c": "pawn 1 60", "C/": "" });
  const [job] = jobsOf(tableOf(group));
  const table = tableOf(recorded(group, job, outcomeOf(job)));
  expect(csvList(table, "zh")).toMatch(/\nA,50,.*\r\nB,,还没批改,.*\r\nC,,未交,/);
  expect(csvTable(table, "zh")).toMatch(/\nA,50,50,.*\r\nB,,还没批改,.*\r\nC,,未交,/);
});

test("a class's file has its corrections, and is not read if it is cut short, lacks a field or is of a later version", async () => {
  const group = marked(corrected(await handIn(unit), { kind: "rename", from: "A", to: "甲" }));
  const text = encodeClass(group);
  expect(scores(decodeClass(text))).toEqual(scores(group));
  const damaged = [text.slice(0, -9), text.replace('"version":2', '"version":3'), "[]", "null"];
  for (const field of ["entries", "skipped", "roster", "corrections", "file", "text", "round", "marks"])
    damaged.push(text.replace(`"${field}":`, '"other":'));
  expect(damaged.map(decodeClass)).toEqual(damaged.map(() => undefined));
});
