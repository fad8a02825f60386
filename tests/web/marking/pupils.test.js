import fc from "fast-check";
import { expect, test } from "vitest";
import { Register } from "../../../web/marking/pupils.ts";

/** Each as pupil:name. */
function owners(files, known) {
  const register = new Register(files, known);
  return files.map((file) => register.ownerOf(file)).map(({ pupil, name }) => `${pupil}:${name}`);
}

test.each([
  ["张三/zu.cpp 李四/main.c", "张三:zu 李四:main"],
  ["比赛/source/BJ-01/zu/zu.cpp 比赛/source/BJ-02/ZU/zu.cpp", "BJ-01:zu BJ-02:zu"],
  ["作业/张三.cpp 作业/李四.cpp", "张三: 李四:"],
  ["作业/张三.c 作业/补交/王五.c", "张三: 王五:"],
  ["三班/张三/zu.c 三班/补交/王五/zu.c 三班/张三_订正/zu.c", "张三:zu 王五:zu 张三:zu"],
  ["张三/张三.cpp 李四.cpp", "张三: 李四:"],
  ["一班/张三/zu.cpp 二班/张三/zu.cpp", "一班/张三:zu 二班/张三:zu"],
  ["高一/张三.cpp 高一/仝四.cpp 高二/王五.cpp", "高一/张三: 高一/仝四: 高二/王五:"],
  ["张三/zu.cpp 张三/高精度.cpp 李四/新建文件夹/1.cpp", "张三:zu 张三:高精度 李四:1"],
  ["过河卒/张三.cpp 数楼梯/张三.cpp", "张三:过河卒 张三:数楼梯"],
  ["张三_zu.cpp 李四过河卒.cpp 王五的作业/王五2.cpp", "张三:zu 李四:过河卒 王五:2"],
  ["Alice/stairs/main.cpp Alice/a.cpp Bob/b/b.cpp", "Alice:stairs/main Alice:a Bob:b"],
  ["T1/zu.cpp Knight/zu.cpp", "T1:zu Knight:zu"],
  ["class/alice.cpp class/bob.cpp", "alice: bob:"],
  ["三班/1.cpp 三班/2.cpp", "1: 2:"],
  // One folder, or one zip, by itself.
  ["周三/王五.c", "王五:"],
  ["今天/王五.c", "王五:"],
  ["张三/zu.cpp", "张三:zu"],
  ["Alice/mine.cpp", "Alice:mine"],
  ["张三/张三/zu.cpp", "张三:zu"],
  ["张三/张三/zu.cpp 李四/zu.cpp", "张三:zu 李四:zu"],
  ["王五/1.cpp 王五/2.cpp", "王五:1 王五:2"],
  ["Alice/zu/zu.cpp Alice/stairs/stairs.cpp", "Alice:zu Alice:stairs"],
])("%s belong to %s", (files, expected) => {
  expect(owners(files.split(" ")).join(" ")).toBe(expected);
});

test("a name that only holds a common word is kept whole", () => {
  expect(owners(["Alice Knight/zu.cpp", "Bob_late/zu.cpp"])).toEqual(["Alice Knight:zu", "Bob:zu"]);
});

test("late work is named as the class already is", () => {
  const known = [
    { pupil: "一班/张三", name: "a" },
    { pupil: "Bob", name: "b" },
  ];
  expect(owners(["一班/张三/a.cpp"], known)).toEqual(["一班/张三:a"]);
  expect(owners(["Carol/a.cpp", "Carol/b.cpp"], known)).toEqual(["Carol:a", "Carol:b"]);
  expect(owners(["Bob/x.cpp", "Bob/y.cpp"], known)).toEqual(["Bob:x", "Bob:y"]);
});

test("a loose file that is named after its problem names nobody", () => {
  const register = new Register(["zu.c", "王五.c"]);
  expect(["zu.c", "王五.c"].map((file) => register.ownerOf(file).isNameless)).toEqual([true, undefined]);
});

test("in a folder for each pupil, every file is its folder's, however the class is wrapped", () => {
  const pupils = fc.uniqueArray(fc.constantFrom("张三", "欧阳小明", "Alice", "BJ-01", "7", "12李四"), {
    minLength: 2,
  });
  const inside = fc.constantFrom(
    "zu.cpp",
    "zu/zu.cpp",
    "a.c",
    "数楼梯.cpp",
    "第一题/main.cpp",
    "未命名1.cpp",
  );
  const root = fc.constantFrom("", "source/", "王老师/作业/", "比赛/day1/source/");
  fc.assert(
    fc.property(root, pupils, fc.uniqueArray(inside, { minLength: 1 }), (above, names, files) => {
      const all = names.flatMap((name) => files.map((file) => `${above}${name}/${file}`));
      expect(owners(all).map((owner) => owner.split(":")[0])).toEqual(
        names.flatMap((name) => files.map(() => name)),
      );
    }),
    { seed: 1002, numRuns: 300 },
  );
});
