// What any view may have to say of a count: why it is 0, or that it overflows.
import { blockerAt } from "../../problems/blocking.ts";
import { addsNumbers, hasTable, rulesOf } from "../../problems/boards.ts";
import { bilingual } from "../../text/language.ts";
import type { Request } from "../source.ts";
import { typeNames, workingWords } from "../working.ts";

const remarkWords = bilingual(
  {
    startBlocked: (why: string) => `<b>答案是 0：</b>起点 A ${why}，卒不能出发。`,
    targetBlocked: (why: string) => `<b>答案是 0：</b>终点 B ${why}，卒不能走上去。`,
    cutOff: "<b>答案是 0：</b>路全被挡住了，走不到终点。",
    multiple: (modulus: number) => `<b>余数是 0：</b>路径条数正好是 ${modulus} 的倍数。`,
    cutOffOrMultiple: (modulus: number) =>
      `<b>余数是 0：</b>要么路全被挡住了，要么路径条数正好是 ${modulus} 的倍数。`,
    overflows: (type: string, held: string) => `答案超出了 ${type} 的范围，程序会输出 <b>${held}</b>。`,
  },
  {
    startBlocked: (why) => `<b>The count is 0:</b> A ${why}, so the pawn cannot start.`,
    targetBlocked: (why) => `<b>The count is 0:</b> B ${why}, so the pawn cannot step onto it.`,
    cutOff: "<b>The count is 0:</b> blocked cells cut off every way to the end.",
    multiple: (modulus) => `<b>The remainder is 0:</b> the count is a multiple of ${modulus}.`,
    cutOffOrMultiple: (modulus) =>
      `<b>The remainder is 0:</b> either every way is cut off, or the count is a multiple of ${modulus}.`,
    overflows: (type, held) => `The answer does not fit in ${type}: the program prints <b>${held}</b>.`,
  },
);

function whyZero({ engine, scene: { board, mod }, language }: Request): string {
  const [words, { blockers }] = [remarkWords[language], workingWords[language]];
  const { modulus } = rulesOf(board);
  const [atStart, atTarget] = [blockerAt(board, [0, 0]), blockerAt(board, board.target)];
  if (atStart) return words.startBlocked(blockers[atStart]);
  if (atTarget) return words.targetBlocked(blockers[atTarget]);
  if (!mod) return modulus > 0 ? words.cutOffOrMultiple(modulus) : words.cutOff;
  if (!hasTable(board)) return words.cutOffOrMultiple(mod);
  return engine.inspect(board, board.target).count === "0" ? words.cutOff : words.multiple(mod);
}

/** What the scene's type makes of a number, or nothing if the number fits it. */
export function heldIfWrong({ engine, scene }: Request, number: string): string | undefined {
  const held = scene.number === "exact" || scene.mod ? number : engine.held(number, scene.number);
  return held === number ? undefined : held;
}

export function aboutTheCount(request: Request): string[] {
  const { count, scene, language } = request;
  if (count === "0" && !addsNumbers(scene.board)) return [whyZero(request)];
  const held = count !== undefined && count.length <= 200 ? heldIfWrong(request, count) : undefined;
  return held ? [remarkWords[language].overflows(typeNames[scene.number], held)] : [];
}
