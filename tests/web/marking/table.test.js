import fc from "fast-check";
import { expect, test } from "vitest";
import { csvList, csvTable } from "../../../web/marking/csv.ts";
import { gather } from "../../../web/marking/gather.ts";
import { problemOf } from "../../../web/marking/guess.ts";
import { failedJob } from "../../../web/marking/mark.ts";
import { joined, noRoll, recorded, withFileChosen, withNameChosen } from "../../../web/marking/roll.ts";
import { jobsOf } from "../../../web/marking/sorting.ts";
import { meanOf, tableOf } from "../../../web/marking/table.ts";

/** A program here is its problem, its fit and its score, such as "toll 1 100". "broken" does not compile. */
function outcomeOf({ text, problem, likely }) {
  if (text === "broken") return failedJob({ kind: "no-main" });
  const [own, fit, score] = text.split(" ");
  const fits = { [own]: Number(fit) };
  const taken = problem ?? problemOf(fits, likely);
  const judgement = {
    stage: "done",
    problem: taken,
    verdict: "accepted",
    findings: [],
    notes: [],
    report: { tests: 1 },
    plan: {},
  };
  return {
    fits: problem ? undefined : fits,
    mark: taken && { score: taken === own ? Number(score) : 0, judgement },
  };
}

/** `pick` chooses the job that ends next. */
function marked(roll, pick = () => 0) {
  const jobs = jobsOf(tableOf(roll));
  const job = jobs[pick() % jobs.length];
  return job ? marked(recorded(roll, job, outcomeOf(job)), pick) : roll;
}

async function handIn(files, roll = noRoll, modified = {}) {
  async function* entries() {
    for (const [file, text] of Object.entries(files))
      yield { file, size: text.length, modified: modified[file], read: async () => Buffer.from(text) };
  }
  return joined(roll, await gather(entries(), { known: roll.entries }));
}

function scores(roll) {
  const { problems, rows } = tableOf(marked(roll));
  return [
    `${problems}`,
    ...rows.map(({ pupil, cells }) => `${pupil} ${cells.map((work) => work?.mark.score ?? "-")}`),
  ];
}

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
  const roll = await handIn(unit);
  expect(scores(roll)).toEqual(["pawn,toll", "A 100,100", "B 0,60", "C 0,0", "D 30,90", "E -,-"]);
  const { rows } = tableOf(marked(roll));
  expect(rows.map(({ total }) => total)).toEqual([200, 60, 0, 120, undefined]);
  expect(meanOf(rows.map(({ total }) => total))).toBe(95);
  expect(rows.flatMap(({ unfit }) => unfit).map(({ entry }) => entry.file)).toEqual(["D/sum.c"]);
});

test("the table is the same in whatever order the programs are marked", async () => {
  const roll = await handIn(unit);
  const inOrder = csvTable(tableOf(marked(roll)), "en");
  fc.assert(
    fc.property(
      fc.infiniteStream(fc.nat(20)),
      (picks) => csvTable(tableOf(marked(roll, () => picks.next().value)), "en") === inOrder,
    ),
    { seed: 1002, numRuns: 50 },
  );
});

test("the coach's choice for a name or a file comes first, holds for late work, and can be taken back", async () => {
  const guessed = marked(await handIn(unit));
  const chosen = withNameChosen(withNameChosen(guessed, "1", "none"), "2", "stairs");
  expect(scores(await handIn({ "E/2.c": "toll 1 100" }, chosen))).toEqual([
    "stairs",
    "A 0",
    "B 0",
    "C 30",
    "D 0",
    "E 0",
  ]);
  expect(scores(withNameChosen(withNameChosen(marked(chosen), "1"), "2"))).toEqual(scores(guessed));
  expect(scores(withFileChosen(guessed, guessed.entries[0], "none"))[1]).toBe("A -,100");
});

test("late work joins, a resubmission replaces, and handing the old folder in again changes nothing", async () => {
  const old = { "作业/张三.c": "pawn 1 50", "作业/李四.c": "pawn 1 100" };
  const late = await handIn({ "补交/张三.cpp": "pawn 1 40", "补交/王五.c": "pawn 1 70" }, await handIn(old));
  expect(scores(late)).toEqual(["pawn", "李四 100", "王五 70", "张三 40"]);
  expect(tableOf(marked(late)).replaced.map(({ entry }) => entry.file)).toEqual(["作业/张三.c"]);
  expect(await handIn(old, late)).toEqual(late);
  expect(scores(await handIn(old, late, { "作业/张三.c": 1 })).at(-1)).toBe("张三 50");
});

test("of files that come together, the late or the newer counts, but never a scrap", async () => {
  const files = {
    "张三/zu.c": "pawn 1 10",
    "补交/张三/zu.c": "pawn 1 20",
    "李四/zu.c": "pawn 1 30",
    "李四/zu2.c": "pawn 1 40",
    "王五/zu.c": "pawn 1 50",
    "王五/scrap.c": "pawn 0.5 0",
  };
  const roll = await handIn(files, noRoll, { "张三/zu.c": 9, "李四/zu2.c": 9, "王五/scrap.c": 9 });
  expect(scores(roll)).toEqual(["pawn", "李四 40", "王五 50", "张三 20"]);
});

test("a second loose zu.c is someone else's, even if it is a copy", async () => {
  const first = await handIn({ "zu.c": "pawn 1 50" });
  expect(scores(await handIn({ "zu.c": "pawn 1 50" }, first, { "zu.c": 1 }))).toEqual([
    "pawn",
    "zu 50",
    "zu (2) 50",
  ]);
});

test("a CSV that is saved halfway says who is still to be marked", async () => {
  const roll = await handIn({ "A/zu.c": "pawn 1 50", "B/zu.c": "pawn 1 60", "C/zu.exe": "" });
  const [job] = jobsOf(tableOf(roll));
  const table = tableOf(recorded(roll, job, outcomeOf(job)));
  expect(csvList(table, "zh")).toMatch(/\nA,50,.*\r\nB,,还没批改,.*\r\nC,,未交,/);
  expect(csvTable(table, "zh")).toMatch(/\nA,50,50,.*\r\nB,,还没批改,.*\r\nC,,未交,/);
});
