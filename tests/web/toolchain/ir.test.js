// The readers of LLVM IR, on what this clang really prints. After an upgrade, these are the first to run.
import { describe, expect, test } from "vitest";
import { Symbols } from "../../../web/toolchain/instrument/symbols.ts";
import { definitions, field, hasMain, markLines, variables } from "../../../web/toolchain/ir.ts";
import { dimensions, operand, readCall, readOffset, splitList } from "../../../web/toolchain/ir-syntax.ts";
import { SourceText } from "../../../web/toolchain/source.ts";
import { compiler } from "../../support/judging.js";

const text = `#include <bits/stdc++.h>
typedef long long Row[20];
Row f[30];
int part[40][5] = {{1}}, *pointer;
int half(int a, int b) { return a / b; }
int main() {
  short local[3] = {}; int k = half(4, 2);
  auto twice = [](int a) { return 2 * a; };
  f[k][1] = std::max(local[k], local[0]) + twice(k);
  std::fill(&local[0], &local[k], 0);
  long wide = 1L; printf("%ld", wide); /* 卒 */ k = 77;
}`;
const { ir } = compiler.translate(text);
const instructions = (pattern) => ir.split("\n").filter((line) => pattern.test(line));
const symbols = new Symbols(ir, text);

describe("the judge's reader", () => {
  test("finds the learner's variables, largest first, with their sizes through a typedef", () => {
    const found = variables(ir);
    expect(found.slice(0, 2)).toEqual([
      { name: "f", line: 3, bytes: 4800, isLocal: false },
      { name: "part", line: 4, bytes: 800, isLocal: false },
    ]);
    expect(found).toContainEqual({ name: "local", line: 7, bytes: 6, isLocal: true });
    expect(found.filter(({ name }) => name.startsWith("__"))).toEqual([]);
  });

  test("finds every function, and tells the learner's from the library's", () => {
    const all = definitions(ir);
    expect(all).toHaveLength(instructions(/^define /).length);
    expect(all.filter(({ isOwn }) => isOwn).map(({ name }) => name)).toEqual([
      "@_Z4halfii",
      "@main",
      expect.stringMatching(/^@"_ZZ4main.*"$/),
    ]);
    expect([hasMain(ir), hasMain(ir.replaceAll("@main", "@mian"))]).toEqual([true, false]);
  });

  test("reads a field by its whole name", () => {
    const record = '!DISubprogram(linkageName: "_Z1a", name: "a", scopeLine: 9, line: 8)';
    expect(["name", "line", "file"].map((name) => field(record, name))).toEqual(["a", "8", ""]);
  });

  test("notes the line before a division", () => {
    expect(markLines(ir)).toMatch(/store volatile i32 5, ptr @guohezu_line\n +%\S+ = sdiv /);
  });

  test("lets an index equal the length only where no element is used", () => {
    const checksOn = (line) =>
      instructions(/icmp ul[te] .*nosanitize/)
        .filter((check) => symbols.place(check).line === line)
        .map((check) => /ul[te]/.exec(check)[0]);
    expect(checksOn(9)).toEqual(["ult", "ult"]);
    expect(checksOn(10)).toEqual(["ule"]);
  });
});

describe("the tracer's reader", () => {
  test("names the globals with their lengths, also one that is partly initialised", () => {
    const named = ["@f", "@part", "@pointer"].map((name) => {
      const { variable, lengths } = symbols.globals.get(name);
      return { ...symbols.siteMap.variables[variable], lengths };
    });
    expect(named).toMatchObject([
      { name: "f", lengths: [30, 20], isAlias: false },
      { name: "part", lengths: [40, 5], isAlias: false },
      { name: "pointer", lengths: [], isAlias: true },
    ]);
  });

  test("names the learner's functions", () => {
    const names = [...symbols.functions.values()].map((id) => symbols.siteMap.variables[id].name);
    expect(names.slice(0, 2)).toEqual(["half", "main"]);
    expect(names).toHaveLength(3);
  });

  test("gives an instruction its column in the learner's characters, though long was respelled before it", () => {
    const [store] = instructions(/store i32 77,/);
    const column = text.split("\n")[10].indexOf("= 77") + 1;
    expect(symbols.place(store)).toEqual({ line: 11, column });
    expect(symbols.sourceAt(instructions(/ = sdiv /)[0])).toBe("/ b; }");
  });

  test("reads a call, a call with a variable list, and the head of a definition", () => {
    const int = (value) => ({ type: "i32", value });
    const [head, call] = instructions(/@_Z4halfii\(/).map(readCall);
    expect(head).toEqual({ type: "i32", callee: "@_Z4halfii", args: [int("%a"), int("%b")] });
    expect(call.args).toEqual([int("4"), int("2")]);
    expect(readCall(instructions(/call .*@printf/)[0])).toMatchObject({
      type: "i32",
      args: [{ type: "ptr" }, { type: "i64" }],
    });
    expect(readCall("call void %pointer(i32 1)")).toBeUndefined();
  });

  test("reads an offset, as an instruction and as a constant", () => {
    const offset = readOffset(instructions(/getelementptr .* ptr @f,/)[0].split(" = ")[1]);
    expect(offset).toMatchObject({ base: "@f", indices: [{ value: "0" }, { type: "i32" }] });
    expect(dimensions(offset.type)).toEqual([30, 20]);
    const { value } = operand("ptr noundef getelementptr inbounds nuw ([4 x i8], ptr @a, i32 0, i32 2)");
    expect(readOffset(value)).toMatchObject({ base: "@a", indices: [{ value: "0" }, { value: "2" }] });
  });

  test("splits a list only at its own commas, and stops at its end", () => {
    expect(splitList('{ i8, i8 } %a, ptr @"x,)", [2 x i8] [i8 1, i8 2]) #1, !dbg !2')).toEqual([
      "{ i8, i8 } %a",
      'ptr @"x,)"',
      "[2 x i8] [i8 1, i8 2]",
    ]);
  });
});

test("a column is traced back through edits that lengthen and shorten its line", () => {
  const edited = new SourceText("aa b\naa cccc aa b")
    .replaceCode(/aa/g, () => "aaaaa")
    .replaceCode(/c+/g, () => "c");
  expect(edited.text).toBe("aaaaa b\naaaaa c aaaaa b");
  expect([edited.originalColumn(1, 7), edited.originalColumn(2, 1), edited.originalColumn(2, 15)]).toEqual([
    4, 1, 12,
  ]);
});
