// Reads the answer in what a program printed, and names the mistakes that explain it.
import type { Fault } from "../engine/engine.ts";
import type { Mistake } from "../engine/ids.ts";

/** A program's output as the models print it. Dev-C++ writes 5.64774e+010 for 5.64774e+10. */
export function tidyOutput(printed: string): string {
  return printed
    .normalize("NFKC")
    .trim()
    .replace(/^([\d.]+e\+)0(\d\d)$/, "$1$2");
}

const number = /-?\d+(\.\d+)?(e[+-]?\d+)?/gi;

/** Whether the text is one number, as a program prints it, and nothing else. */
export function isNumber(text: string): boolean {
  return text.match(number)?.[0] === text;
}

/** The answer among the text round it: the right one if it is there, or else the last number. */
export function answerIn(printed: string, expected: string): string | undefined {
  const numbers: string[] = printed.match(number) ?? [];
  const answer = numbers.includes(expected) ? expected : numbers.at(-1);
  return answer && tidyOutput(answer);
}

/** Suspects without their variants, so each set of mistakes once. */
export function explanationsOf(suspects: readonly (readonly Fault[])[]): { mistakes: Mistake[] }[] {
  const lists = suspects.map((faults) => faults.map((fault) => fault.id));
  const byName = new Map(lists.map((mistakes) => [mistakes.join(), { mistakes }]));
  return [...byName.values()];
}
