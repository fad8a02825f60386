// How one cell gets its value, as arrows, as a sentence and as arithmetic.
import { moveRole, unknown } from "../board/presentation.ts";
import type { NumberType } from "../engine/engine.ts";
import type { Working } from "../engine/ids.ts";
import { blockerAt } from "../problems/blocking.ts";
import { rulesOf } from "../problems/boards.ts";
import { ends, mostDigits } from "../text/figures.ts";
import { bilingual } from "../text/language.ts";
import type { Saying } from "./saying.ts";
import type { Content } from "./source.ts";

export const typeNames: Record<NumberType, string> = { exact: "", int32: "int", int64: "long long" };

export const workingWords = bilingual(
  {
    overflowed: "溢出了",
    overflow: (type: string, held: string) => `用 ${type} 会溢出，程序里存的是 <b>${held}</b>。`,
    blockers: { horse: "上站着马", controlled: "是马的控制点", wall: "是障碍" },
    blocked: (place: string, why: string) => `${place}${why}，不能走，路径条数是 0。`,
    standing: (start: string) => `一开始就在${start}。原地不动也算一种走法，所以是 <b>1</b>。`,
    first: (place: string) => `一开始就在${place}，所以就是它自己的数。`,
    last: (place: string) => `${place}已经在最后一行，不用再走，所以就是它自己的数。`,
    comes: (place: string, sources: string[], isClimb: boolean) =>
      `${place}${sources.length > 1 ? "可以" : "只能"}从${sources.join("或")}${isClimb ? "走上来" : "来"}`,
    goes: (place: string, moves: string[]) => `从${place}可以${moves.join("，也可以")}`,
    blockedSource: "不能走的那一边算 0。",
    keeps: "，走法和那里一样多。",
    keepsZero: "。那里是 0，所以它也是 0，<b>不能直接填 1</b>。",
    combines: { sum: "，把两处的走法加起来", max: "，挑<b>大</b>的", min: "，挑<b>小</b>的" },
    reduces: (modulus: number) => `，再对 ${modulus} 取模`,
    addsOwn: (own: number) => `，再加上这一格的 ${own}。`,
    stop: "。",
    outside: "棋盘外面走不到，<b>不能当作 0</b> 来比。",
  },
  {
    overflowed: "overflowed",
    overflow: (type, held) => `That overflows ${type}: the program holds <b>${held}</b>.`,
    blockers: { horse: "has a horse on it", controlled: "is controlled by a horse", wall: "is a wall" },
    blocked: (place, why) => `${place} ${why}, so 0 paths reach it.`,
    standing: (start) =>
      `The walk begins at ${start}. Standing still is one way to be there, so it holds <b>1</b>.`,
    first: (place) => `The walk begins at ${place}, so it holds its own number.`,
    last: (place) => `${place} is in the last row, with nowhere to go, so it holds its own number.`,
    comes: (place, sources) =>
      `${place} is reached ${sources.length > 1 ? "" : "only "}from ${sources.join(" or from ")}`,
    goes: (place, moves) => `From ${place} a path can ${moves.join(" or ")}`,
    blockedSource: " The side that is blocked counts 0.",
    keeps: ", so it has just as many ways.",
    keepsZero: ". That is 0, so this is 0 too, <b>not 1</b>.",
    combines: { sum: ": add their ways", max: ": take the <b>larger</b>", min: ": take the <b>smaller</b>" },
    reduces: (modulus) => `, modulo ${modulus}`,
    addsOwn: (own) => `. Then add its own ${own}.`,
    stop: ".",
    outside: " Nothing comes from off the board: that is <b>not a 0</b> to compare with.",
  },
);

type Source = Working["sources"][number];

/** A text about each source, in the colour of its arrow. */
function coloured(
  { board }: Saying,
  { cell, sources }: Working,
  textOf: (source: Source) => string,
): string[] {
  return sources.map((source) => {
    const mark = moveRole(board, { from: source.cell, to: cell })?.[0] ?? "b";
    return `<${mark}>${textOf(source)}</${mark}>`;
  });
}

export function whyBlocked(say: Saying, cell: Working["cell"]): string | undefined {
  const words = workingWords[say.language];
  const blocker = blockerAt(say.board, cell);
  return blocker && words.blocked(say.place(cell), words.blockers[blocker]);
}

/** It leaves the result unsaid, except where there is nothing to work out. `isOnward` is for a table filled from the end. */
export function whyOf(say: Saying, working: Working, isOnward = false): string {
  const words = workingWords[say.language];
  const { combine, modulus, shape } = rulesOf(say.board);
  const { cell, sources, number } = working;
  const place = say.place(cell);
  const [first, second] = sources;
  if (!working.isFree) return `${whyBlocked(say, cell)}`;
  if (!first) return isOnward ? words.last(place) : say.adds ? words.first(place) : words.standing(say.start);
  const nameOf = (source: Source): string =>
    shape === "row" ? say.place(source.cell) : `${(isOnward ? say.moves : say.from)[source.move]}`;
  const names = coloured(say, working, nameOf);
  const way = isOnward ? words.goes(place, names) : words.comes(place, names, shape === "row");
  const close = say.adds ? words.addsOwn(number) : words.stop;
  const aside = sources.some((source) => blockerAt(say.board, source.cell)) ? words.blockedSource : "";
  if (second)
    return way + words.combines[combine] + (modulus > 0 ? words.reduces(modulus) : "") + close + aside;
  if (say.adds) return way + close + (combine === "min" ? words.outside : "");
  return way + (first.value === "0" ? words.keepsZero : words.keeps);
}

export function sumOf(say: Saying, working: Working): string {
  const { combine, modulus } = rulesOf(say.board);
  const short = (value: string): string => ends(value, mostDigits);
  const values = working.isFree ? coloured(say, working, ({ value }) => short(value)) : [];
  const added = modulus > 0 ? `(${values.join(" + ")}) % ${modulus}` : values.join(" + ");
  const chosen = values.length > 1 ? `${combine}(${values.join(", ")})` : values[0];
  const steps = say.adds ? chosen && `${chosen} + ${working.number}` : values.length > 1 && added;
  return [say.slot(working.cell), steps, `<b>${short(working.value)}</b>`].filter(Boolean).join(" = ");
}

export function shownWorking(
  say: Saying,
  working: Working,
): Pick<Content, "focus" | "moves" | "sum" | "added"> {
  const { cell, sources, isFree, carries, value } = working;
  return {
    focus: cell,
    moves: isFree ? sources.map((source) => ({ from: source.cell, to: cell })) : [],
    sum: sumOf(say, working),
    added: carries && value !== unknown ? working : undefined,
  };
}
