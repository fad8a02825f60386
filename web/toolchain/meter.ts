// Makes a WebAssembly module count its own instructions, the C library's included, and trap when its
// fuel runs out. That is a clock which reads the same on every PC.
import { type Indexes, type Insert, op, type Reader, rewritten, type } from "./rewriting.ts";

export const fuelExport = "guohezu_fuel";
/** Filling or copying memory costs one operation for this many bytes. */
export const bytesPerOperation = 4;

/** Every so many instructions, one pays for them all. Paying in every block would halve the speed. */
const stride = 32;
/** What a call or a turn of a loop pays, however short it is. */
const turn = 4;

/** `fuel` is the index of the counter, and the global after it is scratch. */
function meterFunction(body: Reader, insert: Insert, { global: fuel }: Indexes): void {
  const [get, set] = [op.globalGet, op.globalSet];
  const pay = (...amount: number[]): number[] => [get, fuel, ...amount, op.i64Sub, set, fuel];
  const trapIfEmpty = [get, fuel, op.i64Const, 0, op.i64Less, op.if, type.none, op.unreachable, op.end];
  const payForTurn = [...pay(op.i64Const, turn), ...trapIfEmpty];
  // The length is on top of the stack, and is put back.
  const lengthCost = [get, fuel + 1, op.extend, op.i64Const, bytesPerOperation, op.i64Divide];
  const payForLength = [set, fuel + 1, ...pay(...lengthCost), get, fuel + 1];

  insert(body.at, payForTurn);
  for (let passed = 1; !body.isDone; passed++) {
    const start = body.at;
    if (passed % stride === 0) insert(start, pay(op.i64Const, stride));
    if (body.instruction()) insert(start, payForLength);
    if (body.bytes[start] === op.loop) insert(body.at, payForTurn);
  }
}

export function meter(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  return rewritten(wasm, { globals: [type.i64, type.i32], exported: fuelExport, visit: meterFunction });
}
