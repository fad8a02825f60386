// The search gives one result on any number of cores.
import { expect, test, vi } from "vitest";
import { Runner } from "../../../web/judge/runner.ts";
import { search } from "../../../web/judge/search.ts";
import { requestHandler, threadsFor } from "../../../web/judge/thread-pool.ts";
import { eitherIo } from "../../../web/toolchain/files.ts";
import { prepare } from "../../../web/toolchain/program.ts";
import { compiler, engine, program } from "../../support/judging.js";

/** Its threads are turns of this one. The first fails after `lasts` answers. */
function poolOf(cores, lasts = Number.POSITIVE_INFINITY) {
  const threads = [];
  const spawn = (hear, fail) => {
    const run = requestHandler();
    const thread = {
      answers: 0,
      isAlive: true,
      postMessage: (request) =>
        setTimeout(async () => {
          if (!thread.isAlive) return;
          if (thread.answers++ >= lasts && thread === threads[0]) fail(new Error("no memory"));
          else hear(await run(request));
        }),
      terminate() {
        thread.isAlive = false;
      },
    };
    threads.push(thread);
    return thread;
  };
  return { cores, spareBytes: 2 ** 30, spawn, threads };
}

async function resultOf(compiled, budget, pool) {
  let last;
  for await (last of search(engine, new Runner(compiled, { problem: "pawn15", io: eitherIo }), {
    budget,
    pool,
  }));
  return { ...last, telling: last.telling.map(({ input }) => input) };
}

const faults = `static int a[2]; if (n == 9 && m == 9 && x == 9) a[n - 7] = 1;
  if (n == 13 && m == 7 && x == 14 && y == 11 || n == 3 && x + y == 0) f[0][0] = 1;`;

test.each([
  ["a right program", "", 6e10, 0],
  ["a budget that runs out", "for (int i = 0; i < 3000; i++);", 1.5e9, 0],
  ["a warning, a stray index and a failure", faults, 6e10, 3],
])("%s comes out the same on one core and on three", async (_, before, budget, told) => {
  const compiled = prepare(compiler, program({ before }));
  const alone = await resultOf(compiled, budget);
  expect(alone.telling).toHaveLength(told);
  const pool = poolOf(3);
  expect(await resultOf(compiled, budget, pool)).toEqual(alone);
  expect(pool.threads.map(({ answers, isAlive }) => [answers > 0, isAlive])).toEqual(
    Array(2).fill([true, false]),
  );
});

test("the work of a thread that fails is done without it", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const result = await resultOf(prepare(compiler, program()), 6e10, poolOf(2, 1));
  expect(result).toMatchObject({ searched: 57_600, telling: [] });
  expect(logged).toHaveBeenCalledExactlyOnceWith(new Error("no memory"));
  logged.mockRestore();
});

test("threads are as many as the cores and the memory allow", () => {
  const threads = (cores, megabytes, own) => threadsFor({ cores, spareBytes: megabytes << 20 }, own << 20);
  expect([threads(1, 512, 0), threads(4, 512, 0), threads(4, 512, 200), threads(4, 128, 200)]).toEqual([
    0, 3, 2, 0,
  ]);
});
