import { createReadStream } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { describeRefusal } from "../engine/causes.ts";
import type { Engine } from "../engine/engine.ts";
import { formats, largestModulus } from "../engine/ids.ts";
import { engineText, readModulus, requireInputSize } from "../engine/reading.ts";
import { type Refusal, Refused } from "../engine/refusal.ts";
import { solveText } from "../engine/solving.ts";
import { offerings } from "../problems/offering.ts";
import { BadUsage, language, parseOptions, print, problemOption, reasonFor, words } from "./terminal.ts";

/** Stops as soon as the input is past the limit, even if it never ends. */
async function readInput(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      requireInputSize(size);
    }
  } catch (error) {
    throw error instanceof Refused ? error : new BadUsage(words.cannotRead(file, reasonFor(error)));
  }
  return Buffer.concat(chunks);
}

function modulusOption(text: string): number {
  const modulus = readModulus(text);
  if (modulus === undefined)
    throw new BadUsage(words.badOption("--mod", text, words.range(1, largestModulus)));
  return modulus;
}

function describe(refusal: Refusal): string {
  const { cause, fits, expected: cases = 0, found: place = 0 } = refusal;
  const sentence = describeRefusal(refusal, language);
  if (cause.startsWith("too-slow") && cases > 1) return words.inCase(place) + sentence;
  if (cause === "program") return sentence + words.checkInstead;
  return fits ? sentence + words.formatFits(fits) : sentence;
}

export async function count(engine: Engine, args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(args, {
    format: { type: "string" },
    mod: { type: "string" },
    problem: { type: "string" },
  });
  if (positionals.length > 1) throw new BadUsage(`${words.oneFile} ${words.seeHelp}`);
  const readText = async (): Promise<string> => legacyHookDecode(await readInput(positionals[0] ?? "-"));

  // An open-ended problem is counted far past its statement: in any format, at any size, many cases at once.
  const problem = problemOption(values.problem);
  if (!offerings[problem].isOpenEnded) {
    const stray = (["format", "mod"] as const).find((name) => values[name] !== undefined);
    if (stray) throw new BadUsage(words.notForProblem(`--${stray}`, problem));
    print(`${solveText(engine, problem, await readText()).answers.join("\n")}\n`);
    return 0;
  }

  const { format = "" } = values;
  if (values.format !== undefined && !formats.some((name) => name === format))
    throw new BadUsage(words.badOption("--format", format, formats.join(" | ")));
  const modulus = values.mod === undefined ? 0 : modulusOption(values.mod);
  const refusal = engine.printCounts(engineText(await readText()), format, modulus, print);
  if (refusal) throw new BadUsage(describe(refusal));
  return 0;
}
