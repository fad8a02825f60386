// Arrays of which a program uses a corner, such as `int f[5005][5005]`. Linux gives a program memory a page at a
// time, as it writes, and Luogu counts only those pages. So does this. It also spares the compiler writing out the
// zeros, and the sandbox clearing them all before each run.
import { field, records, variableOf } from "./ir.ts";
import { mostMemoryBytes, stackBytes } from "./limits.ts";
import type { Padding } from "./memory.ts";
import { type Indexes, type Insert, leb, op, type Reader, rewritten, signedLeb, type } from "./rewriting.ts";

/** The address of their size in all. */
export const sparseExport = "guohezu_sparse";
export const touchImport = "guohezu_touch";

const pageShift = 12;
const pageBytes = 1 << pageShift;
/** Past the heap's limit: a byte for each page of memory, set once it may be written without a call. */
const mapStart = stackBytes + mostMemoryBytes;
const arraysStart = mapStart + 2 ** (32 - pageShift);
/** Zeros on both sides of each array, as memory.ts gives the others. */
const padding = 64 << 10;
/** Watching every store slows a program, so it is done only where that pays. */
const least = { each: 1 << 20, inAll: 32 << 20 };

interface SparseArray {
  /** With its `@`. */
  readonly symbol: string;
  readonly definition: string;
  readonly bytes: number;
}

/** The learner's large globals that start as zeros, if together they are large enough. */
function sparseArrays(ir: string, isAnyEnough = false): SparseArray[] {
  const all = records(ir);
  const zeroed =
    /^(@[\w$][\w.$]*) = (?:hidden|internal) global \S.* zeroinitializer, align \d+, !dbg (!\d+)$/gm;
  const large = Array.from(ir.matchAll(zeroed), ([definition, symbol = "", id = ""]) => ({
    symbol,
    definition,
    bytes: variableOf(all, field(all.get(id), "var"))?.bytes ?? 0,
  })).filter(({ bytes }) => bytes >= least.each);
  return isAnyEnough || sizeOf(large) >= least.inAll ? large : [];
}

const sizeOf = (arrays: readonly SparseArray[]): number => arrays.reduce((sum, { bytes }) => sum + bytes, 0);

export function sparseBytes(ir: string): number {
  return sizeOf(sparseArrays(ir));
}

/** Moves them out of the module, to fixed addresses. Nothing if there are none. With `isAnyEnough`, one large array is enough. */
export function withSparseArrays(
  ir: string,
  isAnyEnough: boolean,
): { ir: string; paddings: Padding[] } | undefined {
  const addresses = new Map<string, number>();
  const paddings: Padding[] = [];
  let [rest, end] = [ir, arraysStart + padding];
  for (const { symbol, definition, bytes } of sparseArrays(ir, isAnyEnough)) {
    addresses.set(symbol, end);
    for (const start of [end - padding, end + bytes])
      paddings.push({ start: `inttoptr (i32 ${start} to ptr)`, bytes: padding });
    end += Math.ceil(bytes / padding + 1) * padding;
    rest = rest.replace(definition, "");
  }
  if (addresses.size === 0) return undefined;
  const moved = rest.replace(/"[^"\n]*"|@[\w.$]+/g, (word) =>
    addresses.has(word) ? `inttoptr (i32 ${addresses.get(word)} to ptr)` : word,
  );
  // The second field only keeps the import in the module.
  const declared = `
declare void @${touchImport}(i32, i32)
@${sparseExport} = global { i32, ptr } { i32 ${end}, ptr @${touchImport} }\n`;
  return { ir: moved + declared, paddings };
}

const constant = (value: number): number[] => [op.i32Const, ...signedLeb(value)];

/** The added globals: one of each type for a stored value, and then an address and a length. */
const scratch = [type.i32, type.i64, type.f32, type.f64, type.i32, type.i32];
/** Which of them each store instruction uses, in the order of their codes. */
const storedIn = [0, 1, 2, 3, 0, 0, 1, 1, 1];
const widestStore = 8;

function watchFunction(body: Reader, insert: Insert, { global, imports }: Indexes): void {
  const [get, set] = [op.globalGet, op.globalSet];
  const [address, length] = [global + 4, global + 5];
  const touch = [op.call, ...leb(imports.indexOf(touchImport))];
  while (!body.isDone) {
    const start = body.at;
    const stored = storedIn[(body.bytes[start] ?? 0) - op.firstStore];
    if (stored !== undefined) {
      body.skipNumbers(2); // Its code and its alignment.
      const target = [get, address, ...constant(body.number() | 0), op.i32Add];
      const isNew = [
        ...target,
        ...constant(pageShift),
        op.i32ShiftRight,
        op.loadByte,
        0,
        ...leb(mapStart),
        op.i32IsZero,
      ];
      const report = [op.if, type.none, ...target, ...constant(1), ...touch, op.end];
      insert(start, [
        set,
        global + stored,
        set,
        address,
        ...isNew,
        ...report,
        get,
        address,
        get,
        global + stored,
      ]);
    } else if (body.instruction()) {
      const isHigh = [get, address, get, length, op.i32Add, ...constant(mapStart), op.i32AtLeast];
      const report = [op.if, type.none, get, address, get, length, ...touch, op.end];
      insert(start, [
        set,
        length,
        set,
        global,
        set,
        address,
        ...isHigh,
        ...report,
        get,
        address,
        get,
        global,
        get,
        length,
      ]);
    }
  }
}

/** Makes a module from `withSparseArrays` call `touchImport` before it first writes to a page. */
export function watchWrites(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  return rewritten(wasm, { globals: scratch, visit: watchFunction });
}

/** The pages of those arrays that a run has written to. */
export class WrittenPages {
  readonly #memory: WebAssembly.Memory;
  readonly #end: number;
  #pages: number[] = [];

  /** `exported` is the value of `sparseExport`. The memory grows to hold the arrays. */
  constructor(memory: WebAssembly.Memory, exported: number) {
    this.#memory = memory;
    this.#end = new DataView(memory.buffer).getUint32(exported, true);
    memory.grow((this.#end - memory.buffer.byteLength) / (64 << 10));
  }

  get declaredBytes(): number {
    return this.#end - arraysStart;
  }

  get bytes(): number {
    return this.#pages.length * pageBytes;
  }

  /** Notes a write that is about to be made, unless it is to nobody's memory or takes them past `most` bytes. */
  touch(
    address: number,
    length: number,
    heapEnd: number,
    most: number,
  ): "bad-address" | "memory-limit" | undefined {
    const map = new Uint8Array(this.#memory.buffer, mapStart);
    if (address + length <= heapEnd) {
      map[address >>> pageShift] = 1;
      return undefined;
    }
    if (address < arraysStart || address + length > this.#end) return "bad-address";
    if (length > most) return "memory-limit";
    for (let page = address >>> pageShift; page * pageBytes < address + length; page++) {
      if (!map[page]) this.#pages.push(page);
      map[page] = 1;
    }
    return this.bytes > most ? "memory-limit" : undefined;
  }

  clear(): void {
    const bytes = new Uint8Array(this.#memory.buffer);
    for (const page of this.#pages) {
      // A store is noted by its first byte, and may reach into the next page.
      bytes.fill(0, page * pageBytes, (page + 1) * pageBytes + widestStore);
      bytes[mapStart + page] = 0;
    }
    this.#pages = [];
  }
}
