// The programs beside the lessons: a folder for each problem, and a file for each lesson and version.
import type { Lesson, ProblemId } from "../engine/ids.ts";
import { offerings } from "../problems/offering.ts";
import type { Language } from "../text/language.ts";
import { type Line, linesOf } from "./lines.ts";

/** How each one's files end. Every lesson has the first. */
const endings = { cpp: ".cpp", big: "-big.cpp", py: ".py", pas: ".pas" };
export type Version = keyof typeof endings;

const files = import.meta.glob<string>("./*/*.{cpp,py,pas}", {
  query: "?listing",
  import: "default",
  eager: true,
});

function packed(problem: ProblemId, lesson: Lesson, version: Version): string | undefined {
  return files[`./${offerings[problem].listings}/${lesson}${endings[version]}`];
}

export function versionsOf(problem: ProblemId, lesson: Lesson): Version[] {
  return (Object.keys(endings) as Version[]).filter((version) => packed(problem, lesson, version));
}

/** With its comments in `language`, and with `int` for `long long` if that is wanted. */
export function listingOf(
  problem: ProblemId,
  lesson: Lesson,
  version: Version,
  language: Language,
  isInt = false,
): Line[] {
  const text = packed(problem, lesson, version) ?? "";
  return linesOf(isInt ? text.replaceAll("long$ $long", "int") : text, language);
}
