// Version 1 of the session held the draft and the class too. They join what other tabs have stored since.
import { defaultProblem } from "../../engine/solving.ts";
import type { Roll } from "../../marking/roll.ts";
import type { History } from "./history.ts";
import { type OldClass, withOldClass } from "./released-class.ts";
import { type Input, type State, written } from "./state.ts";

interface Draft {
  readonly text: string;
  readonly earlier: readonly string[];
}

function joinDrafts(first: Draft, second: Partial<Draft> = {}): Draft {
  const all = [first.text, ...first.earlier, second.text ?? "", ...(second.earlier ?? [])];
  const [text = "", ...earlier] = new Set(all.filter((program) => program.trim() !== ""));
  return { text, earlier };
}

/** A refusal was called a problem. */
function withRefusal<Old extends object>(old: Old): Old {
  const { problem, ...rest }: Old & { problem?: object } = old;
  return problem ? ({ ...rest, refusal: problem } as Old) : old;
}

/** The text that the page wrote left out a board's walls, or its horses, and typing then lost them. */
function respelt(history: History<Input>): History<Input> {
  const respell = (old: Input): Input => {
    const input = withRefusal(old);
    const { text, named, format } = written(input.cases, input.chosen, input.format);
    return input.isTyped ? input : { ...input, text, named, format };
  };
  const { past, present, future } = history;
  return { past: past.map(respell), present: respell(present), future: future.map(respell) };
}

export function fromVersion1(state: Partial<State>, stored: State["work"]): Partial<State> {
  const { draft, ...program }: { draft?: Draft } = state.slices?.program ?? {};
  const { marking, ...coach }: { marking?: OldClass; job?: string } = state.slices?.coach ?? {};
  // The mistakes' names are under the test pack.
  if (coach.job === "mistakes") coach.job = "pack";
  const work = { ...stored };
  const drafts: Partial<Record<string, Draft>> = { ...stored.draft };
  if (draft) work.draft = { ...drafts, [defaultProblem]: joinDrafts(draft, drafts[defaultProblem]) };
  const { roll }: { roll?: Roll } = stored.class ?? {};
  if (marking) work.class = { ...stored.class, roll: withOldClass(roll, marking) };
  const { setback, ...interview }: { setback?: object } = state.slices?.interview ?? {};
  const asked = setback && { interview: { ...interview, setback: withRefusal(setback) } };
  const input = state.input && { input: respelt(state.input) };
  return { ...state, ...input, slices: { ...state.slices, ...asked, program, coach }, work };
}
