// Each lesson's method run the plain way, noting after every step what a reader should see and be told.
//
// A step has its `cell`, the `numbers` on the board and what `happened`. `told` lists the cells and the
// figures of its sentence, a figure with its colour: "a" from above, "l" from the left.

export const key = ([x, y]) => `${x},${y}`;
const start = [0, 0];

function rulesOf({ target: [n, m], horses, walls }) {
  const isFree = ([x, y]) =>
    x >= 0 &&
    y >= 0 &&
    x <= n &&
    y <= m &&
    !walls.some((wall) => key(wall) === key([x, y])) &&
    !horses.some(([hx, hy]) => [0, 5].includes((hx - x) ** 2 + (hy - y) ** 2));
  const cells = Array.from({ length: (n + 1) * (m + 1) }, (_, i) => [Math.floor(i / (m + 1)), i % (m + 1)]);
  const below = ([x, y]) => [x + 1, y];
  const onward = (cell) => [below(cell), [cell[0], cell[1] + 1]].filter(isFree);
  return { isFree, cells, below, onward, target: [n, m], isTarget: (cell) => key(cell) === key([n, m]) };
}

/** Every way from `from` to `to` over the cells that are allowed, those that end from above first. */
function pathsBetween(from, to, isAllowed) {
  const [x, y] = to;
  if (x < from[0] || y < from[1] || !isAllowed(to)) return [];
  if (key(to) === key(from)) return [[to]];
  const before = [...pathsBetween(from, [x - 1, y], isAllowed), ...pathsBetween(from, [x, y - 1], isAllowed)];
  return before.map((path) => [...path, to]);
}

export function plainCount(board) {
  const { target, isFree } = rulesOf(board);
  return pathsBetween(start, target, isFree).length;
}

const cannotStart = [{ happened: "start-blocked", cell: start, numbers: {}, told: [] }];
const sumOf = (above, left) => `<a>${above}</a> + <l>${left}</l> = <b>${above + left}</b>`;

function enumerate({ isFree, target }) {
  if (!isFree(start)) return cannotStart;
  const paths = pathsBetween(start, target, isFree);
  const still = { cell: target, numbers: {}, told: [] };
  if (paths.length === 0) return [{ ...still, happened: "no-path" }];
  if (paths[0].length === 1) return [{ ...still, happened: "stay", path: paths[0], told: [1] }];
  const above = paths.filter((path) => path.at(-2)[0] < target[0]).length;
  const left = paths.length - above;
  return paths.map((path) => {
    const from = path.at(-2);
    const [side, amount] = from[0] < target[0] ? ["above", above] : ["left", left];
    return {
      ...still,
      happened: `from-${side}`,
      path,
      moves: [{ from, to: target }],
      recalled: [{ cell: from, text: `${amount}`, from: side }],
      sum: sumOf(above, left),
      told: [side[0] + amount],
    };
  });
}

function dfs({ isFree, isTarget, onward, below }) {
  const steps = [];
  const visits = {};
  function call(path, move) {
    const cell = path.at(-1);
    const times = (visits[key(cell)] ?? 0) + 1;
    visits[key(cell)] = times;
    const told = isTarget(cell) ? [times] : path.length === 1 ? [] : times > 1 ? [cell, times] : [cell];
    steps.push({ happened: isTarget(cell) ? "arrive" : move, cell, path, numbers: { ...visits }, told });
    for (const next of onward(cell))
      call([...path, next], next[0] > cell[0] ? "down" : isFree(below(cell)) ? "back" : "right");
  }
  if (!isFree(start)) return cannotStart;
  call([start], "start");
  return steps;
}

function bfs({ isFree, isTarget, onward }) {
  if (!isFree(start)) return cannotStart;
  const steps = [];
  let found = 0;
  for (const queue = [[start]]; queue.length > 0; ) {
    const path = queue.shift();
    const cell = path.at(-1);
    const added = onward(cell);
    queue.push(...added.map((next) => [...path, next]));
    const numbers = {};
    for (const waiting of queue) numbers[key(waiting.at(-1))] = (numbers[key(waiting.at(-1))] ?? 0) + 1;
    steps.push({
      happened: isTarget(cell) ? "arrive" : added.length > 0 ? "remove" : "dead-end",
      cell,
      path,
      numbers,
      sum: new RegExp(` ${8 * queue.length} B$`),
      told: [...(isTarget(cell) ? [++found] : [cell, ...added]), queue.length],
    });
  }
  return steps;
}

function memo({ isFree, isTarget, onward }) {
  const steps = [];
  const known = {};
  function call(path) {
    const cell = path.at(-1);
    const step = (happened, ...told) => steps.push({ happened, cell, path, numbers: { ...known }, told });
    if (isTarget(cell)) step("arrive", 1);
    else if (key(cell) in known) step("repeat", cell, known[key(cell)]);
    else if (onward(cell).length === 0) step("dead-end", cell, 0);
    else step("first", cell);
    known[key(cell)] ??= isTarget(cell) ? 1 : onward(cell).reduce((sum, to) => sum + call([...path, to]), 0);
    // A step takes in the returns that follow its call.
    steps.at(-1).numbers = { ...known };
    return known[key(cell)];
  }
  if (!isFree(start)) return cannotStart;
  call([start]);
  return steps;
}

/** `slotOf` names a cell as the program does, and `tell` gives what the sentence about a sum names. */
function filled({ isFree, cells }, slotOf, tell, border = 0) {
  const f = {};
  return cells.map((cell) => {
    const [x, y] = cell;
    const sources = [
      [x - 1, y],
      [x, y - 1],
    ];
    const [above, left] = sources.map((from) => f[key(from)] ?? 0);
    f[key(cell)] = isFree(cell) ? (x + y === 0 ? 1 : above + left) : 0;
    const step = { cell, numbers: { ...f }, above, left, slot: slotOf(cell), answer: f[key(cell)] };
    if (x + y === 0 && !isFree(cell)) return { ...step, happened: "start-blocked", told: [] };
    const edge = x + y === 0 ? "start" : x === 0 ? "top-row" : y === 0 ? "left-column" : "sum";
    const happened = isFree(cell) ? edge : "blocked";
    const told = happened === "start" ? [1] : tell({ ...step, happened });
    const alone = `${slotOf(cell)} = <b>${step.answer}</b>`;
    if (happened === "blocked") return { ...step, happened, told };
    if (happened === "start") return { ...step, happened, told, sum: alone };
    const moves = sources
      .filter((from) => border > 0 || Math.min(...from) >= 0)
      .map((from) => ({ from, to: cell }));
    return {
      ...step,
      happened,
      told,
      moves,
      sum: moves.length > 1 ? `${slotOf(cell)} = ${sumOf(above, left)}` : alone,
    };
  });
}

function pull(rules) {
  const steps = filled(
    rules,
    ([x, y]) => `f[${x}][${y}]`,
    ({ cell }) => [cell],
  );
  return steps.map((step) => {
    const isCutOff = ["top-row", "left-column"].includes(step.happened) && step.answer === 0;
    return isCutOff ? { ...step, happened: `${step.happened}-cut-off` } : step;
  });
}

function padded(rules) {
  const slotOf = ([x, y]) => `f[${x + 2}][${y + 2}]`;
  const steps = filled(rules, slotOf, ({ cell, slot }) => [cell, slot], 2);
  return steps.map((step) => (step.happened === "start" ? { ...step, told: ["f[2][2]", 1] } : step));
}

function rolling(rules) {
  const tell = ({ happened, cell, slot, above, left }) =>
    ({
      blocked: above > 0 ? [cell, slot, above] : [cell, slot],
      "top-row": [slot, `l${left}`, cell],
      "left-column": [cell, slot, `a${above}`],
      sum: [slot, `a${above}`, `l${left}`, above + left],
    })[happened];
  // For each column, the cell whose number the one row holds.
  const row = [];
  return filled(rules, ([, y]) => `f[${y}]`, tell).map((step) => {
    const [x, y] = step.cell;
    const overwritten = row[y];
    row[y] = step.cell;
    return {
      ...step,
      happened: step.happened === "blocked" && step.above > 0 ? "cleared" : step.happened,
      numbers: Object.fromEntries(row.map((cell) => [key(cell), step.numbers[key(cell)]])),
      recalled: step.moves && x > 0 ? [{ cell: overwritten, text: `${step.above}`, from: "above" }] : [],
    };
  });
}

function push({ isFree, isTarget, onward, cells }) {
  const f = { [key(start)]: isFree(start) ? 1 : 0 };
  return cells.map((cell) => {
    f[key(cell)] ??= 0;
    const count = f[key(cell)];
    const receivers = isFree(cell) ? onward(cell) : [];
    for (const to of receivers) f[key(to)] = (f[key(to)] ?? 0) + count;
    const step = (happened, ...told) => ({
      happened,
      cell,
      numbers: { ...f },
      moves: receivers.map((to) => ({ from: cell, to })),
      told,
    });
    if (!isFree(cell)) return key(cell) === key(start) ? step("start-blocked") : step("blocked", cell);
    if (isTarget(cell)) return step("arrive", count);
    if (count === 0) return step("unreached", cell);
    return step(receivers.length > 0 ? "sum" : "dead-end", cell, count, ...receivers);
  });
}

function formula({ isFree, cells, target }) {
  const blocked = cells.filter((cell) => !isFree(cell));
  const ways = (from, to) => pathsBetween(from, to, () => true).length;
  const firstHits = (to) => pathsBetween(start, to, (cell) => isFree(cell) || key(cell) === key(to)).length;
  const numbers = {};
  return [...blocked, target].map((cell, index) => {
    const isLast = index === blocked.length;
    const all = ways(start, cell);
    const safe = isLast ? pathsBetween(start, cell, isFree).length : firstHits(cell);
    const rings = blocked.slice(0, index).filter((earlier) => ways(earlier, cell) > 0);
    const terms = rings.filter(firstHits).map((ring) => ` − ${firstHits(ring)}×${ways(ring, cell)}`);
    const plain = rings.reduce((sum, ring) => sum + ways(start, ring) * ways(ring, cell), 0);
    const twice = plain - (all - safe);
    numbers[key(cell)] = safe;
    const sum = terms.length > 0 ? `${all}${terms.join("")} = <b>${safe}</b>` : undefined;
    const step = (happened, ...told) => ({ happened, cell, numbers: { ...numbers }, rings, sum, told });
    if (!isLast) return rings.length > 0 ? step("hit", cell, all, safe) : step("first-hit", cell, all);
    return twice > 0 ? step("target-twice", all, plain, twice, safe) : step("target", all, safe);
  });
}

const methods = { enumerate, dfs, pull, bfs, memo, push, padded, rolling, formula };

export const plainSteps = (lesson, board) => methods[lesson](rulesOf(board));

/** The table of the lesson's program with one flaw, by the cell. */
export function plainFlawed(board, flaw) {
  const { isFree, cells } = rulesOf(board);
  const f = Object.fromEntries(cells.map((cell) => [key(cell), 0]));
  if (isFree(start) && flaw !== "no-start") f[key(start)] = 1;
  for (const [x, y] of flaw === "backwards" ? cells.reverse() : cells) {
    if (!isFree([x, y]) || x + y === 0) continue;
    const [above, left] = [f[key([x - 1, y])] ?? 0, f[key([x, y - 1])] ?? 0];
    const flawed = {
      "yes-or-no": above || left,
      "above-only": above,
      "edge-ones": x === 0 || y === 0 ? 1 : above + left,
    };
    f[key([x, y])] = flawed[flaw] ?? above + left;
  }
  return f;
}
