// Modules small enough to spell byte by byte.
import { expect, test } from "vitest";
import {
  bytesPerOperation,
  flatTariff,
  fuelExport,
  machineTariff,
  meter,
} from "../../../web/toolchain/meter.ts";

const leb = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb(value >>> 7)]);
const sized = (bytes) => [...leb(bytes.length), ...bytes];
const section = (id, ...entries) => [id, ...sized([entries.length, ...entries.flat()])];
const [i32, end, drop, argument] = [0x7f, 0x0b, 0x1a, [0x20, 0]];
const constant = (value) => [0x41, value];

/** It has a page of memory, one global that holds 7, and `f`, from an i32 to an i32. */
function moduleOf(code) {
  return Uint8Array.from([
    ...[0, 97, 115, 109, 1, 0, 0, 0],
    ...section(1, [0x60, 1, i32, 1, i32]),
    ...section(3, [0]),
    ...section(5, [0, 1]),
    ...section(6, [i32, 1, ...constant(7), end]),
    ...section(7, [1, "f".charCodeAt(0), 0, 0]),
    ...section(10, sized([0, ...code.flat(2), end])),
  ]);
}

function run(code, value, fuel = 1e6, tariff = flatTariff) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(meter(moduleOf(code), tariff)));
  exports[fuelExport].value = BigInt(fuel);
  return { result: exports.f(value), spent: fuel - Number(exports[fuelExport].value) };
}

const countDown = [[0x03, 0x40], argument, constant(1), 0x6b, [0x22, 0], [0x0d, 0], end, argument];

test("straight code costs about one operation an instruction", () => {
  const { result, spent } = run([argument, Array(500).fill([...constant(1), 0x6a])], 3);
  expect(result).toBe(503);
  expect(Math.abs(spent - 1000)).toBeLessThan(40);
});

test("every turn of a loop costs the same, however short it is", () => {
  const [one, ten, thousand] = [1, 10, 1000].map((turns) => run(countDown, turns).spent);
  expect(ten).toBeGreaterThan(one);
  expect((thousand - one) / 999).toBe((ten - one) / 9);
});

test("optimised code pays only for the branches that it takes, and more for a division than for a sum", () => {
  const cost = (instruction, value) => {
    const code = [argument, [0x04, 0x40], argument, argument, instruction, drop, end, argument];
    return run(code, value, 1e6, machineTariff).spent;
  };
  const [add, divide] = [0x6a, 0x6d];
  expect(cost(divide, 0)).toBe(cost(add, 0));
  expect(cost(divide, 1)).toBeGreaterThan(cost(add, 1) + 20);
});

test.each([
  ["a loop", [[0x03, 0x40], [0x0c, 0], end, argument]],
  ["a recursion", [argument, [0x10, 0]]],
])("%s without end traps when the fuel is spent", (_, code) => {
  expect(() => run(code, 0, 1000)).toThrow(WebAssembly.RuntimeError);
});

test.each([
  ["filling", [0xfc, 11, 0]],
  ["copying", [0xfc, 10, 0, 0]],
])("%s memory is paid for by its length", (_, instruction) => {
  const code = [constant(0), constant(1), argument, instruction, argument];
  expect(run(code, 4000).spent - run(code, 0).spent).toBe(4000 / bytesPerOperation);
});

test("bytes in an operand are not taken for instructions, and the module's own global is left alone", () => {
  const code = [
    [0x43, 3, 3, 3, 3, drop],
    [0x44, 3, 3, 3, 3, 3, 3, 3, 3, drop],
    [0x42, 0x83, 0x83, 0x03, drop],
    [0x02, 0x40, ...argument, 0x0e, 3, 0, 0, 0, 0, end],
    [...constant(0), 0x28, 2, 3, drop],
    [0x23, 0],
  ];
  expect(run(code, 1)).toEqual({ result: 7, spent: run([[0x23, 0]], 1).spent });
});

test("an instruction that it does not know is refused, not skipped", () => {
  expect(() => meter(moduleOf([[0xfd, 12]]), flatTariff)).toThrow("Unknown WebAssembly instruction 253");
});
