import { expect, test } from "vitest";
import { cellAt, within } from "../../../web/engine/cells.ts";
import { loadEngine } from "../../../web/engine/load.ts";
import { explanationsOf } from "../../../web/judge/printed-answer.ts";
import { judge } from "../../../web/judge/trial.ts";

const engine = await loadEngine();

/** The usual table, with some of its habits changed. */
function table([n, m, hx, hy], { ones = () => false, wraps = false, marker = 0n } = {}) {
  const row = Array(m + 1).fill(0n);
  const isBlocked = (x, y) => [0, 5].includes((x - hx) ** 2 + (y - hy) ** 2);
  for (let x = 0; x <= n; x++) {
    for (let y = 0; y <= m; y++)
      row[y] = ones(x, y) ? 1n : isBlocked(x, y) ? 0n : x + y === 0 ? 1n : row[y] + (row[y - 1] ?? 0n);
  }
  if (isBlocked(n, m)) return marker;
  return wraps ? BigInt.asIntN(32, row[m]) : row[m];
}

const edges = (x, y) => x === 0 || y === 0;

/** `program` gives what it prints, or a whole run. */
async function trial(program) {
  const report = await judge(engine, (input) => {
    const result = program(input.split(" ").map(Number), input);
    return typeof result === "object" ? result : { printed: `${result}` };
  });
  return {
    ...report,
    named: explanationsOf(report.suspects).map(({ mistakes }) => mistakes.toSorted().join(" + ")),
  };
}

const timeout = { printed: "", fault: "timeout" };

test.each([
  ["both edges", edges],
  ["row 0", (x) => x === 0],
  ["column 0", (_, y) => y === 0],
])("ones on %s are confirmed, on a small board that shows the horse", async (_, ones) => {
  const report = await trial((input) => table(input, { ones }));
  expect(report).toMatchObject({
    named: ["edge-ones", "guard-off-by-one"],
    confirmed: true,
    remaining: undefined,
  });
  expect(within(cellAt(report.failure.board.horses, 0), report.failure.board.target)).toBe(true);
  expect(Math.max(...report.failure.board.target)).toBeLessThan(5);
});

test("three mistakes are all named", async () => {
  const report = await trial((input) => table(input, { ones: edges, wraps: true, marker: -1n }));
  expect(report).toMatchObject({ named: ["edge-ones + int32 + marker-printed"], confirmed: true });
});

test("a known mistake is named as likely when a rarer one remains", async () => {
  const report = await trial((input) =>
    input[0] === 1 && input[1] === 1 ? 77 : table(input, { wraps: true }),
  );
  expect(report).toMatchObject({ named: ["int32"], confirmed: false, remaining: { printed: "77" } });
  expect(BigInt(report.failure.expected)).toBeGreaterThanOrEqual(2n ** 31n);
});

test("what a program does on ruled-out inputs neither hides its mistake nor joins it", async () => {
  const controlsA = ([, , x, y]) => [0, 5].includes(x * x + y * y);
  const odd = await trial((input) => (controlsA(input) ? 77 : table(input, { wraps: true })));
  expect(odd).toMatchObject({
    named: ["int32"],
    confirmed: true,
    warning: { printed: "77" },
    warningSuspects: [],
  });
  const unchecked = await trial((input) => table(input, { wraps: true, ones: (x, y) => x + y === 0 }));
  expect(unchecked.named).toEqual(["int32"]);
  expect(explanationsOf(unchecked.warningSuspects)).toEqual([{ mistakes: ["start-unchecked", "int32"] }]);
});

test("a program that always prints 0 is asked whether it reads its input", async () => {
  expect(await trial(() => 0)).toMatchObject({
    named: ["origin-overwritten"],
    confirmed: false,
    hint: "constant",
  });
});

test("any garbage, but only from some size on, points at an array", async () => {
  const report = await trial((input) => table(input) + (Math.max(input[0], input[1]) >= 15 ? 1234n : 0n));
  expect(report).toMatchObject({ named: ["array-too-small"], confirmed: false, remaining: undefined });
  expect((await trial((input) => table(input) % 100003n)).named).toEqual([]);
});

test("text round the answer is pointed out, and does not hide a mistake", async () => {
  const chatty = (habits) => (input) => `Enter 4 numbers: ${table(input, habits)}\nPress any key . . .`;
  expect(await trial(chatty())).toMatchObject({ named: [], hint: "extra-text" });
  expect(await trial(chatty({ wraps: true }))).toMatchObject({ named: ["int32"], hint: "extra-text" });
});

test("a time-out on a tiny input is not a slow search", async () => {
  expect(await trial(() => timeout)).toMatchObject({ named: [], hint: "stuck", tests: 1 });
});

test.each([
  ["from B", ([n, m, x, y]) => n + m > 30 && x === 2 && y === 2, 0],
  ["from A", ([n, m, x, y]) => n + m > 30 && x === n - 2 && y === m - 2, 1],
])("a memo %s that forgets zeros is caught, and told from a search", async (_, hangs, variant) => {
  const report = await trial((input) => (hangs(input) ? timeout : table(input)));
  expect(report).toMatchObject({ failure: { verdict: "timeout" }, hint: undefined, confirmed: false });
  expect(report.suspects).toEqual([[{ id: "memo-forgets-zero", variant }]]);
});
