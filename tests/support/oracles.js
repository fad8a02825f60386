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
