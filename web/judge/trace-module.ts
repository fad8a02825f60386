// Loads the C++ that reasons about a learner's program, and tells it how a run went.
import createModule from "../../build/wasm/trace.js";
import packed from "../../build/wasm/trace.wasm?packed";
import { instantiate } from "../engine/engine.ts";
import type { Outcome } from "../engine/ids.ts";
import { unpack } from "../engine/unpack.ts";
import type { Cause, Execution } from "../toolchain/sandbox.ts";

let loading: ReturnType<typeof createModule> | undefined;

export function loadTraceModule(): ReturnType<typeof createModule> {
  loading ??= unpack(packed).then((wasm) => instantiate(createModule, wasm));
  return loading;
}

const endings: Partial<Record<Cause, Outcome["ending"]>> = {
  "out-of-time": "out-of-time",
  "endless-output": "out-of-time",
  "memory-limit": "out-of-memory",
  "exit-status": "exit-status",
  "divided-by-zero": "divided-by-zero",
  "missing-return": "missing-return",
};

export function outcomeOf({ printed, cause, operations, upkeep, outside }: Execution): Outcome {
  return {
    printed,
    ending: cause ? (endings[cause] ?? "crash") : "normal",
    operations: operations + upkeep,
    stray: outside && {
      line: outside.line,
      column: outside.column ?? 0,
      index: outside.index ?? 0,
      length: outside.length ?? 0,
    },
  };
}
