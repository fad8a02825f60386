// For tests of programs that would not end in an hour: imported first, it makes each time-out ten times as quick.
import { vi } from "vitest";

vi.mock("../../web/toolchain/limits.ts", async (original) => {
  const limits = await original();
  return {
    ...limits,
    operationsPerSecond: limits.operationsPerSecond / 10,
    mostUnoptimisedOperations: limits.mostUnoptimisedOperations / 3,
  };
});
