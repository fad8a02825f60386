import fc from "fast-check";
import { expect, test } from "vitest";
import { packCells } from "../../../web/engine/cells.ts";
import { offerings } from "../../../web/problems/offering.ts";
import { describeBadValue, fieldNames } from "../../../web/scene/codec.ts";
import { decodeHash, encodeHash, encodeShortHash } from "../../../web/scene/link.ts";
import { defaultScene, newQuiz } from "../../../web/scene/scene.ts";
import { seededWalls } from "../../support/oracles.js";

const { views, road, further } = offerings.pawn;
const lessons = [...road, ...further];

const board = (target, horses = [], walls = []) => ({
  target,
  horses: packCells(horses),
  walls: packCells(walls),
});

// People have saved these. A later release must open each of them just the same.
test.each([
  ["", {}],
  ["#target=6,6&horses=3,3&lesson=pull&step=12", { lesson: "pull", step: 12n }],
  ["#target=8,6", { board: board([8, 6]) }],
  ["#horses=1,4", { board: board([6, 6], [[1, 4]]) }],
  [
    "#v=1&target=4%2C5&walls=0,5%202,2+3,1&unknown=x",
    {
      board: board(
        [4, 5],
        [],
        [
          [0, 5],
          [2, 2],
          [3, 1],
        ],
      ),
    },
  ],
  ["#view=path&path=5&cell=2,3", { view: "path", path: 5n, cell: [2, 3] }],
  ["#view=bare&number=int32&mod=1000000007", { view: "bare", number: "int32", mod: 1_000_000_007 }],
  [
    "#target=40,40&lesson=dfs&step=424784580848791721628838",
    { board: board([40, 40]), lesson: "dfs", step: 424_784_580_848_791_721_628_838n },
  ],
  [
    "#mistake=jump-missing:3+int32",
    {
      mistake: [
        { id: "jump-missing", variant: 3 },
        { id: "int32", variant: 0 },
      ],
    },
  ],
  [
    "#view=bare&cell=4,6&uncovered=1,1+4,6",
    {
      view: "bare",
      cell: [4, 6],
      uncovered: [
        [1, 1],
        [4, 6],
      ],
    },
  ],
  ["#lesson=pull&step=3&quiz=1", { lesson: "pull", step: 3n, quiz: newQuiz }],
  [
    "#problem=triangle&values=7/3+8&view=path&path=1",
    {
      problem: "triangle",
      board: { ...board([1, 1]), problem: "triangle", numbers: Int16Array.of(7, 3, 8) },
      view: "path",
      path: 1n,
    },
  ],
  [
    "#problem=stairs&values=10&lesson=pull",
    {
      problem: "stairs",
      board: { ...board([0, 10]), problem: "stairs", numbers: new Int16Array() },
      lesson: "pull",
    },
  ],
  [
    "#problem=pawn15&target=8,6&horses=0,4",
    { problem: "pawn15", board: { ...board([8, 6], [[0, 4]]), problem: "pawn15" } },
  ],
])("the golden link %s opens whole", (hash, scene) => {
  expect(decodeHash(hash)).toEqual({ scene: { ...defaultScene, ...scene }, bad: [] });
});

test("every scene survives its link", () => {
  const cell = fc.tuple(fc.nat(1e7), fc.nat(1e7));
  const index = fc.bigInt({ min: 0n, max: 10n ** 119n });
  const maybe = (value) => fc.option(value, { nil: undefined });
  const scenes = fc.record({
    problem: fc.constant("pawn"),
    board: fc.tuple(cell, fc.array(cell), fc.array(cell)).map((parts) => board(...parts)),
    view: fc.constantFrom(...views),
    cell: fc.constantFrom(undefined, [0, 0]),
    uncovered: fc.array(cell),
    quiz: fc.constantFrom(undefined, newQuiz),
    path: index,
    lesson: maybe(fc.constantFrom(...lessons)),
    step: index,
    number: fc.constantFrom("exact", "int32", "int64"),
    mod: maybe(fc.integer({ min: 1, max: 2 ** 32 - 1 })),
    mistake: fc.subarray([
      { id: "row-wrap", variant: 1 },
      { id: "double", variant: 0 },
    ]),
  });
  fc.assert(
    fc.property(scenes, (scene) => void expect(decodeHash(encodeHash(scene))).toEqual({ scene, bad: [] })),
    { seed: 1 },
  );
});

test.each([
  "target=6",
  "target=-1,6",
  "target=6.5,6",
  "target=10000001,1",
  "horses=3,",
  "walls=1,1+2",
  "view=fancy",
  "cell=7,7",
  "step=1e3",
  "lesson=constructor",
  "mod=0",
  "mistake=toString",
  "mistake=row-wrap:999",
  "v=2",
])("%s is reported, and the rest of the link still opens", (part) => {
  const { scene, bad } = decodeHash(`#${part}&number=int32`);
  expect(bad.map(({ name }) => name)).toEqual([part.split("=")[0]]);
  expect(scene).toEqual({ ...defaultScene, number: "int32" });
});

test.each([
  "#target=8,6&amp;horses=0,4",
  "#target=8,6&amp;amp;horses=0,4",
  "#target%3D8%2C6%26horses%3D0%2C4",
  "#%23target%3d8%2c6%26amp%3Bhorses%3d0%2c4",
])("%s, escaped on its way, opens as it was meant", (hash) => {
  expect(decodeHash(hash)).toEqual({ scene: { ...defaultScene, board: board([8, 6], [[0, 4]]) }, bad: [] });
});

test("a link cut off in its horses leaves no horse that nobody asked for", () => {
  const { scene, bad } = decodeHash("#target=8,6&horses=0,");
  expect([scene.board, bad.map(({ name }) => name)]).toEqual([board([8, 6]), ["horses"]]);
});

// FUZZ_SECONDS makes it a long run, from a new seed.
const seconds = Number(process.env.FUZZ_SECONDS ?? 0);

test("any text is read as a scene that survives its own link", { timeout: 0 }, () => {
  const word = fc.constantFrom(
    ...fieldNames,
    ...views,
    ...lessons,
    "v",
    "int32",
    "row-wrap",
    "__proto__",
    "&amp;",
    "%3D",
    "%26",
    "%",
  );
  const noise = fc.oneof(
    word,
    fc.constantFrom(..."=&,,+ ;:#-.，６"),
    fc.nat(12).map(String),
    fc.bigInt().map(String),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const cells = fc.array(fc.tuple(fc.nat(12), fc.nat(12)), { maxLength: 3 }).map((list) => list.join("+"));
  const value = fc.oneof(
    cells,
    word,
    fc.array(noise, { maxLength: 5 }).map((parts) => parts.join("")),
  );
  const hashes = fc
    .array(fc.tuple(fc.constantFrom(...fieldNames, "v", ""), value))
    .map((pairs) => pairs.map((pair) => pair.join("=")).join("&"));
  const property = fc.property(
    fc.oneof(hashes, hashes.map(encodeURIComponent), fc.string({ unit: "grapheme" })),
    (hash) => {
      const { scene, bad } = decodeHash(`#${hash}`);
      expect(decodeHash(encodeHash(scene))).toEqual({ scene, bad: [] });
      for (const value of bad) expect(describeBadValue(value, "en")).not.toMatch(/must be undefined/);
    },
  );
  fc.assert(
    property,
    seconds ? { numRuns: 1e9, interruptAfterTimeLimit: 1000 * seconds } : { seed: 3, numRuns: 2000 },
  );
});

test("a board too large for an 8 KB link has none", () => {
  const withWalls = (amount) =>
    encodeShortHash({ ...defaultScene, board: board([999, 999], [], seededWalls(amount, 999)) });
  expect(withWalls(900).length).toBeLessThan(8000);
  expect(withWalls(1100)).toBeUndefined();
});
