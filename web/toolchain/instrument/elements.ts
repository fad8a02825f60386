// From a pointer back to the variable and the indices that the learner wrote.

import { dimensions, type Offset, type Operand, operand, readCall, readOffset } from "../ir-syntax.ts";
import type { Body } from "./body.ts";
import { none } from "./site-map.ts";

interface Index {
  readonly at: Operand;
  readonly length: Operand;
  /** How many dimensions the array has from this one on. */
  readonly depth?: number;
}

interface Element {
  readonly variable: number;
  /** The address of the whole variable. */
  readonly base: string;
  readonly lengths: readonly number[];
  readonly indices: readonly Index[];
}

const int = (value: number | string): Operand => ({ type: "i32", value: `${value}` });

/** `operator[]` and `at` of a vector, an array or a deque. */
export const subscript = /^@_ZNK?St3__2\d(vector|array|deque)I.*E(ix|2at)(B\w+)?Em$/;

function withIndex(element: Element, index: Index): Element {
  return { ...element, indices: [...element.indices, index] };
}

/** How many elements a block from malloc or new has. 0 for any other pointer. */
function blockLength(body: Body, pointer: string, type: string): Operand {
  const detail = type === "ptr" ? 4 : type === "double" ? 8 : Number(type.slice(1)) / 8;
  if (!detail) return int(0);
  return body.note("length", { type: "ptr", value: pointer }, { detail });
}

/** A variable-length array is allocated as the product of its lengths, and indexed by multiplying. */
function variableIndex(body: Body, element: Element, { type, base }: Offset, at: Operand): Index {
  const factors = (value: string, flag: string): string[] =>
    new RegExp(`^mul ${flag} i32 (\\S+), ([^\\s,]+)`).exec(body.definitions.get(value) ?? "")?.slice(1) ?? [
      value,
    ];
  const count = /^alloca .*?, i32 (%[^\s,]+)/.exec(body.definitions.get(element.base) ?? "")?.[1];
  if (!count) return { at, length: blockLength(body, base, type) };
  const length = factors(count, "nuw")[element.indices.length] ?? 0;
  return { at: int(factors(at.value, "nsw")[0] ?? 0), length: int(length) };
}

function throughOffset(body: Body, pointer: string, text: string): Element | undefined {
  const offset = readOffset(text);
  if (!offset) return undefined;
  const element = resolve(body, offset.base);
  const [first, second] = offset.indices;
  const lengths = dimensions(offset.type);
  if (!first || pointer.startsWith("%arraydecay")) return element;
  if (!second) return withIndex(element, variableIndex(body, element, offset, first));
  if (lengths[0] !== undefined)
    return withIndex(element, { at: second, length: int(lengths[0]), depth: lengths.length });
  // Each field of a struct counts as a variable of its own.
  const field = body.storage(offset.base)?.fields[Number(second.value)];
  if (field !== undefined) return { ...element, variable: field, base: pointer };
  const base =
    element.indices.length > 0
      ? body.emit(`getelementptr i8, ptr ${element.base}, i32 ${second.value}`)
      : pointer;
  const variable = body.symbols.member(
    element.variable,
    // A field's pointer is named after it. What a lambda has captured is named only in the source.
    /^%(\D.*?)\d*$/.exec(pointer)?.[1] ?? /^\w*/.exec(body.symbols.sourceAt(text))?.[0] ?? "",
    element.indices.length > 0,
  );
  return { ...element, variable, base, lengths: element.indices.length > 0 ? element.lengths : [] };
}

function vectorLength(body: Body, vector: string, call: string): Operand {
  const bytes = /^call [^@]*dereferenceable\((\d+)\)/.exec(call)?.[1];
  const second = body.emit(`load i32, ptr ${body.emit(`getelementptr i8, ptr ${vector}, i32 4`)}`);
  // A vector<bool> keeps its length there; the others keep their end.
  const span = bytes && body.emit(`sub i32 ${second}, ${body.emit(`load i32, ptr ${vector}`)}`);
  return body.note("compute", int(span ? body.emit(`sdiv i32 ${span}, ${bytes}`) : second));
}

function throughSubscript(body: Body, text: string): Element | undefined {
  const call = readCall(text);
  const [container, at] = call?.args.slice(-2) ?? [];
  const kind = subscript.exec(call?.callee ?? "")?.[1];
  if (!call || !kind || !container || !at) return undefined;
  const fixed = kind === "array" ? /Lm(\d+)EE(?:ix|2at)/.exec(call.callee)?.[1] : undefined;
  const length = kind === "vector" ? vectorLength(body, container.value, text) : int(fixed ?? 0);
  return withIndex(resolve(body, container.value), { at, length });
}

function resolve(body: Body, pointer: string): Element {
  const text = body.definitions.get(pointer) ?? pointer;
  const storage = body.storage(pointer);
  if (storage) return { ...storage, base: pointer, indices: [] };
  const holder = text.startsWith("load ptr,") ? operand(text.split(", ")[1]).value : "";
  const bound = body.references.get(holder);
  if (bound) return resolve(body, bound);
  const variable = body.storage(holder)?.variable ?? body.symbols.unnamed;
  const held = holder && !body.storage(holder) ? resolve(body, holder) : undefined;
  if (held?.indices.length) return held;
  const isCaptured = body.definitions.get(holder)?.includes(" %class.anon");
  if (held && isCaptured) return { ...held, base: pointer };
  return (
    throughOffset(body, pointer, text) ??
    throughSubscript(body, text) ?? { variable, base: pointer, lengths: [], indices: [] }
  );
}

/** LLVM leaves out a constant index of 0, so a declared array's indices are placed by their depth. */
function allIndices({ lengths, indices }: Element): readonly Index[] {
  if (lengths.length <= indices.length) return indices;
  return lengths.map(
    (length, place) =>
      indices.find(({ depth }) => depth === lengths.length - place) ?? { at: int(0), length: int(length) },
  );
}

/** Notes the element that the next site touches. Gives its variable, and the pointer to use. */
export function noteAddress(
  body: Body,
  pointer: string,
  isWhole = false,
): { variable: number; pointer: string } {
  const element = resolve(body, pointer);
  const indices = isWhole ? [] : allIndices(element).slice(-2);
  const [column, row] = [indices.at(-1), indices.at(-2)];
  const hasBase = isWhole || indices.length > 0;
  const base = hasBase ? body.siteOf(body.note("compute", { type: "ptr", value: element.base })) : none;
  const parts = [row?.at, column?.at, row?.length, column?.length].map((part) =>
    part ? body.siteOf(part) : none,
  );
  const { variable } = element;
  const noted = body.note(
    "address",
    { type: "ptr", value: pointer },
    { operands: [base, ...parts], variable, detail: indices.length },
  );
  return { variable, pointer: noted.value };
}

/** Notes the reading of a number through a pointer, and gives the number. */
export function noteLoad(body: Body, type: string, from: string, name?: string): Operand {
  const known = body.pointees.get(from);
  if (known) return name ? body.note("choose", known, { operands: [body.siteOf(known)] }, name) : known;
  const { variable, pointer } = noteAddress(body, from);
  return body.note("load", { type, value: body.emit(`load ${type}, ptr ${pointer}`) }, { variable }, name);
}

/** Whether a pointer is to an element of an array or a container. */
export function isElement(body: Body, pointer: string): boolean {
  const text = body.definitions.get(pointer) ?? "";
  return pointer.startsWith("%arrayidx") || subscript.test(readCall(text)?.callee ?? "");
}
