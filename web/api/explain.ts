import { countPaths } from "../engine/counting.ts";
import type { Engine, Observation } from "../engine/engine.ts";
import { explanationsOf, tidyOutput } from "../judge/printed-answer.ts";
import type { Explained } from "./types.ts";

export function explainOutput(engine: Engine, observation: Observation): Explained {
  const printed = tidyOutput(observation.printed);
  const count = countPaths(engine, observation.board);
  const suspects = engine.explain([{ ...observation, printed }]);
  return { count, correct: printed === count, explanations: explanationsOf(suspects) };
}
