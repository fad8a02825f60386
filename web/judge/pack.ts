import { createZip } from "littlezipper";
import type { Engine } from "../engine/engine.ts";
import type { Mistake, ProblemId } from "../engine/ids.ts";
import { defaultProblem } from "../engine/solving.ts";
import { bilingual } from "../text/language.ts";

export const largestSeed = 2 ** 32 - 1;

export interface TestPack {
  readonly zip: Uint8Array<ArrayBuffer>;
  /** Mistakes that pass all ten. */
  readonly uncaught: readonly Mistake[];
}

/** Fixed, so that one seed always gives the same bytes. */
const lastModified = new Date(2002, 0, 1);

/** Flat, LF, one run of digits in a name and no other file: what Luogu, Hydro and HUSTOJ all accept. */
export async function makePack(
  engine: Engine,
  seed: number,
  ruledOut: boolean,
  problem: ProblemId = defaultProblem,
): Promise<TestPack> {
  const { tests, uncaught } = engine.tests(problem, seed, ruledOut);
  const files = tests.flatMap(({ input, output }, index) => {
    const name = `guohezu${`${index + 1}`.padStart(2, "0")}`;
    return [
      { path: `${name}.in`, data: input, lastModified },
      { path: `${name}.out`, data: output, lastModified },
    ];
  });
  const zip = Uint8Array.from(await createZip(files, false));
  return { zip, uncaught: uncaught as Mistake[] };
}

export const uncaughtNote = bilingual(
  (names: readonly string[]): string =>
    `这 10 个测试点测不出：${names.join("、")}。要测出来，得再加答案是 0 的数据，可是那样只输出 0 也能得不少分。`,
  (names) =>
    `These ten tests leave uncaught: ${names.join("; ")}. That would take more tests whose answer is 0, and then printing 0 would earn marks.`,
);
