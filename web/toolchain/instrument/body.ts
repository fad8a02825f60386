// One function as it is being rewritten: what its values are, and the calls that note them.
import type { SiteOp } from "../../engine/ids.ts";
import { dimensions, isInteger, isNumber, type Operand } from "../ir-syntax.ts";
import { none, type Site } from "./listing.ts";
import type { Storage, Symbols } from "./symbols.ts";

type Details = Partial<Pick<Site, "operands" | "variable" | "detail">>;

export class Body {
  readonly symbols: Symbols;
  /** The function, as a variable. */
  readonly owner: number;
  readonly lines: string[] = [];
  /** The instruction that gives each value. */
  readonly definitions = new Map<string, string>();
  readonly locals = new Map<string, Storage>();
  /** The site of each value that has one. */
  readonly sites = new Map<string, number>();
  /** For a reference to an element, as in `long long &r = f[x][y]`: the element's pointer. */
  readonly references = new Map<string, string>();
  /** For the reference that std::max or std::min gave: the number behind it. */
  readonly pointees = new Map<string, Operand>();
  /** The instruction in hand, for its line. */
  instruction = "";
  /** The labels of its blocks, in order, and the place among them of the block in hand. */
  readonly blocks: readonly string[];
  block = 0;
  readonly #text: string;
  #names = 0;

  constructor(symbols: Symbols, owner: number, text: string) {
    this.symbols = symbols;
    this.owner = owner;
    this.#text = text;
    this.blocks = Array.from(text.matchAll(/^([^\s:]+):/gm), ([, label]) => `%${label}`);
    for (const [, name = "", definition = ""] of text.matchAll(/^ +(%\S+) = (.*)/gm))
      this.definitions.set(name, definition);
    for (const [, name = "", id = ""] of text.matchAll(/#dbg_declare\(ptr (%[^\s,]+), (!\d+)/g)) {
      const type = this.definitions.get(name)?.replace("alloca ", "") ?? "ptr";
      this.locals.set(name, symbols.declareStored(id, owner, type, dimensions(type)));
    }
  }

  storage(name: string): Storage | undefined {
    return this.locals.get(name) ?? this.symbols.globals.get(name);
  }

  isSetOnce(local: string): boolean {
    return (
      this.#text
        .split("\n")
        .filter((line) => /^ +store (?!.*!annotation)/.test(line) && line.includes(`, ptr ${local},`))
        .length === 1
    );
  }

  /** Whether a truth value is only decided by, and not kept as a number. */
  isTested(value: string): boolean {
    return ![`zext i1 ${value} `, `ret i1 ${value},`, `store i1 ${value},`].some((use) =>
      this.#text.includes(use),
    );
  }

  /** Adds an instruction, and gives the name of its value. */
  emit(instruction: string, name = `%noted.${this.#names++}`): string {
    this.lines.push(`  ${name} = ${instruction}`);
    return name;
  }

  site(op: SiteOp, type: string, { operands = [], variable = none, detail = 0 }: Details = {}): number {
    const bits = Number(type.slice(1)) || (type === "float" ? 32 : 64);
    const site = { op, ...this.symbols.place(this.instruction), operands, variable, detail, bits };
    return this.symbols.listing.sites.push(site) - 1;
  }

  /** Tells the recorder a value. The program goes on with the value that is returned. */
  note(op: SiteOp, { type, value }: Operand, details?: Details, name?: string): Operand {
    const site = this.site(op, type, details);
    const noted = this.emit(`call ${type} @guohezu.${type}(i32 ${site}, ${type} ${value})`, name);
    this.sites.set(noted, site);
    return { type, value: noted };
  }

  /** Tells the recorder where a variable is, so that an experiment can use it in place of another. */
  place(pointer: string, { variable, struct }: Storage): void {
    for (const [place, each] of (struct?.fields ?? [variable]).entries()) {
      if (this.symbols.listing.variables[each]?.shape === none) continue;
      const value = struct
        ? this.emit(`getelementptr ${struct.type}, ptr ${pointer}, i32 0, i32 ${place}`)
        : pointer;
      this.note("place", { type: "ptr", value }, { variable: each });
    }
  }

  /** For a step that has no value. */
  mention(op: SiteOp, details?: Details): void {
    this.note(op, { type: "i32", value: "0" }, details);
  }

  /** Gives a number in the source a site of its own, so that an experiment can change it. */
  lift(operand: Operand): Operand {
    const isConstant = isNumber(operand.type) && /^(-?\d|true|false)/.test(operand.value);
    return isConstant ? this.note("constant", operand, { detail: Number(operand.value) | 0 }) : operand;
  }

  siteOf({ type, value }: Operand): number {
    const isFixed = isInteger(type) && /^-?\d+$/.test(value);
    return isFixed
      ? this.site("fixed", type, { detail: Number(value) | 0 })
      : (this.sites.get(value) ?? none);
  }
}
