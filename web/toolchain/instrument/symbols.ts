// The names and lines in a program's debug information.
import { field, records } from "../ir.ts";
import { dimensions } from "../ir-syntax.ts";
import { sourceName } from "../toolchain.ts";
import { Declarations } from "./declarations.ts";
import { none, type SiteMap } from "./site-map.ts";

/** Where a variable is kept. */
export interface Storage {
  readonly variable: number;
  readonly lengths: readonly number[];
  /** For a struct of numbers: a variable for each field, such as "B.x". */
  readonly fields: readonly number[];
}

export class Symbols {
  readonly siteMap: SiteMap = { sites: [], variables: [] };
  readonly globals = new Map<string, Storage>();
  /** The learner's functions by their IR names. */
  readonly functions = new Map<string, number>();
  /** Stands for all memory that has no name. */
  readonly unnamed: number;
  readonly #records: Map<string, string>;
  /** The structs that hold only numbers. */
  readonly #structs = new Set<string>();
  readonly #members = new Map<string, number>();
  readonly #declarations: Declarations;
  readonly #lines: readonly string[];

  constructor(ir: string, source: string) {
    this.#records = records(ir);
    this.#lines = source.split("\n");
    this.#declarations = new Declarations(this.#records, this.#lines);
    this.unnamed = this.declare("", { isAlias: true });
    for (const [, name = ""] of ir.matchAll(/^(%struct\.\w+) = type \{ (?:i\d+,? )+\}/gm))
      this.#structs.add(name);
    const globals = Array.from(
      ir.matchAll(/^(@\S+) = .*?(?:global|constant) (.*), !dbg (!\d+)/gm),
      (found) => ({
        name: found[1] ?? "",
        type: found[2] ?? "",
        id: field(this.#records.get(found[3] ?? ""), "var"),
      }),
    );
    for (const { name, type, id } of globals) {
      this.globals.set(name, this.declareStored(id, type, this.#lengths(id, type)));
    }
    for (const [, name = "", id = ""] of ir.matchAll(
      /^define [^@]*(@[\w.$]+|@"[^"]*")\(.* !dbg (!\d+) \{$/gm,
    )) {
      const file = this.#records.get(field(this.#records.get(id), "file"));
      if (field(file, "filename") === sourceName && !/^@(__cxx|_GLOBAL)/.test(name))
        this.functions.set(name, this.declare(id, { isFunction: true }));
    }
  }

  /** Adds the variable or function that a record describes. */
  declare(id: string, { isFunction = false, isAlias = false }): number {
    return this.siteMap.variables.push({ ...this.#declarations.of(id), isFunction, isAlias }) - 1;
  }

  /** Adds a variable whose IR type begins `type`. */
  declareStored(id: string, type: string, lengths: readonly number[]): Storage {
    const variable = this.declare(id, { isAlias: type.startsWith("ptr") });
    const hasFields = this.#structs.has(/^%struct\.\w+/.exec(type)?.[0] ?? "");
    const fields = (hasFields ? this.#declarations.fieldsOf(id) : []).map(
      (each) => this.siteMap.variables.push({ ...each, isFunction: false, isAlias: false }) - 1,
    );
    return { variable: fields[0] ?? variable, lengths, fields };
  }

  /** A field of a struct, or what a lambda has captured. In an array of structs it goes by the array's name. */
  member(whole: number, name: string, isInArray: boolean): number {
    const key = `${isInArray ? whole : none} ${name}`;
    const variable = {
      ...this.#declarations.ofMember(name),
      ...(isInArray && { name: this.siteMap.variables[whole]?.name ?? "" }),
      ...{ isFunction: false, isAlias: false },
    };
    const id = this.#members.get(key) ?? this.siteMap.variables.push(variable) - 1;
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

  /** An array that is only partly initialised has a struct for its IR type, so the record is asked. */
  #lengths(id: string, type: string): number[] {
    const array = this.#records.get(field(this.#records.get(id), "type"));
    if (!type.startsWith("<{") || !array?.includes("DW_TAG_array_type")) return dimensions(type);
    const ranges = this.#records.get(field(array, "elements"))?.match(/!\d+/g) ?? [];
    return ranges.map((range) => Number(field(this.#records.get(range), "count")));
  }
}
