// Adds instructions to a WebAssembly module as the linker makes it: with a few globals, and only functions imported.

const section = { import: 2, global: 6, export: 7, code: 10 };
// biome-ignore format: a table
export const op = {
  unreachable: 0x00, loop: 0x03, if: 0x04, end: 0x0b, br: 0x0c, brIf: 0x0d, brTable: 0x0e, return: 0x0f, call: 0x10,
  select: 0x1b, globalGet: 0x23, globalSet: 0x24, loadByte: 0x2d, firstStore: 0x36, i32Const: 0x41, i64Const: 0x42,
  f32Const: 0x43, f64Const: 0x44, i32IsZero: 0x45, i32Less: 0x49, i32AtLeast: 0x4f, i64Less: 0x53, firstOnIntegers: 0x67,
  i32Add: 0x6a, i32Divide: 0x6d, i32Remainder: 0x70, i32ShiftRight: 0x76, i64Sub: 0x7d, i64DivideSigned: 0x7f,
  i64Divide: 0x80, i64Remainder: 0x82, firstOnFloats: 0x8b, f64Root: 0x9f, f64Divide: 0xa3, extend: 0xad,
  lastConversion: 0xc4,
  prefixed: 0xfc,
};
const prefixed = { memoryCopy: 10, memoryFill: 11 };
export const type = { none: 0x40, i64: 0x7e, i32: 0x7f, f32: 0x7d, f64: 0x7c };

/** First opcode, last opcode, and how many LEB128 numbers follow each. This is all that clang emits. */
const operandCounts = [
  [0x00, 0x01, 0],
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0],
  [0x0b, 0x0b, 0],
  [0x0c, 0x0d, 1], // branches
  [0x0f, 0x0f, 0],
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x1a, 0x1b, 0],
  [0x20, 0x24, 1], // variables
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // memory's size, whole constants
  [0x45, 0xc4, 0], // arithmetic
] as const;
const operands = Array.from(
  { length: 256 },
  (_, code) => operandCounts.find(([first, last]) => code >= first && code <= last)?.[2],
);

export class Reader {
  at = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }

  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Without moving on. */
  numberAt(at: number): number {
    return new Reader(this.bytes.subarray(at)).number();
  }

  skipNumbers(amount: number): void {
    for (let i = 0; i < amount; i++) this.number();
  }

  take(length = this.bytes.length - this.at): Uint8Array {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** Passes one instruction, and says whether it works on a stretch of memory. */
  instruction(): boolean {
    const code = this.byte();
    if (code === op.prefixed) {
      const which = this.number();
      this.skipNumbers(which === prefixed.memoryCopy ? 2 : which === prefixed.memoryFill ? 1 : 0);
      return which === prefixed.memoryCopy || which === prefixed.memoryFill;
    }
    const amount = code === op.brTable ? this.number() + 1 : operands[code];
    if (amount !== undefined) this.skipNumbers(amount);
    else if (code === op.f32Const || code === op.f64Const) this.take(code === op.f32Const ? 4 : 8);
    else throw new Error(`Unknown WebAssembly instruction ${code}`);
    return false;
  }
}

export type Bytes = ArrayLike<number>;

export function leb(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...leb(value >>> 7)];
}

export function signedLeb(value: number): number[] {
  return value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, ...signedLeb(value >> 7)];
}

function joined(parts: readonly Bytes[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function sized(bytes: Bytes): Uint8Array {
  return joined([leb(bytes.length), bytes]);
}

/** Puts `code` before the byte at `at`. Places must come in order. */
export type Insert = (at: number, code: Bytes) => void;

/** What a module has for the added code to use. */
export interface Indexes {
  /** Of the first added global. */
  readonly global: number;
  /** The imported functions' names, in order. */
  readonly imports: readonly string[];
}

export interface Rewrite {
  /** The type of each global to add. They start at 0. */
  readonly globals: readonly number[];
  /** Names to export the first of them by. */
  readonly exported?: readonly string[];
  /** Reads one function's instructions to their end. */
  visit(body: Reader, insert: Insert, indexes: Indexes): void;
}

const zeros = new Map([
  [type.i32, [op.i32Const, 0]],
  [type.i64, [op.i64Const, 0]],
  [type.f32, [op.f32Const, ...new Uint8Array(4)]],
  [type.f64, [op.f64Const, ...new Uint8Array(8)]],
]);

function rewrittenBody(body: Reader, { visit }: Rewrite, indexes: Indexes): Uint8Array {
  const parts: Bytes[] = [];
  let copied = 0;
  const insert: Insert = (at, code) => {
    parts.push(body.bytes.subarray(copied, at), code);
    copied = at;
  };
  body.skipNumbers(2 * body.number()); // Its locals.
  visit(body, insert, indexes);
  insert(body.at, []);
  return sized(joined(parts));
}

function importedName(content: Reader): string {
  content.take(content.number()); // Its module.
  const name = new TextDecoder().decode(content.take(content.number()));
  content.skipNumbers(2); // Its kind and type.
  return name;
}

export function rewritten(wasm: Uint8Array, rewrite: Rewrite): Uint8Array<ArrayBuffer> {
  const { globals, exported } = rewrite;
  const module = new Reader(wasm);
  const parts: Bytes[] = [module.take(8)];
  const indexes = { global: 0, imports: [] as string[] };
  while (!module.isDone) {
    const id = module.byte();
    const content = new Reader(module.take(module.number()));
    const entries = content.number();
    let changed: Bytes[] = [content.bytes];
    if (id === section.import) {
      indexes.imports = Array.from({ length: entries }, () => importedName(content));
    } else if (id === section.global) {
      indexes.global = entries;
      const added = globals.flatMap((each) => [each, 1, ...(zeros.get(each) ?? []), op.end]);
      changed = [leb(entries + globals.length), content.take(), added];
    } else if (id === section.export && exported) {
      const named = exported.flatMap((name, place) => [
        sized(new TextEncoder().encode(name)),
        [3, indexes.global + place],
      ]);
      changed = [leb(entries + exported.length), content.take(), ...named];
    } else if (id === section.code) {
      const next = (): Uint8Array =>
        rewrittenBody(new Reader(content.take(content.number())), rewrite, indexes);
      changed = [leb(entries), ...Array.from({ length: entries }, next)];
    }
    parts.push([id], sized(joined(changed)));
  }
  return joined(parts);
}
