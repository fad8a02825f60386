// Links and attributes are two spellings of a scene, with the same names and values.

import type { Cell } from "../engine/cells.ts";
import { type Cells, freeBoard, listCells, type PackedBoard, packCells } from "../engine/cells.ts";
import type { Fault } from "../engine/engine.ts";
import type { Mistake, ProblemId } from "../engine/ids.ts";
import {
  largestCoordinate,
  largestModulus,
  largestSide,
  mistakeForms,
  problemIds,
  problemRules,
} from "../engine/ids.ts";
import { wholeNumber } from "../engine/limits.ts";
import { defaultProblem } from "../engine/solving.ts";
import { firstBoard, hasCell } from "../problems/boards.ts";
import { type Offering, offeringOf, offerings } from "../problems/offering.ts";
import { readValues, writeValues } from "../problems/values.ts";
import type { Language } from "../text/language.ts";
import { defaultScene, newQuiz, type Scene } from "./scene.ts";
import { sceneWords } from "./words.ts";

interface ProblemLimits {
  readonly of: ProblemId;
}

/** What a value should have been: a kind, a list of choices, or a board within a problem's limits. */
type Wanted = keyof (typeof sceneWords)["zh"]["wanted"] | readonly string[] | ProblemLimits;

export interface BadValue {
  readonly name: string;
  readonly value: string;
  readonly wanted: Wanted;
}

interface Field {
  readonly wanted: Wanted | ((scene: Scene) => Wanted);
  /** The scene with this part replaced, or nothing if the text is not valid. */
  read(text: string, scene: Scene): Scene | undefined;
  write(scene: Scene): string;
}

function readList<Item>(
  text: string,
  separator: RegExp,
  read: (word: string) => Item | undefined,
): Item[] | undefined {
  const items = text.split(separator).filter(Boolean).map(read);
  return items.every((item) => item !== undefined) ? items : undefined;
}

function readCell(text: string, largest: number): Cell | undefined {
  const [x, y, ...rest] = text.split(",").map((part) => wholeNumber(part.trim(), 0, largest));
  return x === undefined || y === undefined || rest.length > 0 ? undefined : [x, y];
}

function readCells(text: string): Cells | undefined {
  const cells = readList(text.replace(/ ?, ?/g, ","), /[\s;+]+/, (word) => readCell(word, largestCoordinate));
  return cells && packCells(cells);
}

function readFault(word: string): Fault | undefined {
  const [id = "", form = "0", ...rest] = word.split(":");
  if (!Object.hasOwn(mistakeForms, id) || rest.length > 0) return undefined;
  const variant = wholeNumber(form, 0, mistakeForms[id as Mistake] - 1);
  return variant === undefined ? undefined : { id: id as Mistake, variant };
}

/** A problem that keeps to its statement has one of each piece. */
function isWithin(board: PackedBoard, kind: keyof Offering["reach"], values: ArrayLike<number>): boolean {
  const { reach, isOpenEnded = false } = offeringOf(board);
  const [low, high] = reach[kind];
  return (
    isOpenEnded || (values.length === 2 && Array.from(values).every((value) => value >= low && value <= high))
  );
}

function limitsOr(wanted: Wanted): Field["wanted"] {
  return ({ board, problem }) => (offeringOf(board).isOpenEnded ? wanted : { of: problem });
}

/** Whether the board's problem has this part. */
function isFor(name: string, board: PackedBoard): boolean {
  const offers = ({ fields: own }: Offering): boolean => own.some((field) => field === name);
  return offers(offeringOf(board)) || !Object.values(offerings).some(offers);
}

function pieces(name: "horses" | "walls"): Field {
  return {
    wanted: limitsOr("cells"),
    read(text, scene) {
      const cells = readCells(text);
      if (!cells || !isWithin(scene.board, "horses", cells)) return undefined;
      return { ...scene, board: { ...scene.board, [name]: cells } };
    },
    write: (scene) => listCells(scene.board[name]).join(" "),
  };
}

/** A part that an empty value resets. */
function part<Name extends Exclude<keyof Scene, "problem" | "board">>(
  name: Name,
  wanted: Field["wanted"],
  read: (text: string, scene: Scene) => Scene[Name] | undefined,
  write: (value: Scene[Name]) => string = (value) => `${value ?? ""}`,
): Field {
  return {
    wanted,
    read(text, scene) {
      const value = text === "" ? defaultScene[name] : read(text, scene);
      return value === undefined && text !== "" ? undefined : { ...scene, [name]: value };
    },
    write: (scene) => write(scene[name]),
  };
}

function choice<Name extends "view" | "lesson" | "number">(
  name: Name,
  choices: (scene: Scene) => readonly NonNullable<Scene[Name]>[],
): Field {
  return part(name, choices, (text, scene) => choices(scene).find((option) => option === text));
}

function blankOf(problem: ProblemId): Scene {
  return { ...defaultScene, problem, board: firstBoard(problem) };
}

const readIndex = (text: string): bigint | undefined =>
  /^\d{1,1000}$/.test(text) ? BigInt(text) : undefined;

/** The problem and its board are first, because the rest is checked against them. */
const fields = {
  problem: {
    wanted: problemIds,
    read(text, scene) {
      const problem = problemIds.find((id) => id === (text || defaultProblem));
      return problem && (problem === scene.problem ? scene : blankOf(problem));
    },
    write: (scene) => scene.problem,
  },
  values: {
    wanted: limitsOr("none"),
    read(text, scene) {
      const board = text === "" ? firstBoard(scene.problem) : readValues(scene.problem, text);
      return board && { ...scene, board };
    },
    write: (scene) => writeValues(scene.board),
  },
  target: {
    wanted: limitsOr("size"),
    read(text, scene) {
      const target = readCell(text, largestSide);
      if (!target || !isWithin(scene.board, "target", target)) return undefined;
      return { ...scene, board: { ...scene.board, target } };
    },
    write: (scene) => scene.board.target.join(),
  },
  horses: pieces("horses"),
  walls: pieces("walls"),
  view: choice("view", ({ board }) => offeringOf(board).views),
  cell: part("cell", "cell", (text, { board }) => {
    const cell = readCell(text, largestSide);
    return cell && hasCell(board, cell) ? cell : undefined;
  }),
  path: part("path", "whole", readIndex),
  lesson: choice("lesson", ({ board }) => [...offeringOf(board).road, ...offeringOf(board).further]),
  step: part("step", "whole", readIndex),
  number: choice("number", () => ["exact", "int32", "int64"]),
  mod: part("mod", "modulus", (text) => wholeNumber(text, 1, largestModulus)),
  mistake: part(
    "mistake",
    "mistakes",
    (text) => readList(text, /[\s,;+]+/, readFault),
    (faults) => faults.map(({ id, variant }) => (variant > 0 ? `${id}:${variant}` : id)).join(" "),
  ),
  uncovered: part(
    "uncovered",
    "cells",
    (text) => {
      const cells = readCells(text);
      return cells && listCells(cells);
    },
    (cells) => cells.join(" "),
  ),
  quiz: part(
    "quiz",
    ["1"],
    (text) => (text === "1" ? newQuiz : undefined),
    (quiz) => (quiz && quiz.outcome !== "solved" ? "1" : ""),
  ),
} satisfies Record<string, Field>;

export type FieldName = keyof typeof fields;
export const fieldNames = Object.keys(fields) as readonly FieldName[];
/** How far a reader has got is in their link, but is not for an author's tag to say. */
export const tagNames = fieldNames.filter((name) => name !== "uncovered" && name !== "quiz");

/**
 * What a whole link or tag is read over. With a target given, it starts with no horse, so that a
 * bad value of `horses` leaves none that nobody asked for.
 */
export function blankScene(get: (name: string) => string | null): Scene {
  if (get("target") === null) return defaultScene;
  return { ...defaultScene, board: freeBoard(defaultScene.board.target) };
}

export interface Decoded {
  readonly scene: Scene;
  readonly bad: readonly BadValue[];
}

/**
 * Replaces the named parts of a scene. A bad value is reported, and leaves its part as it was.
 * With a target given, no horses means none.
 */
export function decodeParts(
  base: Scene,
  names: readonly FieldName[],
  get: (name: string) => string | null,
): Decoded {
  let scene = base;
  const bad: BadValue[] = [];
  const isHorseless = (): boolean =>
    offeringOf(scene.board).isOpenEnded === true &&
    get("target") !== null &&
    !bad.some(({ name }) => name === "target");
  for (const name of names) {
    const { wanted, read, write }: Field = fields[name];
    const given = get(name);
    if (!isFor(name, scene.board)) {
      if (given) bad.push({ name, value: given, wanted: "none" });
      continue;
    }
    const value =
      given ??
      (name === "horses" && isHorseless()
        ? ""
        : write(name === "problem" ? defaultScene : blankOf(scene.problem)));
    const next = read(value.normalize("NFKC").trim(), scene);
    if (!next) bad.push({ name, value, wanted: typeof wanted === "function" ? wanted(scene) : wanted });
    scene = next ?? scene;
  }
  return { scene, bad };
}

/** The names and values that spell a scene, leaving out what goes without saying. */
export function encodeScene(scene: Scene, names: readonly FieldName[]): [FieldName, string][] {
  const unsaid = (name: FieldName): string =>
    ["values", "target", "horses"].includes(name) ? "" : fields[name].write(defaultScene);
  return names
    .filter((name) => isFor(name, scene.board))
    .map((name): [FieldName, string] => [name, fields[name].write(scene)])
    .filter(([name, value]) => value !== unsaid(name));
}

export function describeBadValue({ name, value, wanted }: BadValue, language: Language): string {
  const words = sceneWords[language];
  const shown = value.length > 40 ? `${value.slice(0, 40)}…` : value;
  if (typeof wanted === "string") return words.badValue(name, shown, words.wanted[wanted]);
  return words.badValue(
    name,
    shown,
    "of" in wanted ? words.board(problemRules[wanted.of]) : words.oneOf(wanted),
  );
}
