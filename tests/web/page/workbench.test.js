import { expect, test } from "vitest";
import { findingKinds, problemIds } from "../../../web/engine/ids.ts";
import { findingOf } from "../../../web/judge/finding.ts";
import { whyOf } from "../../../web/judge/idea-words.ts";
import { ideaOf, knownAs } from "../../../web/judge/ideas.ts";
import { packProgram, unpackProgram } from "../../../web/page/tabs/diagnose/code/carrying.ts";
import { firstPlace, skeletonOf } from "../../../web/page/tabs/diagnose/code/stage-words.ts";
import { isTooLong } from "../../../web/toolchain/source.ts";
import { sixtyPoints } from "../../support/sixty-points.js";

const found = (kind, input, cell) => findingOf({ kind, line: 1, input, cell });

test("a program comes out of a link as it went in, and not at all from one that is cut short", () => {
  const text = `// 过河卒 🐴 &#+%\n${sixtyPoints}`;
  const code = packProgram(text);
  expect(code).toMatch(/^[\w-]+$/);
  expect(unpackProgram(code)).toBe(text);
  for (let length = 0; length < code.length; length++)
    expect(unpackProgram(code.slice(0, length)), `${length} characters`).toBeUndefined();
});

test("links that were shared keep their program", () => {
  expect(unpackProgram("y8wrUchNzMzT0FSorlXQ11d42juJCwA")).toBe("int main() {} // 卒\n");
});

test("a short link to a vast program is refused for its length", () => {
  expect(isTooLong(unpackProgram(packProgram("x".repeat(4 << 20))))).toBe(true);
});

test("an edge is said to be cut off only by a controlled cell that is before it on that edge", () => {
  const isControlled = ([x, y], hx, hy) => [0, 5].includes((x - hx) ** 2 + (y - hy) ** 2);
  const cells = Array.from({ length: 25 }, (_, index) => [Math.floor(index / 5), index % 5]);
  for (const [hx, hy] of cells) {
    for (const [x, y] of cells.slice(1)) {
      const finding = found("constant-count", `4 4 ${hx} ${hy}`, [x, y]);
      const edge = cells.filter(([a, b]) => (x === 0 && a === 0 && b < y) || (y === 0 && b === 0 && a < x));
      const blockers = edge.filter((cell) => isControlled(cell, hx, hy)).map(([a, b]) => `(${a},\u00a0${b})`);
      expect(ideaOf(finding, "pawn")).toBe(blockers.length > 0 ? "cut-off" : "given");
      if (blockers.length === 0) continue;
      const [, blocker, side] = whyOf(finding, "pawn", "zh").match(/^(.*?) 是控制点.*所以它(..)/);
      expect(blockers).toContain(blocker);
      expect(side).toBe(x === 0 ? "右边" : "下面");
    }
  }
});

test("a mistake gives its name only to the finding that shows it, and only when it is confirmed", () => {
  const suspects = [["edge-ones", "own-cell-unmarked", "int32"].map((id) => ({ id, variant: 0 }))];
  const named = (finding, confirmed = true) => {
    const known = knownAs(finding, { problem: "pawn", report: { suspects, confirmed } });
    return known?.isConfirmed ? known.fault.id : undefined;
  };
  expect(named(found("unmarked", "3 3 1 1", [1, 1]))).toBe("own-cell-unmarked");
  expect(named(found("unmarked", "3 3 1 1", [1, 1]), false)).toBeUndefined();
  expect(named(found("unmarked", "3 3 1 1", [2, 3]))).toBeUndefined();
  expect(named(found("constant-count", "1 3 1 0", [0, 3]))).toBe("edge-ones");
  expect(named(found("narrow-variable", "20 20 4 0"))).toBe("int32");
  expect(named(found("small-array", "20 20 4 0"))).toBeUndefined();
});

test("no other problem's reasons speak of a horse", () => {
  for (const kind of findingKinds) {
    expect(whyOf(found(kind, "2\n1 2\n3 4", [0, 1]), "toll", "zh") ?? "").not.toMatch(/马|卒|undefined/);
    expect(whyOf(found(kind, "2\n1 2\n3 4", [0, 1]), "toll", "en") ?? "").not.toMatch(/horse|pawn|undefined/);
  }
});

test.each(problemIds)(
  "the skeleton of %s is comments in an empty main, and writing starts under the first",
  (problem) => {
    const skeleton = skeletonOf(problem, "en");
    expect(skeleton.replace(/\/\/.*|\s/g, "")).toBe(
      "#include<iostream>usingnamespacestd;intmain(){return0;}",
    );
    expect(skeleton.split("\n").slice(firstPlace - 2, firstPlace)).toEqual(["    // 1. Input", "    "]);
  },
);
