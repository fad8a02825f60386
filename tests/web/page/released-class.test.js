import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recorded } from "../../../web/marking/class.ts";
import { csvList } from "../../../web/marking/csv.ts";
import { failedJob } from "../../../web/marking/mark.ts";
import { releasedClasses, sessionClasses } from "../../../web/marking/released.ts";
import { reportCardsPage } from "../../../web/marking/report-cards.ts";
import { rowOf } from "../../../web/marking/row.ts";
import { jobsOf } from "../../../web/marking/sorting.ts";
import { tableOf } from "../../../web/marking/table.ts";
import { decodeSession } from "../../../web/page/state/session.ts";
import { firstState } from "../../../web/page/state/state.ts";
import { decodeReleasedDrafts } from "../../../web/page/state/stored-programs.ts";
import { recapOf } from "../../../web/page/tabs/workbench/recap.ts";
import { edgeOnes } from "../../support/edge-ones.js";

/** As the pages of earlier releases wrote them. They are never edited. */
const released = (name) => readFileSync(`tests/support/${name}.txt`, "utf8");

const first = firstState("explore", {});

function inSession(change = () => {}) {
  const session = JSON.parse(released("session-1"));
  change(session.state.slices.coach.marking);
  const { marking } = decodeSession(JSON.stringify(session), first).state.slices["session-class"];
  return tableOf(sessionClasses(marking)[0]);
}

const [former, roll] = releasedClasses(released("class-1"));

const shownIn = ({ rows }) =>
  rows.map(({ pupil, total, cells: [{ work }] }) => {
    const { verdict, input, mistakes } = work?.mark ? rowOf(work.mark, "zh") : {};
    return [pupil, total, verdict, input, mistakes];
  });

test("the class in version 1 of the session has its scores, verdicts and failing inputs at once", () => {
  const table = inSession();
  expect(shownIn(table)).toEqual([
    ["李四", 70, "答案错误 WA", expect.stringMatching(/^\d+ \d+ \d+ \d+$/), ""],
    ["王五", 0, "编译错误 CE", "", ""],
    ["张三", 50, "答案错误 WA", "1 3 1 0", ""],
    ["赵六", undefined, undefined, undefined, undefined],
  ]);
  expect(jobsOf(table).map(({ problem }) => problem)).toEqual(["pawn", "pawn"]);
});

test("what had no mark is still to be marked, and two programs of one name keep their rows", () => {
  const table = inSession(({ submissions }) => submissions.push({ ...submissions[0], text: "// late" }));
  expect(jobsOf(table)).toContainEqual(
    expect.objectContaining({ text: "// late", problem: "pawn", isScored: false }),
  );
  expect(table.rows.slice(0, 2).map(({ pupil, total }) => [pupil, total])).toEqual([
    ["李四", 70],
    ["李四 (2)", undefined],
  ]);
});

test("version 1 of the class has them too, and so has the class that was put aside", () => {
  expect(shownIn(tableOf(roll))).toEqual([
    ["李四", 100, "通过 AC", "", ""],
    ["孙八", 100, "数组越界，碰巧没出错", "", ""],
    ["王五", 0, "编译错误 CE", "", ""],
    ["张三", 70, "答案错误 WA", "1 3 1 0", ""],
    ["赵六", 30, "答案错误 WA", "2 1 1 0", ""],
  ]);
  expect(roll.entries.find(({ file }) => file === "张三.cpp").text).toBe(edgeOnes);
  expect(shownIn(tableOf(former))).toEqual([["周七", 70, "答案错误 WA", "1 3 1 0", ""]]);
});

test.each(["zh", "en"])(
  "nothing that is handed back has a gap, an old finding or a search that was not made, in %s",
  (language) => {
    for (const table of [inSession(), tableOf(roll)])
      for (const text of [csvList(table, language), reportCardsPage(table, language)])
        expect(text).not.toMatch(/undefined|NaN|\[object|第 17 行|Line 17|没有找到改法|No edit/);
  },
);

test("only the programs that had findings to look for are marked again, and each once", () => {
  const jobs = jobsOf(tableOf(roll));
  expect(jobs.map(({ file }) => file).sort()).toEqual(["孙八.cpp", "张三.cpp", "赵六.cpp"]);
  const mark = { problem: "pawn", io: "either", score: 80, judgement: { stage: "done", problem: "pawn" } };
  const again = jobs.reduce((before, job) => recorded(before, job, { mark }), roll);
  expect(jobsOf(tableOf(again))).toEqual([]);
  expect(again.entries.find(({ file }) => file === "张三.cpp").marks).toEqual([mark]);
});

test("a program that cannot be run again keeps its score", () => {
  const failed = (job) => failedJob(job, { kind: "compiler-failed" });
  const again = jobsOf(tableOf(roll)).reduce((before, job) => recorded(before, job, failed(job)), roll);
  expect(jobsOf(tableOf(again))).toEqual([]);
  expect(shownIn(tableOf(again))).toEqual(shownIn(tableOf(roll)));
});

test("a class that is cut short, lacks a field or is of a later version is not read", () => {
  const text = released("class-1");
  const damaged = [text.slice(0, -9), text.replace('"version":1', '"version":3')];
  for (const field of ["entries", "skipped", "pupils", "choices", "marks", "text"])
    damaged.push(text.replace(`"${field}":`, '"other":'));
  expect(damaged.map(releasedClasses)).toEqual(damaged.map(() => undefined));
});

test("version 1 of the draft and version 2 of the session open, without the old names of faults", () => {
  expect(decodeReleasedDrafts(released("draft-1")).pawn.text).toBe(edgeOnes);
  const { state } = decodeSession(released("session-2"), first);
  expect(state.input.present.text).toBe("1 3 1 0");
  expect(recapOf(state, "pawn", "zh")).toEqual([]);
});
