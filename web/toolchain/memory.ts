// What a program finds in memory that it has not set, or that is not its own.

import { definitions, field, isOwnRecord, records, replaceDefinitions } from "./ir.ts";
import { splitList } from "./ir-syntax.ts";

/**
 * The bytes that may lie outside an array. The first, repeated, is not 0 or −1 as a number, not near 0 as a
 * double, true as a bool, and no valid address. The second is a large positive number, and false.
 */
export const rubbishBytes = [0xcd, 0x4c];
/** What an unset variable may hold: those, 0, and the 1 that a flag is compared with. An array repeats the lowest byte. */
export const fills = [...rubbishBytes.map((byte) => BigInt(byte) * 0x0101010101010101n), 0n, 1n];
/** The sandbox fills 16 bytes with one of them here, at the far end of the stack. */
export const fillAddress = 512;
/** And here the byte that lies round the arrays. */
export const surroundingAddress = fillAddress + 16;
/** A function that puts that byte round the globals. */
export const surroundExport = "guohezu_surround";

const loadFill = (name: string, bits: number): string =>
  `${name} = load i${bits}, ptr inttoptr (i32 ${fillAddress} to ptr)`;
const widths: Readonly<Record<string, number>> = { ptr: 32, float: 32, double: 64, fp128: 128 };

/** For a scalar. Anything else is guessed at. */
function bitsOf(type: string): number {
  return widths[type] ?? Number(/^i(\d+)$/.exec(type)?.[1] ?? 128);
}

/** A scalar is filled once a call, so one declared in a loop keeps its last value, as it mostly does under g++. */
function fillScalars(text: string): string {
  const types = new Map<string, string>();
  const zeroing = /^ +store (?:volatile )?(\S+) (?:0\S*|null|false), ptr (%[^\s,]+),.*!annotation.*\n/gm;
  const without = text.replace(zeroing, (_, type: string, name: string) => {
    types.set(name, type);
    return "";
  });
  return without.replace(/^ +(%\S+) = alloca .*/gm, (line, name: string) => {
    const type = types.get(name);
    return type
      ? `${line}\n  ${loadFill(`%fill.of.${name.slice(1)}`, bitsOf(type))}\n  store i${bitsOf(type)} %fill.of.${name.slice(1)}, ptr ${name}`
      : line;
  });
}

/**
 * Fresh memory is all zeros, and would hide a table that was never cleared. clang's own pattern is −1 here,
 * which would hide a memo that was never filled. So it is asked for zeros, which are then replaced.
 */
export function withRubbish(ir: string): string {
  let count = 0;
  const filled = ir.replace(/^(.*@llvm\.memset.*), i8 0,(?=.*!annotation)/gm, (_, start: string) => {
    const name = `%fill.${count++}`;
    return `  ${loadFill(name, 8)}\n${start}, i8 ${name},`;
  });
  return replaceDefinitions(filled, ({ text, isOwn }) => (isOwn ? fillScalars(text) : text));
}

/** Whether one of the learner's functions has a large local that starts unset. */
export function hasUnsetArray(ir: string): boolean {
  const filling = /@llvm\.memset.*, i8 0, i32 (\d{3,}|%\S+),.*!annotation/;
  return definitions(ir).some(({ text, isOwn }) => isOwn && filling.test(text));
}

/** Room beside a global array. `start` is a constant of LLVM's. */
export interface Padding {
  readonly start: string;
  readonly bytes: number;
}

const loadSurrounding = (name: string): string =>
  `${name} = load i8, ptr inttoptr (i32 ${surroundingAddress} to ptr)`;
const surround = ({ start, bytes }: Padding, byte: string): string =>
  `call void @llvm.memset.p0.i32(ptr ${start}, i8 ${byte}, i32 ${bytes}, i1 false)`;

const paddingRows = 4;
const [leastPadding, unknownPadding, mostPadding] = [64, 1 << 10, 64 << 10];

/** In bytes, on each side of an array of this type. */
function paddingFor(type: string): number {
  if (!type.startsWith("[")) return unknownPadding;
  const lengths = Array.from(type.matchAll(/\[(\d+) x /gy), ([, length]) => Number(length));
  const element = /([^\s[\]]+)\]+$/.exec(type)?.[1] ?? "";
  const row = lengths.slice(1).reduce((bytes, length) => bytes * length, bitsOf(element) / 8);
  return Math.min(mostPadding, leastPadding * Math.ceil((paddingRows * row) / leastPadding));
}

/** The type that a text starts with, if it is an array's. One that is partly initialised is a packed struct. */
function arrayType(text: string): string | undefined {
  if (text.startsWith("[")) return `[${splitList(text.slice(1)).join(", ")}]`;
  return text.startsWith("<{") ? `<{ ${splitList(text.slice(2)).join(", ")} }>` : undefined;
}

/** Adds to `paddings`. */
function padGlobals(ir: string, paddings: Padding[]): string {
  const all = records(ir);
  const global = /^(@[\w$][\w.$]*) = (?:hidden|internal) (global|constant) (.*), align \d+, !dbg (!\d+)$/gm;
  return ir.replace(global, (line, name: string, kind: string, value: string, id: string) => {
    const type = arrayType(value);
    if (!type || !isOwnRecord(all, field(all.get(id), "var"))) return line;
    const bytes = paddingFor(type);
    const room = `[${bytes} x i8]`;
    const whole = `<{ ${room}, ${type}, ${room} }>`;
    const padded = `${whole} <{ ${room} zeroinitializer, ${value}, ${room} zeroinitializer }>`;
    for (const part of [0, 2])
      paddings.push({ start: `getelementptr (${whole}, ptr ${name}.padded, i32 0, i32 ${part})`, bytes });
    return `${name}.padded = internal ${kind} ${padded}, align 16
${name} = internal alias ${type}, getelementptr (i8, ptr ${name}.padded, i32 ${bytes})`;
  });
}

function padLocals(text: string): string {
  const local = /^ +(%[a-z_][\w.]*) = alloca (.*?)(?:, i32 (%\S+|\d+))?, align .*/gim;
  return text.replace(local, (line, name: string, type: string, length: string | undefined) => {
    if (!length && !type.startsWith("[")) return line;
    const bytes = length ? unknownPadding : paddingFor(type);
    const room = length
      ? `${name}.past = getelementptr ${type}, ptr inttoptr (i32 ${2 * bytes} to ptr), i32 ${length}
  ${name}.bytes = ptrtoint ptr ${name}.past to i32
  ${name}.padded = alloca i8, i32 ${name}.bytes`
      : `${name}.padded = alloca <{ [${2 * bytes} x i8], ${type} }>`;
    return `  ${room}, align 16
  ${name} = getelementptr i8, ptr ${name}.padded, i32 ${bytes}
  ${name}.after = getelementptr ${type}, ptr ${name}, i32 ${length ?? 1}
  ${loadSurrounding(`${name}.byte`)}
  ${surround({ start: `${name}.padded`, bytes }, `${name}.byte`)}
  ${surround({ start: `${name}.after`, bytes }, `${name}.byte`)}`;
  });
}

/**
 * Puts room on both sides of each of the learner's arrays, and more round all the globals. What an index just
 * outside an array meets under g++ cannot be known, so each run chooses it. The first word holds the line.
 */
export function withPadding(ir: string, others: readonly Padding[]): string {
  const margin = (name: string): string => `\n@${name} = global [4096 x i8] zeroinitializer, align 16\n`;
  const paddings = [...others];
  const padded = replaceDefinitions(padGlobals(ir, paddings), ({ text, isOwn }) =>
    isOwn ? padLocals(text) : text,
  );
  return `${padded.replace(/^target triple.*/m, (head) => head + margin("guohezu_line"))}${margin("guohezu_margin")}
define void @${surroundExport}() {
  ${loadSurrounding("%byte")}
  ${paddings.map((padding) => surround(padding, "%byte")).join("\n  ")}
  ret void
}\n`;
}
