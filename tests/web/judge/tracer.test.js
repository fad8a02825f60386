// The recorded run of real programs, through the real compiler.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tableAfter } from "../../../web/judge/replay.ts";
import { edgeOnes } from "../../support/edge-ones.js";
import { examiner, judged } from "../../support/judging.js";

const source = (name) => readFileSync(`tests/programs/${name}.cpp`, "utf8");
const compiled = (text) => judged(text, { stage: "compiled" });

test.each([
  ["right-vector-shifted", "ways[7][9]", false],
  ["right-from-b", "g[0][0]", true],
  ["right-one-row", "hang[8]", false],
  ["right-memo-minus-one", "jiyi[6][8]", false],
])("the table of %s is put on the board", async (name, element, isOnward) => {
  await compiled(source(name));
  const { printed, table } = await examiner.replay("6 8 4 0");
  expect(printed).toBe("1617");
  expect(table).toMatchObject({ isOnward, firstWrongCell: undefined, firstWrongWrite: undefined });
  for (const { value, truth } of table.entries) expect(value).toBe(truth);
  const last = table.writes.at(-1);
  expect(last).toMatchObject({ element, value: "1617", cell: isOnward ? [0, 0] : [6, 8] });
  expect(last.reads.map(String).sort()).toEqual(isOnward ? ["0,1", "1,0"] : ["5,8", "6,7"]);
  expect(tableAfter(table, 1)).toEqual([table.writes[0]]);
});

test("a mark that a guard drops is missing from the replay, and its cell is the first wrong one", async () => {
  const { findings, report } = await judged(source("guard-strict-upper"), { stage: "observed" });
  const [{ cell }] = findings;
  const { table, marks } = await examiner.replay(report.failure.input);
  expect(marks).not.toContainEqual(cell);
  expect(table.writes[table.firstWrongWrite].cell).toEqual(cell);
});

test("a board that is too large to trace has no replay", async () => {
  await judged("int main() {}", { problem: "stairs", stage: "compiled" });
  expect([await examiner.replay("30"), await examiner.replay("31")]).toEqual([expect.anything(), undefined]);
});

test("the first wrong cell is the one that the first wrong write filled", async () => {
  await compiled(edgeOnes);
  const { table } = await examiner.replay("6 6 2 1");
  expect(table.firstWrongCell).toEqual([0, 1]);
  expect(table.writes[table.firstWrongWrite].cell).toEqual([0, 1]);
});
