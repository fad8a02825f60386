import { requireSide } from "../api/arguments.ts";
import { explainOutput } from "../api/explain.ts";
import { horseBoard } from "../engine/cells.ts";
import { countPaths } from "../engine/counting.ts";
import type { Engine } from "../engine/engine.ts";
import { largestCoordinate, largestTable } from "../engine/ids.ts";
import { tidyOutput } from "../judge/printed-answer.ts";
import { bilingual } from "../text/language.ts";
import { describeSuspects } from "./suspects.ts";
import { BadUsage, language, wholeOption, words } from "./terminal.ts";

const explainWords = bilingual(
  {
    needs: "explain 需要五个参数：N M HX HY 和程序的输出。",
    correct: (count: string) => `对了，答案就是 ${count}。`,
    incorrect: (count: string) => `不对，答案是 ${count}。`,
  },
  {
    needs: "explain needs five arguments: N M HX HY PRINTED.",
    correct: (count) => `Correct: the count is ${count}.`,
    incorrect: (count) => `Wrong: the count is ${count}.`,
  },
)[language];

export function explain(engine: Engine, args: string[]): number {
  // Not `parseOptions`: PRINTED is often negative, and would be taken for an option.
  const operands = args.filter((arg) => arg !== "--json" && arg !== "--");
  const [printed, ...extra] = operands.slice(4);
  if (printed === undefined || extra.length > 0) throw new BadUsage(`${explainWords.needs} ${words.seeHelp}`);
  const number = (name: string, index: number): number =>
    wholeOption(name, `${operands[index]}`.normalize("NFKC"), 0, largestCoordinate);
  const board = horseBoard(number("N", 0), number("M", 1), number("HX", 2), number("HY", 3));
  requireSide(board.target, largestTable);

  if (args.includes("--json")) {
    console.log(JSON.stringify(explainOutput(engine, { board, printed })));
    return 0;
  }
  const count = countPaths(engine, board);
  const tidy = tidyOutput(printed);
  const suspects = engine.explain([{ board, printed: tidy }]);
  console.log(
    tidy === count
      ? explainWords.correct(count)
      : `${explainWords.incorrect(count)}\n${describeSuspects("possible", suspects)}`,
  );
  return 0;
}
