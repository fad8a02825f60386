// Mistakes as the command describes them.
import type { Fault } from "../engine/engine.ts";
import { exampleOf, withTwins } from "../judge/examples.ts";
import { aboutExamples, fixWords } from "../judge/fix-words.ts";
import { mistakeWords } from "../judge/mistake-words.ts";
import { diffSigns } from "../text/diff.ts";
import { bilingual } from "../text/language.ts";
import { language } from "./terminal.ts";

const suspectWords = bilingual(
  {
    confirmed: "找到了原因：",
    likely: "最可能的原因（还不能确定）：",
    possible: "可能的原因：",
    none: "没有哪种已知的错误会这样输出。",
  },
  {
    confirmed: "Found the cause:",
    likely: "Most likely, but not certain:",
    possible: "This could be:",
    none: "No known mistake fits.",
  },
)[language];

/** Each set of mistakes once, with its causes and fixes in words. */
export function describeSuspects(
  certainty: "confirmed" | "likely" | "possible",
  suspects: readonly (readonly Fault[])[],
): string {
  if (suspects.length === 0) return suspectWords.none;
  const byName = new Map<string, readonly Fault[]>();
  // Beside a fact there are only its twins, which its own sentence covers.
  for (const faults of certainty === "confirmed" ? suspects.slice(0, 1) : suspects) {
    const name = faults.map((fault) => fault.id).join(" + ");
    if (!byName.has(name)) byName.set(name, faults);
  }
  const lines = [...byName].flatMap(([name, faults]) => [
    `  ${name}`,
    ...faults.map(
      ({ id, variant }) => `    ${mistakeWords[language][id].cause(variant)} ${fixWords[language][id]}`,
    ),
  ]);
  return [suspectWords[certainty], ...lines].join("\n");
}

export function describeFixes(faults: readonly Fault[]): string {
  const examples = withTwins(faults).flatMap((id) => [
    `  ${id}`,
    ...exampleOf(id).map(({ change, text }) => `  ${diffSigns[change]} ${text}`),
  ]);
  return [aboutExamples[language], ...examples].join("\n");
}
