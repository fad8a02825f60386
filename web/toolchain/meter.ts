// Makes a WebAssembly module count its own instructions, the C library's included, and trap when its
// fuel runs out. That is a clock which reads the same on every PC. It also notes how far its stack goes.
import { type Indexes, type Insert, op, type Reader, rewritten, signedLeb, type } from "./rewriting.ts";

export const fuelExport = "guohezu_fuel";
/** The lowest that the stack pointer has been. */
export const depthExport = "guohezu_depth";
/** Filling or copying memory costs one operation for this many bytes. */
export const bytesPerOperation = 2;

/** What a call or a turn of a loop pays, however short it is. */
const turn = 2;
/** The linker makes it the first global. */
const stackPointer = 0;

/** What instructions cost, in operations. */
export interface Tariff {
  costOf(code: number): number;
  /** Whether what is owed is paid before this instruction. */
  isDue(code: number, owed: number): boolean;
}

/** For unoptimised code, whose count need only bound our own wait. Paying in every block would halve the speed. */
export const flatTariff: Tariff = { costOf: () => 1, isDue: (_, owed) => owed === 32 };

const isWithin = (code: number, first: number, last: number): boolean => code >= first && code <= last;

const isDivision = (code: number): boolean =>
  isWithin(code, op.i32Divide, op.i32Remainder) ||
  isWithin(code, op.i64DivideSigned, op.i64Remainder) ||
  code === op.f64Divide ||
  code === op.f64Root;

/**
 * For optimised code: roughly the time that a processor takes for what g++ would make of it. That is spent on
 * branches and divisions, while loads and stores go on beside them. The figures are fitted to tests/bench/workloads.js.
 */
export const machineTariff: Tariff = {
  costOf(code) {
    if (code === op.br) return 20;
    if (code === op.if || code === op.brIf || code === op.brTable || code === op.select) return 11;
    if (isDivision(code)) return 33;
    if (isWithin(code, op.firstOnFloats, op.lastConversion)) return 8;
    return isWithin(code, op.firstOnIntegers, op.firstOnFloats) ? 0.6 : 0;
  },
  isDue: (code, owed) => owed >= 1 && isWithin(code, op.loop, op.return),
};

function meterFunction(tariff: Tariff, body: Reader, insert: Insert, { global }: Indexes): void {
  const [get, set] = [op.globalGet, op.globalSet];
  const [fuel, depth, scratch] = [global, global + 1, global + 2];
  const pay = (...amount: number[]): number[] => [get, fuel, ...amount, op.i64Sub, set, fuel];
  const trapIfEmpty = [get, fuel, op.i64Const, 0, op.i64Less, op.if, type.none, op.unreachable, op.end];
  const payForTurn = [...pay(op.i64Const, turn), ...trapIfEmpty];
  // The length is on top of the stack, and is put back.
  const lengthCost = [get, scratch, op.extend, op.i64Const, bytesPerOperation, op.i64Divide];
  const payForLength = [set, scratch, ...pay(...lengthCost), get, scratch];
  const isDeeper = [get, stackPointer, get, depth, op.i32Less];
  const noteDepth = [...isDeeper, op.if, type.none, get, stackPointer, set, depth, op.end];

  insert(body.at, payForTurn);
  for (let owed = 0; !body.isDone; ) {
    const start = body.at;
    const code = body.bytes[start] ?? 0;
    owed += tariff.costOf(code);
    if (tariff.isDue(code, owed)) {
      insert(start, pay(op.i64Const, ...signedLeb(Math.round(owed))));
      owed = 0;
    }
    if (body.instruction()) insert(start, payForLength);
    if (code === op.loop) insert(body.at, payForTurn);
    if (code === set && body.numberAt(start + 1) === stackPointer) insert(body.at, noteDepth);
  }
}

export function meter(wasm: Uint8Array, tariff: Tariff): Uint8Array<ArrayBuffer> {
  return rewritten(wasm, {
    globals: [type.i64, type.i32, type.i32],
    exported: [fuelExport, depthExport],
    visit: (...place) => meterFunction(tariff, ...place),
  });
}
