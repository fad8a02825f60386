// Version 1 of the session held the draft and the class in other slices.
import { defaultProblem } from "../../engine/solving.ts";
import type { History } from "./history.ts";
import { type Input, type State, written } from "./state.ts";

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

export function fromVersion1(state: Partial<State>): Partial<State> {
  const { draft, ...program }: { draft?: object } = state.slices?.program ?? {};
  const { marking, ...coach }: { marking?: object; job?: string } = state.slices?.coach ?? {};
  // The mistakes' names are under the test pack.
  if (coach.job === "mistakes") coach.job = "pack";
  const work = { draft: draft ? { [defaultProblem]: draft } : {}, "session-class": { marking } };
  const input = state.input && { input: respelt(state.input) };
  return { ...state, ...input, slices: { ...state.slices, ...work, program, coach } };
}
