// Puts slips into right programs, and scores what the judge then says. The truth is where the slips were put.
import { readdirSync, readFileSync } from "node:fs";
import { edited } from "../../web/judge/finding.ts";
import { dialectOf } from "../../web/toolchain/source.ts";
import { factsAreTrue } from "./facts.js";
import { draw, slipsOf, withSlips } from "./maker.js";

const mostRounds = 4;

export function rightPrograms(folder) {
  const problem = folder.replace(/-.*/, "");
  return readdirSync(`tests/slips/right/${folder}`)
    .filter(dialectOf)
    .map((name) => ({ name, problem, text: readFileSync(`tests/slips/right/${folder}/${name}`, "utf8") }));
}

/** A slip that drops a whole statement leaves nothing to name, so the lines beside the gap stand for it. */
function linesOf({ line, text }, lines) {
  const hasCode = (each) => /\w/.test(each.replace(/\/\/.*/, ""));
  if (hasCode(text)) return [line];
  const above = lines.findLastIndex((each, index) => index < line - 1 && hasCode(each));
  const below = lines.findIndex((each, index) => index >= line && hasCode(each));
  return [above + 1, line, below + 1];
}

const namedBy = ({ findings }) => findings.flatMap(({ line, moreLines }) => [line, ...moreLines]);
const isClean = ({ verdict, findings, unexplained }) =>
  verdict === "accepted" && !findings.length && !unexplained;

/** `judging` is the module support/judging.js. */
export class SlipTrial {
  #judging;
  #program;
  #pool;
  #known = new Map();

  constructor(judging, program) {
    this.#judging = judging;
    this.#program = program;
    this.#pool = slipsOf(program.text);
  }

  /** One to three slips, each of which alone fails a test or strays outside an array, as they do together. */
  async draw(seed) {
    for (let attempt = 0; ; attempt++) {
      const slips = draw(this.#program.text, seed + 1000 * attempt, this.#pool);
      const idle = [];
      for (const slip of slips) if (!(await this.#matters([slip]))) idle.push(slip);
      this.#pool = this.#pool.filter((slip) => !idle.includes(slip));
      if (idle.length === 0 && (await this.#matters(slips))) return slips;
    }
  }

  /** With `repairs`, the first round waits for them, and compiles each. */
  async score(slips, { repairs = false } = {}) {
    const lines = this.#program.text.split("\n");
    const isAt = (line) => (slip) => linesOf(slip, lines).includes(line);
    const text = withSlips(this.#program.text, slips);
    const first = await this.#judge(slips, "findings");
    const edits = (repairs ? await this.#judging.examiner.repairs() : []).flatMap(
      ({ repair }) => repair ?? [],
    );
    let failedEdits = 0;
    for (const edit of edits)
      if ((await this.#judgeText(edited(text, edit), "compiled")).stage === "refused") failedEdits++;

    let [left, judgement, rounds] = [slips, first, 0];
    while (judgement.verdict !== "accepted" && rounds < mostRounds) {
      const rest = left.filter((slip) => !namedBy(judgement).some((line) => isAt(line)(slip)));
      if (rest.length === left.length) break;
      [left, rounds] = [rest, rounds + 1];
      judgement = await this.#judge(left, "findings");
    }
    const firstLine = first.unexplained ? undefined : first.findings[0]?.line;
    return {
      slips,
      judgement: first,
      last: judgement,
      isFirst: slips.some(isAt(firstLine)),
      isExactlyFirst: slips.some(({ line }) => line === firstLine),
      blamesInnocent: namedBy(first).some((line) => !slips.some(isAt(line))),
      hasFalseFact: ![...first.findings, first.unexplained].every(
        (each) => !each || factsAreTrue(this.#program.problem, each),
      ),
      reachesFullMarks: judgement.verdict === "accepted",
      hasRepair: edits.length > 0,
      failedEdits,
    };
  }

  async #matters(slips) {
    const key = JSON.stringify(slips);
    if (!this.#known.has(key)) {
      const quick = await this.#judge(slips, "quick");
      const isWrong = quick.stage !== "refused" && quick.verdict !== "accepted";
      this.#known.set(
        key,
        isWrong || (quick.stage !== "refused" && !isClean(await this.#judge(slips, "findings"))),
      );
    }
    return this.#known.get(key);
  }

  #judge(slips, stage) {
    return this.#judgeText(withSlips(this.#program.text, slips), stage);
  }

  #judgeText(text, stage) {
    const { name, problem } = this.#program;
    return this.#judging.judged(text, { dialect: dialectOf(name), problem, stage });
  }
}
