import { writeFile } from "node:fs/promises";
import type { Engine } from "../engine/engine.ts";
import { problemRules } from "../engine/ids.ts";
import { mistakeWords } from "../judge/mistake-words.ts";
import { largestSeed, makePack, uncaughtNote } from "../judge/pack.ts";
import { bilingual } from "../text/language.ts";
import {
  BadUsage,
  language,
  parseOptions,
  problemOption,
  reasonFor,
  wholeOption,
  words,
} from "./terminal.ts";

const packWords = bilingual(
  {
    needs: "pack 需要一个以 .zip 结尾的文件名。",
    packed: (file: string) => `已经把 10 个测试点写进 ${file}。`,
  },
  { needs: "pack needs one file name, ending in .zip.", packed: (file) => `Wrote ten tests to ${file}.` },
)[language];

export async function pack(engine: Engine, args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    problem: { type: "string" },
    "ruled-out": { type: "boolean" },
    seed: { type: "string" },
  });
  const [file, ...extra] = positionals;
  // The ending keeps a typo such as `guohezu pack main.cpp` from overwriting a program.
  if (!file || extra.length > 0 || !/\.zip$/i.test(file))
    throw new BadUsage(`${packWords.needs} ${words.seeHelp}`);
  const seed = wholeOption("--seed", values.seed ?? "1", 0, largestSeed);
  const problem = problemOption(values.problem);
  const ruledOut = values["ruled-out"] ?? false;
  if (ruledOut && !problemRules[problem].rulesOut)
    throw new BadUsage(words.notForProblem("--ruled-out", problem));

  const { zip, uncaught } = await makePack(engine, seed, ruledOut, problem);
  await writeFile(file, zip).catch((error: unknown) => {
    throw new BadUsage(words.cannotWrite(file, reasonFor(error)));
  });
  console.error(packWords.packed(file));
  const names = uncaught.map((id) => `${id} (${mistakeWords[language][id].name})`);
  if (names.length > 0) console.error(uncaughtNote[language](names));
  return 0;
}
