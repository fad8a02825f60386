// What the debug information says of a variable.
import { field, isOwnRecord } from "../ir.ts";
import type { Variable } from "./site-map.ts";

type Declaration = Pick<Variable, "name" | "bits">;

export class Declarations {
  readonly #records: ReadonlyMap<string, string>;
  readonly #lines: readonly string[];

  constructor(records: ReadonlyMap<string, string>, lines: readonly string[]) {
    this.#records = records;
    this.#lines = lines;
  }

  /** `id` is the record of a variable, a function or a field. A lambda goes by the variable that holds it. */
  of(id: string): Declaration {
    const record = this.#records.get(id) ?? "";
    const line = this.#lines[Number(field(record, "line")) - 1] ?? "";
    const given = field(record, "name");
    const name = given === "operator(" ? (/(\w+)\s*=\s*\[/.exec(line)?.[1] ?? "") : given;
    return { name, bits: Number(field(this.#baseOf(id), "size")) };
  }

  /** The fields of a variable that is a struct, each named after it. */
  fieldsOf(id: string): Declaration[] {
    const members = this.#records.get(field(this.#baseOf(id), "elements"))?.match(/!\d+/g) ?? [];
    return members
      .filter((member) => this.#records.get(member)?.includes("DW_TAG_member"))
      .map((member) => this.of(member))
      .map((own) => ({ ...own, name: `${this.of(id).name}.${own.name}` }));
  }

  /** Any field of that name in the learner's own structs and lambdas. */
  ofMember(name: string): Declaration {
    const isIt = ([id, record]: [string, string]): boolean =>
      record.includes(`DW_TAG_member, name: "${name}"`) && isOwnRecord(this.#records, id);
    return { ...this.of([...this.#records].find(isIt)?.[0] ?? ""), name };
  }

  /** The record of its type, past arrays, pointers and typedefs. */
  #baseOf(id: string): string | undefined {
    const record = this.#records.get(id);
    const inner = field(record, "type") || field(record, "baseType");
    return inner ? this.#baseOf(inner) : record;
  }
}
