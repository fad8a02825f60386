// Reads LLVM IR as clang prints it without optimising: one instruction a line.

/** A typed value, such as `i32 %5`. */
export interface Operand {
  readonly type: string;
  readonly value: string;
}

/** Splits at the commas that no bracket or quotation encloses. */
export function splitList(text: string): string[] {
  const items = [""];
  let depth = 0;
  for (const [piece] of text.matchAll(/"[^"]*"|[()[\]{},]|[^"()[\]{},]+/g)) {
    if ("([{".includes(piece)) depth++;
    if (")]}".includes(piece) && --depth < 0) break;
    if (piece === "," && depth === 0) items.push("");
    else items[items.length - 1] += piece;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** From `ptr noundef align 4 %n`, without the attributes. */
export function operand(text = ""): Operand {
  const value = /getelementptr .*/.exec(text)?.[0] ?? text.slice(text.lastIndexOf(" ") + 1);
  return { type: text.split(" ", 1)[0] ?? "", value };
}

export function isInteger(type: string): boolean {
  return /^i(1|8|16|32|64)$/.test(type);
}

export function isNumber(type: string): boolean {
  return isInteger(type) || /^(i128|float|double|fp128)$/.test(type);
}

export interface Call {
  readonly type: string;
  readonly callee: string;
  readonly args: readonly Operand[];
}

/** A call, or the head of a definition. */
export function readCall(text: string): Call | undefined {
  const found = /(\S+) (?:\([^()]*\) )?(@[\w.$]+|@"[^"]*")\((.*)/.exec(text);
  if (!found) return undefined;
  const [, type = "", callee = "", rest = ""] = found;
  return { type, callee, args: splitList(rest).map(operand) };
}

export interface Offset {
  readonly type: string;
  readonly base: string;
  readonly indices: Operand[];
}

/** A `getelementptr`, whether an instruction or a constant. */
export function readOffset(text: string): Offset | undefined {
  const list = /^getelementptr (?:inbounds |nuw |nusw )*\(?(.*)/.exec(text)?.[1];
  if (list === undefined) return undefined;
  const [type = "", base, ...indices] = splitList(list).filter((item) => !item.startsWith("!"));
  return { type, base: operand(base).value, indices: indices.map(operand) };
}

/** [30, 20] for `[30 x [20 x i64]]`. */
export function dimensions(type: string): number[] {
  return Array.from(type.matchAll(/\[(\d+) x /gy), ([, length]) => Number(length));
}
