// The strongest plain-JavaScript answer to "n m hx hy": inclusion–exclusion over the
// controlled cells, on the engine's own BigInt. It is the speed baseline and an oracle.
//   node bigint.mjs N M HX HY     prints the count
import { pathToFileURL } from "node:url";

const REACH = [
  [-2, -1],
  [-2, 1],
  [-1, -2],
  [-1, 2],
  [0, 0],
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
];

export function primesUpTo(limit) {
  const composite = new Uint8Array(limit + 1);
  const primes = [];
  for (let p = 2; p <= limit; p++) {
    if (composite[p]) continue;
    primes.push(p);
    for (let q = p * p; q <= limit; q += p) composite[q] = 1;
  }
  return primes;
}

function product(factors, from, to) {
  if (to - from === 1) return BigInt(factors[from]);
  const middle = (from + to) >> 1;
  return product(factors, from, middle) * product(factors, middle, to);
}

/** C(x + y, x), from its prime factorisation. */
export function freePaths(x, y, primes) {
  const factors = [];
  let packed = 1;
  for (const p of primes) {
    if (p > x + y) break;
    for (let q = p; q <= x + y; q *= p) {
      if (Math.floor((x + y) / q) === Math.floor(x / q) + Math.floor(y / q)) continue;
      if (packed * p > Number.MAX_SAFE_INTEGER) {
        factors.push(packed);
        packed = 1;
      }
      packed *= p;
    }
  }
  factors.push(packed);
  return product(factors, 0, factors.length);
}

/** C(x + y, x), stepped by small ratios from a nearby value when one is known. */
function nearbyPaths(x, y, primes, known) {
  const near = known.find((k) => Math.abs(k.x - x) + Math.abs(k.y - y) <= 8);
  if (!near) {
    known.push({ x, y, value: freePaths(x, y, primes) });
    return known.at(-1).value;
  }
  let [a, b, up, down] = [near.x, near.y, 1n, 1n];
  for (; a < x; a++) [up, down] = [up * BigInt(a + b + 1), down * BigInt(a + 1)];
  for (; b < y; b++) [up, down] = [up * BigInt(a + b + 1), down * BigInt(b + 1)];
  for (; a > x; a--) [up, down] = [up * BigInt(a), down * BigInt(a + b)];
  for (; b > y; b--) [up, down] = [up * BigInt(b), down * BigInt(a + b)];
  return (near.value * up) / down;
}

/** The number of paths, as a decimal string. */
export function count(n, m, hx, hy) {
  const blocked = REACH.map(([dx, dy]) => [hx + dx, hy + dy]).filter(
    ([x, y]) => x >= 0 && y >= 0 && x <= n && y <= m,
  );
  const primes = primesUpTo(n + m);
  const known = [];
  const firstHits = [];
  const avoiding = (x, y) =>
    firstHits.reduce(
      (total, hit) =>
        hit.x <= x && hit.y <= y
          ? total - hit.paths * nearbyPaths(x - hit.x, y - hit.y, primes, known)
          : total,
      nearbyPaths(x, y, primes, known),
    );
  for (const [x, y] of blocked) firstHits.push({ x, y, paths: avoiding(x, y) });
  return avoiding(n, m).toString();
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  console.log(count(...process.argv.slice(2).map(Number)));
}
