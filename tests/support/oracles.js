// Counting the obvious ways, on BigInt. The tests check against these, and the benchmark races them.

/** A rolling row. */
export function rollingCount({ target: [n, m], horses = [], walls = [] }) {
  const blocked = new Uint8Array((n + 1) * (m + 1));
  const block = (x, y) => {
    if (x >= 0 && y >= 0 && x <= n && y <= m) blocked[x * (m + 1) + y] = 1;
  };
  for (const [x, y] of walls) block(x, y);
  for (const [x, y] of horses) {
    for (let dx = -2; dx <= 2; dx++) {
      for (let dy = -2; dy <= 2; dy++) if ((dx * dx + dy * dy) % 5 === 0) block(x + dx, y + dy);
    }
  }
  const row = Array(m + 1).fill(0n);
  row[0] = 1n;
  for (let x = 0, cell = 0; x <= n; x++) {
    for (let y = 0; y <= m; y++, cell++) {
      if (blocked[cell]) row[y] = 0n;
      else if (y > 0) row[y] += row[y - 1];
    }
  }
  return `${row[m]}`;
}

/** Inclusion–exclusion over walls on the board. `freePaths(x, y)` is C(x + y, x). */
export function firstHitCount({ target, walls }, freePaths) {
  const cells = [...new Map(walls.map((wall) => [wall.join(), wall])).values()].sort(
    (a, b) => a[0] - b[0] || a[1] - b[1],
  );
  const hits = [];
  for (const [x, y] of [...cells, target]) {
    let paths = freePaths(x, y);
    for (const hit of hits) if (hit.y <= y) paths -= hit.paths * freePaths(x - hit.x, y - hit.y);
    hits.push({ x, y, paths });
  }
  return `${hits.at(-1).paths}`;
}

/** The same walls every time, none on the edge. */
export function seededWalls(amount, side, seed = 1) {
  let state = seed;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return 1 + (state % (side - 1));
  };
  return Array.from({ length: amount }, () => [next(), next()]);
}

// Math.max and Math.min take no BigInt.
const greater = (a, b) => (a - b > 0n ? a : b);
const lesser = (a, b) => (a - b < 0n ? a : b);

/** A table's last row. A cell's sources are the one above it and the one `[dx, dy]` before it, if they exist. */
function lastRow(rows, [dx, dy], cellValue) {
  let above = [];
  for (const cells of rows) {
    const row = [];
    for (const [y, cell] of cells.entries()) {
      const sources = [above[y], (dx === 0 ? row : above)[y - dy]];
      row.push(
        cellValue(
          cell,
          sources.filter((value) => value !== undefined),
        ),
      );
    }
    above = row;
  }
  return above;
}

const fromTheLeft = [0, 1];
const fromAboveLeft = [1, 1];
const bestBy = (pick) => (cell, sources) => BigInt(cell) + (sources.length > 0 ? sources.reduce(pick) : 0n);

function pawnAnswer([head]) {
  const [n, m, x, y] = head.map(Number);
  return rollingCount({ target: [n, m], horses: [[x, y]] });
}

/** What a right program prints, from the words on each line of its input. */
const answers = {
  pawn: pawnAnswer,
  pawn15: pawnAnswer,
  peanuts([[cases], ...lines]) {
    const next = () => lines.splice(0, Number(lines.shift()[0]));
    return Array.from({ length: Number(cases) }, () =>
      lastRow(next(), fromTheLeft, bestBy(greater)).at(-1),
    ).join("\n");
  },
  toll: ([, ...rows]) => lastRow(rows, fromTheLeft, bestBy(lesser)).at(-1),
  triangle: ([, ...rows]) => lastRow(rows, fromAboveLeft, bestBy(greater)).reduce(greater),
  stairs([[steps]]) {
    let [ways, next] = [1n, 1n];
    for (let step = 0; step < Number(steps); step++) [ways, next] = [next, ways + next];
    return ways;
  },
  grid([, ...lines]) {
    const paths = (cell, [one = 1n, other = 0n]) => (cell === "#" ? 0n : (one + other) % 1_000_000_007n);
    return lastRow(
      lines.map(([letters]) => [...letters]),
      fromTheLeft,
      paths,
    ).at(-1);
  },
};

export function answerTo(problem, input) {
  return `${answers[problem](
    input
      .trim()
      .split("\n")
      .map((line) => line.split(" ")),
  )}`;
}
