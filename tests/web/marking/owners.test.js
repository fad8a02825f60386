// Whose each file is, and which of a pupil's files counts.
import { expect, test } from "vitest";
import { corrected, noClass, uncorrected, withoutLastDrop } from "../../../web/marking/class.ts";
import { csvTable } from "../../../web/marking/csv.ts";
import { Owners } from "../../../web/marking/owners.ts";
import { readRoster } from "../../../web/marking/roster.ts";
import { questionsIn, scoreIn, tableOf } from "../../../web/marking/table.ts";
import { madeClass } from "../../support/class-maker.js";
import { handIn, marked, scores } from "../../support/classes.js";

test.each([
  ["张三/zu.cpp 李四/main.c", "张三:zu 李四:main"],
  ["比赛/source/BJ-01/zu/zu.cpp 比赛/source/BJ-02/ZU/zu.cpp", "BJ-01:zu BJ-02:zu"],
  ["作业/张三.c 作业/补交/王五.c", "张三: 王五:"],
  ["三班/张三/zu.c 三班/补交/王五/zu.c 三班/张三_订正/zu.c", "张三:zu 王五:zu 张三:zu"],
  ["张三/张三.cpp 李四.cpp", "张三: 李四:"],
  ["一班/张三/zu.cpp 二班/张三/zu.cpp", "张三:zu ?二班/张三:zu"],
  ["张三/zu.cpp 张三/高精度.cpp 李四/新建文件夹/1.cpp", "张三:zu 张三:高精度 李四:1"],
  ["过河卒/张三.cpp 数楼梯/张三.cpp", "张三:过河卒 张三:数楼梯"],
  ["张三_zu.cpp 李四过河卒.cpp 王五(1).cpp 赵六-三角形.cpp", "张三:zu 李四:过河卒 王五: 赵六:三角形"],
  ["张三1284.cpp 张三1287.cpp 1284.cpp", "张三:1284 张三:1287 1284:"],
  ["张三.cpp 张三丰.cpp 张三_x.cpp 张三2.cpp", "张三: 张三丰: 张三:x ?张三2:"],
  ["学生1.cpp 学生2.cpp 学生3.cpp", "学生1: 学生2: 学生3:"],
  ["张三/金字塔/金字塔.cpp 李四/金字塔/金字塔.cpp", "张三:金字塔 李四:金字塔"],
  [
    "乔峰/tri/tri.cpp 乔峰/tri/a.cpp GD-J001/tri/tri.cpp GD-J001/tri/b.cpp",
    "乔峰:tri 乔峰:tri GD-J001:tri GD-J001:tri",
  ],
  ["source/张三/zu/zu.cpp data/zu/std.cpp", "张三:zu -"],
  ["Alice/stairs/main.cpp Alice/a.cpp Bob/b/b.cpp", "Alice:stairs Alice:a Bob:b"],
  ["02李思远/P1002.cpp 03王梓萱/P1002.cpp", "02李思远:p1002 03王梓萱:p1002"],
  ["class/alice.cpp class/bob.cpp", "alice: bob:"],
  ["tri-Dmitri.cpp tri-Bob.cpp", "Dmitri:tri Bob:tri"],
  ["zu.c 王五.c", "?zu:zu 王五:"],
  // One folder, or one zip, by itself.
  ["周三/王五.c", "王五:"],
  ["今天/王五.c", "?今天:王五"],
  ["20261228_1610/STU02/王芳.cpp", "?20261228_1610:stu02"],
  ["司马光/tri/tri.cpp 司马光/zu/zu.cpp", "司马光:tri 司马光:zu"],
  ["张三/张三/zu.cpp", "张三:zu"],
  ["王五/1.cpp 王五/2.cpp", "王五:1 王五:2"],
])("%s belong to %s", (files, expected) => {
  const owners = new Owners().of(files.split(" ").map((file) => ({ file, isWork: true })));
  const spelt = owners.map((owner) =>
    owner ? `${owner.doubt ? "?" : ""}${owner.pupil}:${owner.task}` : "-",
  );
  expect(spelt.join(" ")).toBe(expected);
});

test("a pupil whose program does not compile, and has no telling name, is not called absent", async () => {
  const files = { "甲/zu.cpp": "pawn 1 100", "甲/tri.cpp": "triangle 1 100", "乙/第2题.cpp": "broken" };
  const { rows } = tableOf(marked(await handIn(files)));
  expect(rows.find(({ pupil }) => pupil === "乙").cells.map(({ gap }) => gap)).toEqual([
    "unscored",
    "unscored",
  ]);
});

test.each([
  ["a copy that is newer", { "王五.cpp": "pawn 1 40", "王五(1).cpp": "pawn 1 90" }, ["pawn", "王五 90"]],
  [
    "the task's own file, though a scratch file is newer",
    { "甲/tri/tri.cpp": "triangle 1 100", "甲/tri/x.cpp": "triangle 1 40", "乙/tri/tri.cpp": "broken" },
    ["triangle", "甲 100", "乙 0"],
  ],
  [
    "the task's own file, though its copy is newer",
    { "甲/zu/zu.cpp": "pawn 1 100", "甲/zu/zu - 副本.cpp": "pawn 1 40", "乙/zu/zu.cpp": "broken" },
    ["pawn", "甲 100", "乙 0"],
  ],
  [
    "nothing yet where one name is in two folders",
    { "甲/zu.cpp": "pawn 1 100", "甲/旧/zu.cpp": "pawn 1 40", "乙/zu.cpp": "pawn 1 70" },
    ["pawn", "甲 ?", "乙 70"],
  ],
  [
    "each statement that a name gives",
    { "甲/过河卒.c": "pawn 1 100", "甲/马拦过河卒.c": "pawn 1 90" },
    ["pawn,pawn15", "甲 100,90"],
  ],
  [
    "nothing for a problem that we lack",
    { "甲/zu.c": "pawn 1 100", "甲/采药.c": "herbs 1 100", "乙/采药.c": "herbs 1 100", "丙.c": "pawn 1 10" },
    ["pawn", "丙 10", "甲 100", "乙 -"],
  ],
  [
    "nothing yet where it could be either of two",
    { "甲/a.c": "pawn 1 100", "甲/b.c": "pawn 1 40", "乙/c.c": "pawn 1 70" },
    ["pawn", "甲 ?", "乙 70"],
  ],
  [
    "a row for a pupil with only an .exe, or an empty folder",
    { "甲/zu.c": "pawn 1 100", "乙/zu.exe": "MZ", "丙/": "" },
    ["pawn", "丙 -", "甲 100", "乙 -"],
  ],
])("what counts is %s", async (_, files, expected) => {
  expect(scores(await handIn(files))).toEqual(expected);
});

const folder = { "三班/甲/zu.cpp": "pawn 1 40", "三班/乙/zu.cpp": "pawn 1 70" };

test("a fresh copy of the folder does not undo a resubmission", async () => {
  const resubmitted = await handIn({ "甲.cpp": "pawn 1 100" }, await handIn(folder));
  const copy = Object.fromEntries(
    Object.entries(folder).map(([file, text]) => [file.replace("三班", "U盘/三班"), text]),
  );
  for (const again of [folder, copy])
    expect(scores(await handIn(again, resubmitted, { "三班/甲/zu.cpp": 99 }))).toEqual([
      "pawn",
      "甲 100",
      "乙 70",
    ]);
});

test("next week's files leave last week's marks alone", async () => {
  const first = await handIn({ "甲.c": "pawn 1 100", "乙.c": "broken" });
  const both = await handIn({ "甲.c": "toll 1 60", "乙.c": "toll 1 50" }, first);
  expect(scores(both)).toEqual(["pawn,toll", "甲 100,60", "乙 0,50"]);
});

test("the class list decides the rows, and whoever is not on it is asked about", async () => {
  const roster = readRoster("学号\t姓名\r\n2024001\t张  三\n2024002\t张三丰\n2024003\t李四\n\n");
  const files = { "2024001.cpp": "pawn 1 10", "张三丰的作业.cpp": "pawn 1 20", "李思.cpp": "pawn 1 30" };
  const group = await handIn(files, { ...noClass, roster });
  expect(scores(group)).toEqual([
    "pawn",
    "2024001 张三 10",
    "2024002 张三丰 20",
    "2024003 李四 -",
    "?李思 30",
  ]);
  expect(csvTable(tableOf(marked(group)), "zh")).toContain("李思（待确认）,30");
  const answered = corrected(group, { kind: "rename", from: "李思", to: "2024003 李四" });
  expect(scores(answered).slice(3)).toEqual(["2024003 李四 30"]);
});

test.each([
  ["02李四", "李四"],
  ["王浩然", "五年级3班王浩然"],
  ["05田甜", "05田甜2"],
  ["liuyang", "liuyang_new"],
  ["张三", "老师"],
  ["张三", "3"],
])("beside %s, the name %s is asked about", async (known, late) => {
  const first = await handIn({ [`${known}/zu.cpp`]: "pawn 1 40", "赵六/zu.cpp": "pawn 1 70" });
  const { rows, unclaimed } = tableOf(marked(await handIn({ [`${late}/zu.cpp`]: "pawn 1 100" }, first)));
  expect([rows.length, ...unclaimed.map(({ pupil }) => pupil)]).toEqual([2, late]);
});

test.each([
  [["01 张三", "02 李四"], "李四"],
  [["01 张三", "02 李四"], "02 李四"],
  [["张三", "李四"], "李四"],
])("with the list %j, files have numbers, and %s is an answer", async (roster, answer) => {
  const files = {
    "过河卒/01张三.cpp": "pawn 1 100",
    "过河卒/02李思.cpp": "pawn 1 40",
    "采药/01张三.cpp": "herbs 1 100",
  };
  const group = await handIn(files, { ...noClass, roster });
  expect(scores(corrected(group, { kind: "rename", from: "02李思", to: answer }))).toEqual([
    "pawn",
    `${roster[0]} 100`,
    `${roster[1]} 40`,
  ]);
});

test("a numbered class list changes no score in 40 made classes", async () => {
  for (let seed = 0; seed < 40; seed++) {
    const { drops, truth } = madeClass(seed);
    const lines = Object.keys(truth).map((pupil, place) =>
      /^\d\d\D/.test(pupil) ? pupil.replace(/^\d+/, "$& ") : `${place + 1} ${pupil}`,
    );
    let group = { ...noClass, roster: lines };
    for (const drop of drops) group = await handIn(drop, group);
    const { rows, problems } = tableOf(marked(group));
    const found = rows.map(({ cells }) =>
      Object.fromEntries(
        cells.flatMap((cell, column) => (cell.gap ? [] : [[problems[column], scoreIn(cell)]])),
      ),
    );
    expect(Object.values(truth), `${seed}`).toMatchObject(found);
  }
});

test("corrections last through later drops, and each can be undone by itself", async () => {
  const first = await handIn({ ...folder, "三班/小甲/fee.cpp": "toll 1 60", "三班/zu.cpp": "pawn 1 90" });
  const place = (end) => first.entries.findIndex(({ file }) => file.endsWith(end));
  const [rename, give, count] = [
    { kind: "rename", from: "小甲", to: "甲" },
    { kind: "give", entry: place("三班/zu.cpp"), to: "丙" },
    { kind: "count", entry: place("乙/zu.cpp") },
  ];
  const later = await handIn(
    { "小甲/fee.cpp": "toll 1 100", "乙/zu.cpp": "pawn 1 0" },
    corrected(first, rename, give, count),
  );
  expect(scores(later)).toEqual(["pawn,toll", "丙 90,-", "甲 40,100", "乙 70,-"]);
  expect(scores(uncorrected(later, count))).toContain("乙 0,-");
  expect(scores(uncorrected(later, give))).toContain("?zu 90,-");
  expect(withoutLastDrop(later).corrections).toEqual([rename, give, count]);
});

test("in 500 made classes no score lands on the wrong pupil, and at most 1 in 20 needs a question", async () => {
  const [wrong, asked] = [[], []];
  for (let seed = 0; seed < 500; seed++) {
    const { drops, truth } = madeClass(seed);
    let group = noClass;
    for (const drop of drops) group = await handIn(drop, group);
    const table = tableOf(marked(group));
    const found = table.rows.flatMap(({ pupil, cells }) =>
      cells.flatMap((cell, column) =>
        cell.gap ? [] : `${pupil} ${table.problems[column]} ${scoreIn(cell)}`,
      ),
    );
    const due = Object.entries(truth).flatMap(([pupil, own]) =>
      Object.entries(own).map((mark) => `${pupil} ${mark.join(" ")}`),
    );
    const strangers = table.rows.filter(({ pupil }) => !truth[pupil]).map(({ pupil }) => pupil);
    wrong.push(
      ...[...found.filter((mark) => !due.includes(mark)), ...strangers]
        .slice(0, 1)
        .map((what) => `${seed}: ${what}`),
    );
    // A mark that is missing with no question would need the coach as much.
    if (questionsIn(table) > 0 || due.some((mark) => !found.includes(mark))) asked.push(seed);
  }
  expect(wrong).toEqual([]);
  expect(asked.length, `${asked}`).toBeLessThanOrEqual(25);
});
