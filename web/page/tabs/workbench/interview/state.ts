// What the learner has said that their program prints. The diagnosis is derived from it.
import type { PackedBoard } from "../../../../engine/cells.ts";
import type { Diagnosis, Engine, Observation } from "../../../../engine/engine.ts";
import { rememberLast } from "../../../../engine/remember.ts";
import type { Pasted } from "../../../../judge/console.ts";
import { showMistake } from "../../../../scene/actions.ts";
import { onScene } from "../../../state/actions.ts";
import { lendBoard } from "../../../state/input-actions.ts";
import { slice } from "../../../state/slice.ts";
import type { Action } from "../../../state/state.ts";

interface Interview {
  readonly observations: readonly Observation[];
  readonly answer: string;
  /** Why the last answer was not taken. */
  readonly refused: Exclude<Pasted, { kind: "printed" }> | undefined;
}

export const interview = slice<Interview>("interview", { observations: [], answer: "", refused: undefined });

export const diagnosisOf = rememberLast(
  (engine: Engine, observations: readonly Observation[]): Diagnosis => engine.diagnose(observations),
);

/** Puts the next input, or the mistake that was found, on the board. `first` is asked before any other. */
export function proceed(engine: Engine, observations: readonly Observation[], first?: PackedBoard): Action[] {
  const { next, example, suspects } = diagnosisOf(engine, observations);
  const board = first ?? next ?? example;
  return [
    interview.set({ observations, answer: "", refused: undefined }),
    ...(board ? [lendBoard(board)] : []),
    onScene(showMistake(example ? (suspects[0] ?? []) : [])),
  ];
}
