// One function as it is being rewritten: what its values are, and the calls that note them.
import type { SiteOp } from "../../engine/ids.ts";
import { dimensions, isInteger, type Operand } from "../ir-syntax.ts";
import { none, type Site } from "./site-map.ts";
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
  readonly #text: string;
  #names = 0;

  constructor(symbols: Symbols, owner: number, text: string) {
    this.symbols = symbols;
    this.owner = owner;
    this.#text = text;
    for (const [, name = "", definition = ""] of text.matchAll(/^ +(%\S+) = (.*)/gm))
      this.definitions.set(name, definition);
    for (const [, name = "", id = ""] of text.matchAll(/#dbg_declare\(ptr (%[^\s,]+), (!\d+)/g)) {
      const type = this.definitions.get(name)?.replace("alloca ", "") ?? "ptr";
      this.locals.set(name, symbols.declareStored(id, type, dimensions(type)));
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

  site(op: SiteOp, { operands = [], variable = none, detail = 0 }: Details = {}): number {
    const { line } = this.symbols.place(this.instruction);
    return this.symbols.siteMap.sites.push({ op, line, operands, variable, detail }) - 1;
  }

  /** Tells the recorder a value. The program goes on with the value that is returned. */
  note(op: SiteOp, { type, value }: Operand, details?: Details, name?: string): Operand {
    const site = this.site(op, details);
    const noted = this.emit(`call ${type} @guohezu.${type}(i32 ${site}, ${type} ${value})`, name);
    this.sites.set(noted, site);
    return { type, value: noted };
  }

  /** For a step that has no value. */
  mention(op: SiteOp, details?: Details): void {
    this.note(op, { type: "i32", value: "0" }, details);
  }

  siteOf({ type, value }: Operand): number {
    const isFixed = isInteger(type) && /^-?\d+$/.test(value);
    return isFixed ? this.site("fixed", { detail: Number(value) | 0 }) : (this.sites.get(value) ?? none);
  }
}
