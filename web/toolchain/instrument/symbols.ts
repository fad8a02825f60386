// The names and lines in a program's debug information.
import { field, records } from "../ir.ts";
import { dimensions } from "../ir-syntax.ts";
import { sourceName } from "../toolchain.ts";
import { Declarations } from "./declarations.ts";
import { type Listing, none } from "./listing.ts";

/** Where a variable is kept. */
export interface Storage {
  readonly variable: number;
  readonly lengths: readonly number[];
  /** For a struct of numbers: its IR type, and a variable for each field, such as "B.x". */
  readonly struct?: { readonly type: string; readonly fields: readonly number[] };
}

export class Symbols {
  readonly listing: Listing = { sites: [], variables: [] };
  readonly globals = new Map<string, Storage>();
  /** The learner's functions by their IR names. */
  readonly functions = new Map<string, number>();
  /** The constant strings. */
  readonly texts = new Map<string, string>();
  /** Functions that the instrumented program needs beside its own. */
  readonly additions: string[] = [];
  /** Stands for all memory that has no name. */
  readonly unnamed: number;
  readonly #records: Map<string, string>;
  /** The types of the fields of each struct that holds only numbers. */
  readonly #structs = new Map<string, string[]>();
  readonly #members = new Map<string, number>();
  readonly #shapes = new Map<string, number>();
  readonly #declarations: Declarations;
  readonly #lines: readonly string[];

  constructor(ir: string, source: string) {
    this.#records = records(ir);
    this.#lines = source.split("\n");
    this.#declarations = new Declarations(this.#records, source);
    this.unnamed = this.declare("", none, { isAlias: true });
    for (const [, name = "", fields = ""] of ir.matchAll(/^(%struct\.\w+) = type \{ ((?:i\d+,? )+)\}/gm))
      this.#structs.set(name, fields.trim().split(", "));
    const globals = Array.from(
      ir.matchAll(/^(@\S+) = .*?(?:global|constant) (.*), !dbg (!\d+)/gm),
      (found) => ({
        name: found[1] ?? "",
        type: found[2] ?? "",
        id: field(this.#records.get(found[3] ?? ""), "var"),
      }),
    );
    for (const { name, type, id } of globals) {
      this.globals.set(name, this.declareStored(id, none, type, this.#lengths(id, type)));
    }
    for (const [, name = "", id = ""] of ir.matchAll(
      /^define [^@]*(@[\w.$]+|@"[^"]*")\(.* !dbg (!\d+) \{$/gm,
    )) {
      const file = this.#records.get(field(this.#records.get(id), "file"));
      if (field(file, "filename") === sourceName && !/^@(__cxx|_GLOBAL)/.test(name))
        this.functions.set(name, this.declare(id, none, { isFunction: true }));
    }
    for (const [, name = "", text = ""] of ir.matchAll(/^(@\.str\S*) = .*? c"(.*)\\00"/gm))
      this.texts.set(name, text);
  }

  /** Adds the variable or function that a record describes. */
  declare(id: string, owner: number, { isFunction = false, isAlias = false, shape = none }): number {
    const variable = { ...this.#declarations.of(id), owner, isFunction, isAlias, shape };
    return this.listing.variables.push(variable) - 1;
  }

  /** Adds a variable whose IR type begins `type`. */
  declareStored(id: string, owner: number, type: string, lengths: readonly number[]): Storage {
    const variable = this.declare(id, owner, {
      isAlias: type.startsWith("ptr"),
      shape: this.#shape(type, lengths),
    });
    const struct = /^%struct\.\w+/.exec(type)?.[0] ?? "";
    const declared = this.#declarations.fieldsOf(id);
    const fields = this.#structs.get(struct)?.flatMap((element, place) => {
      const own = { owner, isFunction: false, isAlias: false, shape: this.#shape(element, []) };
      return declared[place] ? this.listing.variables.push({ ...declared[place], ...own }) - 1 : [];
    });
    return fields?.[0]
      ? { variable: fields[0], lengths, struct: { type: struct, fields } }
      : { variable, lengths };
  }

  /** A field of a struct, or what a lambda has captured. In an array of structs it goes by the array's name. */
  member(whole: number, name: string, isInArray: boolean): number {
    const key = `${isInArray ? whole : none} ${name}`;
    const variable = {
      ...this.#declarations.ofMember(name),
      ...(isInArray && { name: this.listing.variables[whole]?.name ?? "" }),
      ...{ owner: none, isFunction: false, isAlias: false, shape: none },
    };
    const id = this.#members.get(key) ?? this.listing.variables.push(variable) - 1;
    this.#members.set(key, id);
    return id;
  }

  place(instruction: string): { line: number; column: number } {
    const record = this.#records.get(/!dbg (!\d+)/.exec(instruction)?.[1] ?? "");
    const line = Number(field(record, "line"));
    // clang counts bytes.
    const bytes = Math.max(0, Number(field(record, "column")) - 1);
    const before = new TextEncoder().encode(this.#lines[line - 1] ?? "").subarray(0, bytes);
    return { line, column: new TextDecoder().decode(before).length + 1 };
  }

  /** The source from the place of an instruction to the end of its line. */
  sourceAt(instruction: string): string {
    const { line, column } = this.place(instruction);
    return this.#lines[line - 1]?.slice(column - 1) ?? "";
  }

  #shape(type: string, lengths: readonly number[]): number {
    const element = /^[<{[\d x]*(i\d+|float|double)\b(?!.*, i32 %)/.exec(type)?.[1];
    const key = `${lengths} ${element}`;
    if (element && !this.#shapes.has(key)) this.#shapes.set(key, this.#shapes.size);
    return this.#shapes.get(key) ?? none;
  }

  /** An array that is only partly initialised has a struct for its IR type, so the record is asked. */
  #lengths(id: string, type: string): number[] {
    const array = this.#records.get(field(this.#records.get(id), "type"));
    if (!type.startsWith("<{") || !array?.includes("DW_TAG_array_type")) return dimensions(type);
    const ranges = this.#records.get(field(array, "elements"))?.match(/!\d+/g) ?? [];
    return ranges.map((range) => Number(field(this.#records.get(range), "count")));
  }
}
