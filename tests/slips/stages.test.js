import { expect, test } from "vitest";
import { createTracer } from "../../web/judge/tracer.ts";
import { dialectOf, SourceText } from "../../web/toolchain/source.ts";
import { compiler, examiner, program, scored } from "../support/judging.js";
import { cutPrograms } from "./cuts.js";

const ticked = (progress) => progress.filter(({ isDone }) => isDone).map(({ stage }) => stage);

test("a stage that is done is ticked for 9 in 10, and one that is not is never", {
  timeout: 900_000,
}, async () => {
  const [early, missed] = [[], []];
  let stages = 0;
  for (const { name, problem, text, done } of cutPrograms()) {
    const { ir, error } = compiler.translate(text, dialectOf(name));
    expect(error, `${name} after ${done}`).toBeUndefined();
    const tracer = await createTracer(ir, new SourceText(text), compiler);
    for (const { stage, isDone } of tracer.progress(problem, false, false)) {
      // The labels do not say whether a program's base cases include its first row.
      if (stage === "row" && done.at(-1) === "boundary") continue;
      const isDue = done.includes(stage === "row" ? "transition" : stage);
      const where = `${problem}/${name} after ${done.at(-1)}: ${stage}`;
      if (isDue) stages++;
      if (isDone !== isDue) (isDone ? early : missed).push(where);
    }
  }
  console.log(`${stages - missed.length} of ${stages} stages that are done are ticked`, missed);
  expect(early).toEqual([]);
  expect(missed.length).toBeLessThanOrEqual(stages / 10);
});

test("only full marks tick the large inputs", async () => {
  await scored(program({ globals: "int f[30][30];" }));
  expect(ticked(await examiner.progress())).toEqual([
    "input",
    "marks",
    "boundary",
    "row",
    "transition",
    "output",
  ]);
  await scored(program());
  expect(ticked(await examiner.progress())).toContain("large");
});
