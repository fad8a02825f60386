// What the debug information and the text say of a variable: its type, its scope, and where they are written.
import { field } from "../ir.ts";
import { SourceText } from "../source.ts";
import { sourceName } from "../toolchain.ts";
import type { Variable } from "./listing.ts";

type Declaration = Omit<Variable, "owner" | "isFunction" | "isAlias" | "shape">;

/** The types that cannot hold every count, with how many binary digits each holds. */
const narrowTypes: Readonly<Record<string, number>> = {
  bool: 1,
  _Bool: 1,
  char: 7,
  short: 15,
  "unsigned short": 16,
  float: 24,
  int: 31,
  "unsigned int": 32,
};
const widest = 63;

export class Declarations {
  readonly #records: ReadonlyMap<string, string>;
  readonly #source: SourceText;
  /** For each scope, the last line with code in it. */
  readonly #ends = new Map<string, number>();

  constructor(records: ReadonlyMap<string, string>, source: string) {
    this.#records = records;
    this.#source = new SourceText(source);
    for (const record of records.values()) {
      if (!record.includes("!DILocation(")) continue;
      const line = Number(field(record, "line"));
      let scope = field(record, "scope");
      for (; scope && (this.#ends.get(scope) ?? 0) < line; scope = field(records.get(scope), "scope"))
        this.#ends.set(scope, line);
    }
  }

  /** `id` is the record of a variable, a function or a field. */
  of(id: string): Declaration {
    const record = this.#records.get(id) ?? "";
    const line = Number(field(record, "line"));
    const text = this.#source.code.split("\n")[line - 1] ?? "";
    const given = field(record, "name");
    const name = given === "operator(" ? (/(\w+)\s*=\s*\[/.exec(text)?.[1] ?? "") : given;
    const { type, aliasLine } = this.#typeOf(field(record, "type") || field(record, "baseType"));
    const [before = "", after = ""] = name ? text.split(new RegExp(`\\b${name.replace(/\W/g, ".")}\\b`)) : [];
    const sizes = /^(?:\s*\[[^\]]*\])*/.exec(after)?.[0] ?? "";
    const isLocal = record.includes("!DILocalVariable");
    return {
      name,
      line,
      lastLine: isLocal ? (this.#ends.get(field(record, "scope")) ?? line) : 2 ** 30,
      type,
      digits: narrowTypes[type] ?? widest,
      typeLine: aliasLine ?? this.#definition(before, "#\\s*define\\s+NAME\\s+(unsigned|int|short)") ?? line,
      sizeLine: this.#definition(sizes, "#\\s*define\\s+NAME\\s|const.*\\bNAME\\s*=") ?? line,
    };
  }

  /** The fields of a variable that is a struct, each named after it and declared with it. */
  fieldsOf(id: string): Declaration[] {
    const { name, line, lastLine } = this.of(id);
    let type = this.#records.get(field(this.#records.get(id), "type"));
    while (field(type, "baseType")) type = this.#records.get(field(type, "baseType"));
    const members = this.#records.get(field(type, "elements"))?.match(/!\d+/g) ?? [];
    return members
      .filter((member) => this.#records.get(member)?.includes("DW_TAG_member"))
      .map((member) => this.of(member))
      .map((own) => ({ ...own, name: `${name}.${own.name}`, line, lastLine }));
  }

  /** Any field of that name in the learner's own structs and lambdas. */
  ofMember(name: string): Declaration {
    const [id = ""] =
      [...this.#records].find(
        ([, record]) => record.includes(`DW_TAG_member, name: "${name}"`) && this.#isOwn(record),
      ) ?? [];
    return { ...this.of(id), name };
  }

  #isOwn(record: string): boolean {
    return field(this.#records.get(field(record, "file")), "filename") === sourceName;
  }

  /** Through arrays, pointers, typedefs, containers and a function's result, to a type of number. */
  #typeOf(id: string): { type: string; aliasLine?: number } {
    const record = this.#records.get(id) ?? "";
    const result = this.#records.get(field(record, "types"))?.match(/^!\{(!\d+)/)?.[1];
    const inner = result ?? field(record, "baseType");
    const name = /\bname: "([^"]*)"/.exec(record)?.[1] ?? "";
    if (!inner) return { type: /^(?:[\w:]+<)*([\w ]*)/.exec(name)?.[1] ?? "" };
    const isAlias = record.includes("DW_TAG_typedef") && this.#isOwn(record);
    return { ...(isAlias && { aliasLine: Number(field(record, "line")) }), ...this.#typeOf(inner) };
  }

  /** The line that defines one of the names in `text`, in the way that `pattern` has it. */
  #definition(text: string, pattern: string): number | undefined {
    return (text.match(/\b[a-z_]\w*/gi) ?? [])
      .map((name) => this.#source.lineOf(new RegExp(pattern.replaceAll("NAME", name))))
      .find(Boolean);
  }
}
