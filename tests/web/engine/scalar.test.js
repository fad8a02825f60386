import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import createScalar from "../../../build/wasm/solver-scalar.js";
import { packCells } from "../../../web/engine/cells.ts";
import { createEngine } from "../../../web/engine/engine.ts";
import { loadEngine } from "../../../web/engine/load.ts";

const engines = [
  await loadEngine(),
  await createEngine(readFileSync("build/wasm/solver-scalar.wasm"), createScalar),
];

function boards(side, mostWalls) {
  const cell = fc.tuple(fc.nat(side), fc.nat(side));
  const cells = (maxLength) => fc.array(cell, { maxLength, size: "max" }).map(packCells);
  return fc.record({ target: cell, horses: cells(1), walls: cells(mostWalls) });
}

function expectAlike(arbitrary, ask) {
  const property = fc.property(arbitrary, fc.constantFrom(0, 1e6, 1e9 + 7), (board, modulus) => {
    const [simd, scalar] = engines.map((engine) => ask(engine, board, modulus));
    expect(scalar).toEqual(simd);
  });
  fc.assert(property, { seed: 1002, numRuns: 30 });
}

test.each([
  ["one horse", boards(100_000, 0)],
  ["a few walls", boards(5000, 8)],
  ["many walls", boards(300, 900)],
])("the scalar module gives the same counts with %s", (_, arbitrary) =>
  expectAlike(arbitrary, (engine, board, modulus) =>
    BigInt(engine.count(board, modulus, Infinity, () => {}).count),
  ),
);

test("the scalar module gives the same tables", () =>
  expectAlike(boards(40, 20), (engine, board, modulus) =>
    engine.tableView(
      board,
      { first: [0, 0], last: board.target, withText: true, type: "exact" },
      undefined,
      modulus,
    ),
  ));
