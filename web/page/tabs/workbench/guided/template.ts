// A problem's program, cut into its stages. The skeleton of 自己写 and its fill-in-the-blanks are both made from it.
// In templates/, `@stage` starts a stage, `«right;wrong»` is a blank with its choices, and a comment is
// `中文 | English`. The first line says what the program is to read.
import { known } from "../../../../engine/engine.ts";
import type { ProblemId } from "../../../../engine/ids.ts";
import type { Stage } from "../../../../judge/progress.ts";
import { offerings } from "../../../../problems/offering.ts";
import type { Language } from "../../../../text/language.ts";
import { nameOfStage, stageWords } from "./words.ts";

const files = import.meta.glob<string>("./templates/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const blank = "____";
const blanks = /«(.*?)»/g;

/** Without its comments and its spaces. */
export const codeOf = (text: string): string => text.replace(/\/\/.*|\s/g, "");

/** How a stage is written out. */
export type Form = "empty" | "blanks" | "solved";

interface Section {
  readonly stage: Stage;
  /** The comment that stands above it, such as "    // 2. 起点". */
  readonly heading: string;
  readonly indent: string;
  readonly body: string;
}

export class Template {
  /** What to read, and into which of the skeleton's variables. */
  readonly reading: string;
  readonly #language: Language;
  readonly #head: string;
  readonly #sections: readonly Section[];
  /** What closes the last stage's block, and the program. */
  readonly #tail: string;

  private constructor(file: string, problem: ProblemId, language: Language) {
    const text = file.replace(/\/\/ (.+) \| (.+)/g, language === "zh" ? "// $1" : "// $2");
    const [firstLine = ""] = text.split(/^/m);
    const [head = "", ...sections] = text.slice(firstLine.length).split(/^(?= +@)/m);
    const end = /^( {4}}\n)? {4}return 0;.*/ms;
    this.reading = firstLine.replace("//", "").trim();
    this.#language = language;
    this.#head = head;
    this.#tail = known(end.exec(text)?.[0]);
    this.#sections = sections.map((section, index) => {
      const [first, indent = "", name] = known(/^( +)@(\w+)\n/.exec(section) ?? undefined);
      const stage = name as Stage;
      // That program is no longer written by stages, so it has no heading to say that it is.
      const heading =
        stage === "large" ? "" : `${indent}// ${index + 1}. ${nameOfStage(stage, problem, language)}\n`;
      return { stage, heading, indent, body: section.slice(first.length).replace(end, "") };
    });
  }

  static of(problem: ProblemId, language: Language): Template {
    return new Template(known(files[`./templates/${offerings[problem].listings}.txt`]), problem, language);
  }

  /** The other program that large inputs need, where they need one. */
  static forLargeInputs(problem: ProblemId, language: Language): Template | undefined {
    const file = files[`./templates/${offerings[problem].listings}-large.txt`];
    return file ? new Template(file, problem, language) : undefined;
  }

  get stages(): Stage[] {
    return this.#sections.map(({ stage }) => stage);
  }

  /** The line on which to start writing. */
  get firstPlace(): number {
    return this.#head.split("\n").length + 1;
  }

  /** Whether the learner has written any code for a stage. */
  isAttempted(text: string, stage: Stage): boolean {
    return codeOf(this.within(text, stage, "empty") ?? text) !== codeOf(text);
  }

  program(formOf: (stage: Stage) => Form): string {
    const sections = this.#sections.map((section) => this.#written(section, formOf(section.stage)));
    return this.#head + sections.join("") + this.#tail;
  }

  /** The learner's text with one stage written anew. Nothing if the comments that bound that stage are gone. */
  within(text: string, stage: Stage, form: Form): string | undefined {
    const place = this.stages.indexOf(stage);
    const lines = text.split(/^/m);
    const isHeading = (index: number) => (line: string) => line.trim().startsWith(`// ${index + 1}. `);
    const first = lines.findIndex(isHeading(place));
    const end =
      place + 1 < this.#sections.length
        ? lines.findIndex(isHeading(place + 1))
        : lines.findLastIndex((line) => line.trim() !== "" && this.#tail.startsWith(line));
    if (place < 0 || first < 0 || end <= first) return undefined;
    return [
      ...lines.slice(0, first),
      this.#written(known(this.#sections[place]), form),
      ...lines.slice(end),
    ].join("");
  }

  #written({ heading, indent, body }: Section, form: Form): string {
    if (form === "empty") return `${heading}${indent}\n`;
    const choices = [...body.matchAll(blanks)].flatMap(([, all = ""]) => all.replaceAll(" ", "").split(";"));
    if (form === "solved" || choices.length === 0)
      return heading + body.replace(blanks, (_, all: string) => known(all.split(";")[0]));
    // Sorted, so that their order gives nothing away.
    const offered = stageWords[this.#language].choices([...new Set(choices)].sort());
    // Just above the first blank, so that a phone shows both.
    return (
      heading + body.replace(/^ *(?=.*«)/m, (own) => `${own}// ${offered}\n${own}`).replace(blanks, blank)
    );
  }
}

const isChoices = (line: string): boolean =>
  Object.values(stageWords).some(({ choices }) => line.includes(choices([])));

/** The comment that lists the choices for the blanks that a line is among, or was. Lines count from 1. */
export function choicesAt(text: string, line: number): string | undefined {
  const isHeading = (each: string): boolean => /^\s*\/\/ \d\. /.test(each);
  const before = text.split("\n").slice(0, line);
  const comment = before.findLast((each) => isChoices(each) || isHeading(each));
  return comment && isChoices(comment) ? comment.replace("//", "").trim() : undefined;
}

/** Those for the first blank of a text. Nothing if no blank is left. */
export function choicesIn(text: string): string | undefined {
  return choicesAt(text, text.split("\n").findIndex((line) => codeOf(line).includes(blank)) + 1);
}
