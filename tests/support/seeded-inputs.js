// The inputs on which repairs are scored. They owe nothing to the product's own tests, and are the same every time.
// Each problem has groups: `small` and `large` are seeded, `edges` are chosen and reach the limits, and `ruledOut`
// are those that a statement excludes.

/** Gives a function that draws a whole number from `least` to `most`. */
function seeded(seed) {
  let state = seed;
  return (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + (state % (most - least + 1));
  };
}

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const pairs = (text) => text.split(", ").map((pair) => pair.split(" ").map(Number));
const table = (rows, columns, cell, gap = " ") =>
  times(rows, (x) => times(columns, (y) => cell(x, y)).join(gap)).join("\n");

function pawnInputs(draw, most) {
  const isRuledOut = ([n, m, x, y]) => [0, 5].includes(x * x + y * y) || (x === n && y === m);
  const allowed = (cases) => cases.filter((each) => !isRuledOut(each)).map((each) => each.join(" "));
  const withHorseNear = (n, m) => [n, m, draw(0, Math.min(n + 2, most)), draw(0, Math.min(m + 2, most))];
  const boards = pairs(`1 1, 1 ${most}, ${most} 1, ${most} ${most - 1}, ${most} ${most}`);
  const horses = pairs(`1 1, 0 3, 4 0, 0 ${most}, ${most} 0, ${most - 1} ${most - 2}, ${most} ${most}`);
  return {
    small: allowed(times(160, () => withHorseNear(draw(1, 7), draw(1, 7)))),
    edges: allowed(boards.flatMap((board) => horses.map((horse) => [...board, ...horse]))),
    large: allowed([
      ...times(60, () => [draw(1, most), draw(1, most), draw(0, most), draw(0, most)]),
      ...times(60, () => withHorseNear(draw(8, most), draw(8, most))),
      ...times(40, () => withHorseNear(draw(most - 1, most), draw(most - 1, most))),
    ]),
    ruledOut: pairs(`1 1, 2 1, 3 4, 6 5, ${most} ${most}`).flatMap(([n, m]) =>
      pairs(`0 0, 1 2, 2 1, ${n} ${m}`).map(([x, y]) => `${n} ${m} ${x} ${y}`),
    ),
  };
}

function peanutsInputs(draw) {
  const field = (rows, columns, least = 0, most = 1000) =>
    `${rows} ${columns}\n${table(rows, columns, () => draw(least, most))}`;
  const cases = (fields) => [fields.length, ...fields].join("\n");
  const upTo = (amount, side, most) =>
    cases(times(amount, () => field(draw(1, side), draw(1, side), 0, most)));
  return {
    small: times(40, (index) => upTo(draw(1, 4), 5, index % 2 ? 1000 : 3)),
    edges: [
      ...pairs("1 1, 1 100, 100 1, 100 100").map(([rows, columns]) => cases([field(rows, columns)])),
      cases([field(100, 100, 1000), field(100, 100, 0, 0), field(1, 1, 0, 0), field(2, 100), field(100, 2)]),
      upTo(100, 4),
    ],
    large: [...times(5, () => upTo(10, 100)), cases(times(100, () => field(100, 100)))],
    ruledOut: [],
  };
}

function tollInputs(draw) {
  const square = (side, least = 1, most = 100) => `${side}\n${table(side, side, () => draw(least, most))}`;
  /** The best walk keeps to two sides of the board. */
  const cheapAlong = (isCheap) => `99\n${table(99, 99, (x, y) => (isCheap(x, y) ? 1 : 100))}`;
  return {
    small: times(40, (index) => square(draw(2, 6), 1, index % 2 ? 100 : 3)),
    edges: [
      ...[square(1), square(2, 100), square(99), square(99, 100), square(99, 1, 1)],
      cheapAlong((x, y) => x === 0 || y === 98),
      cheapAlong((x, y) => y === 0 || x === 98),
    ],
    large: times(12, () => square(draw(7, 99))),
    ruledOut: [...times(12, () => square(draw(1, 5), 0, 2)), square(99, 0, 0)],
  };
}

function triangleInputs(draw) {
  const triangle = (rows, cell) =>
    [rows, ...times(rows, (x) => times(x + 1, (y) => cell(x, y)).join(" "))].join("\n");
  const drawn = (rows, least = 0, most = 100) => triangle(rows, () => draw(least, most));
  return {
    small: times(40, (index) => drawn(draw(2, 7), 0, index % 2 ? 100 : 2)),
    edges: [
      ...[drawn(1, 1), drawn(1, 0, 0), drawn(5, 0, 0), drawn(1000, 0, 0), drawn(1000, 100)],
      triangle(30, (_, y) => (y === 0 ? 100 : 1)),
      triangle(30, (x, y) => (y === x ? 100 : 1)),
    ],
    large: [...times(6, () => drawn(draw(8, 300))), drawn(999), drawn(1000)],
    ruledOut: [],
  };
}

function stairsInputs(draw) {
  return {
    small: times(30, (index) => `${index + 1}`),
    // On each side of where 32, 64 and 128 bits run out.
    edges: ["45", "46", "47", "91", "92", "93", "183", "184", "186", "4999", "5000"],
    large: times(60, (index) => `${draw(31, index < 30 ? 500 : 5000)}`),
    ruledOut: [],
  };
}

function gridInputs(draw) {
  const grid = (rows, columns, isWall) => {
    const isCorner = (x, y) => x + y === 0 || x + y === rows + columns - 2;
    const cell = (x, y) => (!isCorner(x, y) && isWall(x, y) ? "#" : ".");
    return `${rows} ${columns}\n${table(rows, columns, cell, "")}`;
  };
  const percent = (share) => () => draw(0, 99) < share;
  return {
    small: times(60, (index) => grid(draw(2, 7), draw(2, 7), percent(10 * (index % 4)))),
    edges: [
      ...pairs("2 2, 20 20, 2 1000, 1000 2, 1000 1000").map(([rows, columns]) =>
        grid(rows, columns, percent(0)),
      ),
      grid(2, 2, percent(100)),
      grid(40, 40, (x, y) => x + y === 1),
      grid(40, 40, (x, y) => x + y === 77),
    ],
    large: [
      ...times(8, () => grid(draw(8, 300), draw(8, 300), percent(8))),
      grid(1000, 1000, percent(2)),
      grid(1000, 1000, percent(15)),
    ],
    ruledOut: [],
  };
}

const makers = {
  pawn: (draw) => pawnInputs(draw, 20),
  pawn15: (draw) => pawnInputs(draw, 15),
  peanuts: peanutsInputs,
  toll: tollInputs,
  triangle: triangleInputs,
  stairs: stairsInputs,
  grid: gridInputs,
};

export const problems = Object.keys(makers);

export function inputsOf(problem) {
  return makers[problem](seeded(20020));
}
