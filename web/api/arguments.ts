// Embind would turn 6.5 into 6 and 2^32 + 8 into 8 in silence, so nothing crosses unchecked.
import type { Cells, PackedBoard } from "../engine/cells.ts";
import { largestCoordinate, largestInput, largestModulus, largestSide } from "../engine/ids.ts";
import { fits } from "../engine/limits.ts";
import { Refused } from "../engine/refusal.ts";
import { isNearMiss } from "./near-miss.ts";
import type { Board, Cell } from "./types.ts";

/** As many as the largest input could draw. */
const mostCells = largestInput;

function badArgument(text: string): Refused {
  return new Refused("bad-argument", { cause: "argument", text });
}

function isWhole(value: unknown, largest: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= largest;
}

function isCell(value: unknown, largest: number): value is Cell {
  return (
    Array.isArray(value) && value.length === 2 && isWhole(value[0], largest) && isWhole(value[1], largest)
  );
}

function checkCells(cells: unknown, name: string): Cells {
  if (cells === undefined) return new Int32Array();
  if (!Array.isArray(cells)) throw badArgument(`${name} must be an array of cells`);
  if (cells.length > mostCells) {
    throw new Refused("too-large", {
      cause: "argument",
      text: `${name} can hold at most ${mostCells} cells`,
    });
  }
  const packed = new Int32Array(cells.length * 2);
  for (let i = 0; i < cells.length; i++) {
    const cell: unknown = cells[i];
    if (!isCell(cell, largestCoordinate)) {
      throw badArgument(`${name}[${i}] must be [x, y]: two whole numbers from 0 to ${largestCoordinate}`);
    }
    packed[2 * i] = cell[0];
    packed[2 * i + 1] = cell[1];
  }
  return packed;
}

/** Other fields are the caller's own business, but one that stands in for a missing field is a typo. */
function checkNames(object: object, names: readonly string[]): void {
  for (const key of Object.keys(object)) {
    if (names.includes(key) || Reflect.get(object, key) === undefined) continue;
    const meant = names.find((name) => Reflect.get(object, name) === undefined && isNearMiss(key, name));
    if (meant) throw badArgument(`${key} is not a known name. Did you mean ${meant}?`);
  }
}

export function requireSide(target: Cell, largest: number): void {
  if (!fits(target, largest)) throw new Refused("too-large", { cause: "board-size", expected: largest });
}

export function checkBoard(board: Board, largest: number = largestSide): PackedBoard {
  if (typeof board === "object" && board !== null) checkNames(board, ["target", "horses", "walls"]);
  if (!isCell(board?.target, Number.POSITIVE_INFINITY)) {
    throw badArgument("target must be [n, m]: two whole numbers, not negative");
  }
  const { target } = board;
  const horses = checkCells(board.horses, "horses");
  const walls = checkCells(board.walls, "walls");
  requireSide(target, largest);
  return { target, horses, walls };
}

export function checkOption<Options extends object, Name extends keyof Options & string>(
  options: Options | undefined,
  name: Name,
): Options[Name] | undefined {
  if (options === undefined) return undefined;
  if (typeof options !== "object" || options === null) throw badArgument("options must be an object");
  checkNames(options, [name]);
  return options[name];
}

export function checkModulus(modulus: unknown): number | undefined {
  if (modulus === undefined || (isWhole(modulus, largestModulus) && modulus > 0)) return modulus;
  throw badArgument(`modulus must be a whole number from 1 to ${largestModulus}`);
}

export function checkChoice<Choice>(value: Choice, choices: readonly Choice[], name: string): Choice {
  if (choices.includes(value)) return value;
  throw badArgument(`${name} must be one of ${choices.join(", ")}`);
}

export function checkText(text: unknown, name: string): string {
  if (typeof text === "string") return text;
  throw badArgument(`${name} must be a string`);
}

export function checkStep(step: unknown): string {
  if ((typeof step === "bigint" && step >= 0n) || isWhole(step, Number.MAX_SAFE_INTEGER)) return `${step}`;
  throw badArgument("step must be a bigint, not negative");
}
