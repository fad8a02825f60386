// Any problem's answers by trying every path, from nothing but the text of a case and the problem's rules.
import { problemRules } from "../../web/engine/ids.ts";

/** The cells' numbers in the text of one case: 0 where a cell has none, and null where it is blocked. */
export function rowsIn(problem, text) {
  const { shape, letters } = problemRules[problem];
  const [head, ...lines] = text.trim().split("\n");
  const [n, m, hx, hy] = head.split(" ").map(Number);
  if (shape === "row") return [Array(n + 1).fill(0)];
  if (shape === "piece") {
    const cell = (x, y) => ([0, 5].includes((x - hx) ** 2 + (y - hy) ** 2) ? null : 0);
    return Array.from({ length: n + 1 }, (_, x) => Array.from({ length: m + 1 }, (_, y) => cell(x, y)));
  }
  return lines.map((line) =>
    letters ? [...line].map((c) => (c === "#" ? null : 0)) : line.split(" ").map(Number),
  );
}

/** The totals of all the paths from the start: to each cell, and under "end" to any end. */
function totalsOf(problem, rows) {
  const totals = {};
  const note = (key, total) => {
    totals[key] ??= [];
    totals[key].push(total);
  };
  const walk = (x, y, before) => {
    if (rows[x][y] === null) return;
    const total = before + rows[x][y];
    const next = problemRules[problem].moves.filter(([dx, dy]) => rows[x + dx]?.[y + dy] !== undefined);
    note([x, y], total);
    if (next.length === 0) note("end", total);
    for (const [dx, dy] of next) walk(x + dx, y + dy, total);
  };
  walk(0, 0, 0);
  return totals;
}

/** Gives the value of a cell, or with none the answer. */
export function byEveryPath(problem, rows) {
  const totals = totalsOf(problem, rows);
  const { combine } = problemRules[problem];
  return (cell = "end") =>
    `${combine === "sum" ? (totals[cell]?.length ?? 0) : Math[combine](...totals[cell])}`;
}

/** A lesson's method run the plain way. Each step has its cell, the numbers on the board, and the figures to be told. */
export function plainRun(problem, rows, lesson) {
  const { moves, combine } = problemRules[problem];
  const counts = combine === "sum";
  const merged = (values) => (counts ? values.reduce((a, b) => a + b, 0) : Math[combine](...values));
  const own = ([x, y]) => rows[x]?.[y];
  const around = ([x, y], sign) =>
    moves.map(([dx, dy]) => [x + sign * dx, y + sign * dy]).filter((cell) => own(cell) !== undefined);
  const onward = (cell) => around(cell, 1).filter((next) => own(next) !== null);
  const isEnd = (cell) => around(cell, 1).length === 0;
  const [steps, numbers, totals] = [[], {}, []];
  const step = (cell, ...told) => steps.push({ cell, numbers: { ...numbers }, told });

  function search(cell, total) {
    numbers[cell] = (numbers[cell] ?? 0) + 1;
    if (isEnd(cell)) totals.push(total);
    if (isEnd(cell)) step(cell, ...(counts ? [totals.length] : [total, merged(totals)]));
    else step(cell, ...(numbers[cell] > 1 ? [numbers[cell]] : []));
    for (const next of onward(cell)) search(next, total + own(next));
  }

  function remember(cell) {
    const atOnce = isEnd(cell)
      ? own(cell) + Number(counts)
      : (numbers[cell] ?? (onward(cell).length ? undefined : 0));
    step(cell, ...(atOnce === undefined || (isEnd(cell) && counts) ? [] : [atOnce]));
    numbers[cell] = atOnce ?? merged(onward(cell).map(remember)) + own(cell);
    // A step takes in the returns that follow its call.
    steps.at(-1).numbers = { ...numbers };
    return numbers[cell];
  }

  function fill(cells, sign) {
    for (const cell of cells) {
      const sources = around(cell, sign).map((source) => numbers[source]);
      numbers[cell] =
        own(cell) === null ? 0 : (sources.length > 0 ? merged(sources) : Number(counts)) + own(cell);
      step(cell, ...(own(cell) === null ? [] : [numbers[cell]]));
    }
  }

  const cells = rows.flatMap((row, x) => row.map((_, y) => [x, y]));
  const runs = {
    dfs: () => search([0, 0], rows[0][0]),
    memo: () => remember([0, 0]),
    pull: () => fill(cells, -1),
    upward: () => fill(cells.reverse(), 1),
  };
  runs[lesson]();
  return steps;
}
