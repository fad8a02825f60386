// Runs a compiled program on one input after another, each time from the same fresh state.
import { WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { switchesAddress, switchPageBytes, valuesAddress } from "../engine/ids.ts";
import { eitherIo, Flood, Folder, type Io, type Opening } from "./files.ts";
import { mostMemoryBytes, mostUnoptimisedOperations, operationsPerSecond, stackBytes } from "./limits.ts";
import { fillAddress, fills, surroundExport, surroundingAddress } from "./memory.ts";
import { bytesPerOperation, depthExport, fuelExport } from "./meter.ts";
import { sparseExport, touchImport, WrittenPages } from "./sparse-arrays.ts";
import { localeExport } from "./toolchain.ts";

/** Why a run did not end well, and the verdict that a judge gives for it. */
const faults = {
  "out-of-time": "timeout",
  "endless-output": "output-limit",
  "deep-recursion": "crash",
  "stack-full": "crash",
  "memory-limit": "crash",
  "divided-by-zero": "crash",
  "bad-address": "crash",
  "missing-return": "crash",
  exception: "crash",
  aborted: "crash",
  "exit-status": "crash",
} as const;

export type Cause = keyof typeof faults;

/** An index outside an array. A container of the library tells only the line. */
export interface Outside {
  readonly line: number;
  readonly column?: number;
  readonly index?: number;
  readonly length?: number | undefined;
}

export interface Execution {
  readonly printed: string;
  readonly cause: Cause | undefined;
  readonly fault: (typeof faults)[Cause] | undefined;
  /** For a crash: its cause, or "exit 1". */
  readonly ending: string | undefined;
  /** The last line that made a call or divided, or 0. For "missing-return", that of the function. */
  readonly line: number;
  /** The first of the run. */
  readonly outside: Outside | undefined;
  /** Whether it read on after the end of its input. */
  readonly wantedMore: boolean;
  readonly files: readonly Opening[];
  /** Set on a run that fails, if the same input passes with other values in unset variables, or outside arrays. */
  readonly luck?: "unset" | "outside";
  /** Set if it was too slow unoptimised, and so took seconds. */
  readonly isHeavy?: boolean;
  readonly operations: number;
  /** What it cost, in operations, to give it fresh memory. */
  readonly upkeep: number;
}

export interface Conditions {
  readonly operations?: number;
  /** For its globals, its heap and its stack together. */
  readonly memoryBytes?: number;
  readonly io?: Io;
  /** The byte that lies outside its arrays. */
  readonly surrounding?: number;
  /** Which of `fills` an unset variable holds. */
  readonly fill?: number;
  /** For a program from wasm/repair/rewrite.hpp: the switches that are on. */
  readonly switches?: Iterable<number>;
}

/** The run of a program whose arrays do not fit in memory. */
export const neverStarted: Execution = {
  printed: "",
  cause: "memory-limit",
  fault: "crash",
  ending: "memory-limit",
  line: 0,
  outside: undefined,
  wantedMore: false,
  files: [],
  operations: 0,
  upkeep: 0,
};

/** Functions that the program's IR declares and does not define. */
export type Imports = Readonly<Record<string, (...args: never[]) => unknown>>;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly _start: () => void;
  readonly __stack_pointer: WebAssembly.Global;
  readonly [fuelExport]: WebAssembly.Global;
  readonly [depthExport]: WebAssembly.Global;
  readonly [surroundExport]: () => void;
  readonly guohezu_line: WebAssembly.Global;
  readonly [sparseExport]?: WebAssembly.Global;
  readonly [localeExport]?: () => void;
}

class Stop extends Error {
  override readonly cause: Cause;

  constructor(cause: Cause) {
    super();
    this.cause = cause;
  }
}

/** What calling out of the module costs, so that a loop of such calls also ends in about a second. */
const callOperations = 1000;
/** Locals are filled as they are declared, so only a stray index can read what an earlier run left below. */
const restoredFrom = stackBytes - (8 << 10);
/** Another variable may lie outside an array, so what is written there is wiped at this many stray indexes. */
const mostWipes = 300;
/** Kept at address 0. */
const canary = 0xaaaa_aaaa;
const pageBytes = 64 << 10;

const nothing = (): number => 0;
const stop = (cause: Cause) => (): never => {
  throw new Stop(cause);
};

/** The library functions that a judge has and WASI lacks. */
const standIns: Imports = {
  system: nothing,
  getch: nothing,
  _getch: nothing,
  Sleep: nothing,
  GetTickCount: nothing,
  guohezu_too_deep: stop("deep-recursion"),
  guohezu_stack_full: stop("stack-full"),
  __cxa_allocate_exception: stop("exception"),
};

/** Whether the sandbox can supply a function that the linker did not find. */
export function isSupplied(name: string): boolean {
  return Object.hasOwn(standIns, name) || /^(guohezu_|__wrap_|__ubsan_|__cxa_|_Unwind_)/.test(name);
}

export class Sandbox {
  readonly #wasi = new WASI(["program"], [], [], { debug: false });
  readonly #exports: Exports;
  readonly #fresh: Uint8Array;
  readonly #written: WrittenPages | undefined;
  #heapEnd = 0;
  #outside: Outside | undefined;
  // Of the run in progress.
  #allowed = 0;
  #memoryBytes = Number.POSITIVE_INFINITY;
  #wipesLeft = 0;

  /** `module` comes from `Compiler.build`. A call of one of `extra` costs the program nothing. */
  constructor(module: WebAssembly.Module, extra: Imports = {}) {
    const supplied: Imports = {
      ...this.#wasi.wasiImport,
      ...standIns,
      // No clock, no chance and no sleep: every run is the same.
      clock_time_get: (_id: number, _precision: bigint, result: number) => this.#tellTime(result),
      random_get: nothing,
      poll_oneoff: nothing,
      fd_read: (file: number, list: number, amount: number, result: number) =>
        this.#read(file, list, amount, result),
      __wrap_sbrk: (bytes: number) => this.#growHeap(bytes >>> 0),
      __ubsan_handle_out_of_bounds: (site: number, index: number) => {
        this.#outside ??= this.#readSite(site, index);
        this.#wipeSurroundings();
      },
      // At -O2 g++ takes it that this never happens, and the program runs on into whatever follows.
      __ubsan_handle_missing_return: (site: number) => {
        const view = new DataView(this.memory.buffer);
        view.setUint32(this.#exports.guohezu_line.value, view.getUint32(site + 4, true), true);
        throw new Stop("missing-return");
      },
      guohezu_outside_container: () => {
        this.#outside ??= { line: this.#line() };
      },
    };
    const free: Imports = {
      ...extra,
      [touchImport]: (address: number, length: number) => this.#touch(address >>> 0, length >>> 0),
    };
    const imports: WebAssembly.Imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      imports[from] ??= {};
      imports[from][name] = free[name] ?? this.#charged(supplied[name] ?? stop("aborted"));
    }
    this.#exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.#wasi.inst = { exports: this.#exports };
    this.#heapEnd = this.memory.buffer.byteLength;
    const sparse = this.#exports[sparseExport];
    this.#written = sparse && new WrittenPages(this.memory, sparse.value);
    // Setting up iostream's locale takes as long as a usual program does, so it is done once for all runs.
    this.#exports[fuelExport].value = BigInt(mostUnoptimisedOperations);
    this.#exports[localeExport]?.();
    this.#fresh = new Uint8Array(this.memory.buffer).slice(restoredFrom, this.#heapEnd);
  }

  /** As the latest run left it, until the next one starts. */
  get memory(): WebAssembly.Memory {
    return this.#exports.memory;
  }

  /** What it holds before a run: its variables, and a copy to restore them from. */
  get bytes(): number {
    return 2 * this.#fresh.length + (this.#written?.declaredBytes ?? 0);
  }

  /** The page on which a program with switches notes the values that it comes upon. */
  get values(): Uint8Array {
    return new Uint8Array(this.memory.buffer, valuesAddress, switchPageBytes);
  }

  /** `input` is without its last line feed. */
  run(input: string, conditions: Conditions = {}): Execution {
    const folder = new Folder(input, conditions.io ?? eitherIo);
    this.#wasi.fds = folder.descriptors;
    this.#reset(conditions);
    let status = 0;
    let cause: Cause | undefined;
    try {
      this.#wipeSurroundings();
      this.#exports._start();
    } catch (error) {
      if (error instanceof WASIProcExit) status = error.code & 255;
      else cause = this.#causeOf(error);
    }
    if (status !== 0) cause = "exit-status";
    // WebAssembly lets a program write through a null pointer. No judge does.
    if (new Uint32Array(this.memory.buffer)[0] !== canary) cause = "bad-address";
    if (this.#spareBytes < 0 && (!cause || cause === "out-of-time")) cause = "memory-limit";
    const fault = cause && faults[cause];
    return {
      printed: folder.printed,
      cause,
      fault,
      ending: cause === "exit-status" ? `exit ${status}` : fault === "crash" ? cause : undefined,
      line: this.#line(),
      outside: this.#outside,
      wantedMore: folder.wantedMore,
      files: folder.openings,
      operations: this.#operations,
      upkeep: (this.#heapEnd - restoredFrom + (this.#written?.bytes ?? 0)) / bytesPerOperation,
    };
  }

  get #operations(): number {
    return this.#allowed - Number(this.#exports[fuelExport].value);
  }

  /** The globals and the heap start where the stack does, and it grows away from them. */
  get #spareBytes(): number {
    const used = this.#heapEnd - Math.max(0, this.#exports[depthExport].value) + (this.#written?.bytes ?? 0);
    return this.#memoryBytes - used;
  }

  /** Copying memory back is a hundred times quicker than making a new instance. */
  #reset(conditions: Conditions): void {
    const { operations = mostUnoptimisedOperations, memoryBytes = mostMemoryBytes } = conditions;
    const { fill = 0, surrounding = 0, switches } = conditions;
    const bytes = new Uint8Array(this.memory.buffer);
    const end = restoredFrom + this.#fresh.length;
    new Uint32Array(bytes.buffer)[0] = canary;
    new BigUint64Array(bytes.buffer, fillAddress, 2).fill(fills[fill] ?? 0n);
    bytes[surroundingAddress] = surrounding;
    if (switches) bytes.fill(0, switchesAddress, valuesAddress + switchPageBytes);
    for (const place of switches ?? []) bytes[switchesAddress + place] = 1;
    bytes.set(this.#fresh, restoredFrom);
    bytes.fill(0, end, this.#heapEnd);
    this.#heapEnd = end;
    this.#written?.clear();
    this.#exports.__stack_pointer.value = stackBytes;
    this.#exports[depthExport].value = stackBytes;
    this.#outside = undefined;
    [this.#allowed, this.#memoryBytes] = [Math.ceil(operations), memoryBytes];
    this.#exports[fuelExport].value = BigInt(this.#allowed);
    this.#wipesLeft = surrounding === 0 ? 0 : mostWipes;
  }

  #wipeSurroundings(): void {
    if (this.#wipesLeft-- > 0) this.#exports[surroundExport]();
  }

  /** Memory cannot shrink, so what an earlier run took is handed out again. */
  #growHeap(bytes: number): number {
    const start = this.#heapEnd;
    if (bytes > this.#spareBytes) throw new Stop("memory-limit");
    this.#heapEnd += bytes;
    const lacking = this.#heapEnd - this.memory.buffer.byteLength;
    if (lacking > 0) this.memory.grow(Math.ceil(lacking / pageBytes));
    return start;
  }

  #touch(address: number, length: number): void {
    const most = this.#spareBytes + (this.#written?.bytes ?? 0);
    const cause = this.#written?.touch(address, length, this.#heapEnd, most);
    if (cause) throw new Stop(cause);
  }

  /** This is the one call that writes where the program tells it to. `list` holds pairs of an address and a length. */
  #read(file: number, list: number, amount: number, result: number): unknown {
    const status = this.#wasi.wasiImport.fd_read?.(file, list, amount, result);
    if (!this.#written || status !== 0) return status;
    const view = new DataView(this.memory.buffer);
    for (let left = view.getUint32(result, true), pair = list; left > 0; pair += 8) {
      const length = Math.min(left, view.getUint32(pair + 4, true));
      if (length > 0) this.#touch(view.getUint32(pair, true), length);
      left -= length;
    }
    return status;
  }

  #charged(call: Imports[string]): Imports[string] {
    return (...args) => {
      this.#exports[fuelExport].value -= BigInt(callOperations);
      return call(...args);
    };
  }

  #tellTime(result: number): number {
    const nanoseconds = BigInt(Math.floor((1e9 * this.#operations) / operationsPerSecond));
    new DataView(this.memory.buffer).setBigUint64(result, nanoseconds, true);
    return 0;
  }

  #line(): number {
    return new DataView(this.memory.buffer).getInt32(this.#exports.guohezu_line.value, true);
  }

  /** clang's record is { file, line, column, array type, index type }; a type is { kind, info, name }. */
  #readSite(site: number, value: number): Outside {
    const view = new DataView(this.memory.buffer);
    const word = (address: number): number => view.getUint32(address, true);
    const name = new TextDecoder().decode(new Uint8Array(view.buffer, word(site + 12) + 4, 100));
    const length = /^[^[\0]*\[(\d+)\]/.exec(name)?.[1];
    const bits = 1 << (view.getUint16(word(site + 16) + 2, true) >> 1);
    const index = bits > 32 ? Number(view.getBigInt64(value, true)) : (value << (32 - bits)) >> (32 - bits);
    return {
      line: word(site + 4),
      column: word(site + 8),
      index,
      length: length ? Number(length) : undefined,
    };
  }

  #causeOf(error: unknown): Cause {
    if (error instanceof Stop) return error.cause;
    if (error instanceof Flood) return "endless-output";
    if (this.#exports[fuelExport].value < 0n) return "out-of-time";
    // Engines agree on no class or code for these, but their messages share words.
    const message = String(error);
    if (/call stack|recursion/i.test(message)) return "deep-recursion";
    if (/by zero/i.test(message)) return "divided-by-zero";
    if (this.#exports.__stack_pointer.value < pageBytes) return "stack-full";
    return /unreachable/i.test(message) ? "aborted" : "bad-address";
  }
}
