// Why a program failed: the lines to fix, and then the edits that are proved to fix them.
import { type Case, largestTraced, mostFindings, problemRules } from "../engine/ids.ts";
import { fits } from "../engine/limits.ts";
import { solveText } from "../engine/solving.ts";
import { type Finding, findingOf, type Lead } from "./finding.ts";
import type { Progress } from "./progress.ts";
import type { Quick } from "./quick.ts";
import type { Replay } from "./replay.ts";
import { type Patient, tryEdit } from "./retrial.ts";
import { createTracer, type Tracer } from "./tracer.ts";

export interface Explanation {
  /** At most three, the first to fix first. */
  readonly findings: readonly Finding[];
  /** Set when no finding explains the failure that is shown: its first wrong cell, or else its answer. */
  readonly unexplained: Finding | undefined;
  /** What the tracer threw. That is our fault, and the verdict stands. */
  readonly mishap: string | undefined;
}

export const noExplanation: Explanation = { findings: [], unexplained: undefined, mishap: undefined };

/** Each costs a compile. */
const mostEdits = 3;

export class Explainer {
  readonly #patient: Patient;
  #tracer: Promise<Tracer> | undefined;
  #leads: readonly Lead[] = [];

  constructor(patient: Patient) {
    this.#patient = patient;
  }

  async explain(quick: Quick): Promise<Explanation> {
    this.#leads = [];
    try {
      const leads = await this.#follow(quick);
      this.#leads = leads.filter(({ finding }) => finding.line > 0).slice(0, mostFindings);
      const unexplained = leads.find(({ finding }) => finding.line === 0)?.finding;
      return { ...noExplanation, findings: this.#leads.map(({ finding }) => finding), unexplained };
    } catch (error) {
      return { ...noExplanation, mishap: String(error) };
    }
  }

  /** The latest findings again, with the first edit of each that the gate takes for a repair. */
  async repairs(): Promise<Finding[]> {
    const findings: Finding[] = [];
    for (const { finding, edits } of this.#leads) {
      let { repair } = finding;
      for (const edit of edits.slice(0, mostEdits))
        if (!repair && (await tryEdit(this.#patient, edit, finding.input)).effect === "repair") repair = edit;
      findings.push({ ...finding, repair });
    }
    return findings;
  }

  /** Nothing if the input's last board is too large to trace. */
  async replay(input: string): Promise<Replay | undefined> {
    const { problem, program } = this.#patient;
    const cases = this.#casesOf(input);
    if (program.hugeArray || !cases.every(({ corner }) => fits(corner, largestTraced))) return undefined;
    return (await this.#traced()).replay(problem, cases);
  }

  async progress(isAccepted: boolean): Promise<Progress | undefined> {
    const { problem, program } = this.#patient;
    return program.hugeArray ? undefined : (await this.#traced()).progress(problem, isAccepted);
  }

  /** A board with a piece may be past the judge's limits, where the page has put it. */
  #casesOf(input: string): readonly Case[] {
    const { engine, problem } = this.#patient;
    if (problemRules[problem].shape !== "piece") return solveText(engine, problem, input).cases;
    const [n = 0, m = 0, ...numbers] = input.trim().split(" ").map(Number);
    return [{ corner: [n, m], numbers: Int16Array.from(numbers) }];
  }

  /** The traced module is built only when it is needed. */
  #traced(): Promise<Tracer> {
    const { program, compiler } = this.#patient;
    this.#tracer ??= createTracer(program.ir, program.source, compiler);
    return this.#tracer;
  }

  async #follow({ report: { failure }, stray }: Quick): Promise<Lead[]> {
    const shown = failure ?? stray;
    if (!shown) return [];
    const { input, run } = shown;
    const { oversize, typos } = this.#patient.program;
    if (oversize && run.cause === "memory-limit")
      return [{ finding: findingOf({ kind: "huge-array", input, ...oversize }), edits: [] }];

    const aside: Lead[] = [];
    for (const { edit, ...typo } of failure ? typos.slice(0, mostEdits) : []) {
      const { effect, ...shows } = await tryEdit(this.#patient, edit, input);
      const repair = effect === "repair" ? edit : undefined;
      const lead = { finding: findingOf({ ...typo, ...shows, line: edit.line, repair }), edits: [] };
      // What else goes wrong may follow from it, so that waits for the next round.
      if (effect === "repair" || effect === "bearing") return [lead];
      if (effect === "aside") aside.push(lead);
    }
    const tracer = await this.#traced();
    const traced = tracer.leads(this.#patient.problem, this.#casesOf(input), run);
    const isNew = ({ finding }: Lead): boolean => traced.every((lead) => lead.finding.line !== finding.line);
    return [...traced, ...aside.filter(isNew)];
  }
}
