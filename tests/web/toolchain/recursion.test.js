import { expect, test } from "vitest";
import { deepestRecursion } from "../../../web/toolchain/limits.ts";
import { prepare } from "../../../web/toolchain/program.ts";
import { compiler } from "../../support/judging.js";

/** Each is 1 + 2 + … + n, by a recursion n deep. */
const sums = {
  plain: "ll plain(int n) { return n && n > 0 ? n + plain(n - 1) : 0; }",
  mutual:
    "ll mutual(int); ll half(int n) { return mutual(n); } ll mutual(int n) { return n ? half(n - 1) + n : 0; }",
  adding:
    "void add(int n, ll &s) { ll own = 0; if (n) add(n - 1, own); s = own + n; } ll adding(int n) { ll s; add(n, s); return s; }",
  looping:
    "ll looping(int n) { ll s = n; for (int k : {0, n - 1, 0}) if (n && k >= 0) s += looping(k); return s; }",
  structs:
    "struct P { ll n, s; }; P go(P p) { if (!p.n) return p; P q = go({p.n - 1, 0}); return {0, q.s + p.n}; } ll structs(int n) { return go({n, 0}).s; }",
  arrays:
    "ll arrays(int n) { int a[2] = {n}, v[n % 3 + 1]; v[0] = n; return n ? arrays(n - 1) + 2 * v[0] - a[0] : 0; }",
  vectors: "double vectors(int n) { std::vector<int> v{n}; return n ? vectors(n - 1) + v[0] : 0; }",
  lambda:
    "ll lambda(int n) { std::function<ll(int)> f = [&](int k) { return k ? f(k - 1) + k : 0; }; return f(n); }",
  callback: "ll callback(int n) { return n ? plain(2) - 3 + n + callback(n - 1) : 0; }",
};
const names = Object.keys(sums);
const { run, message } = prepare(
  compiler,
  `#include <bits/stdc++.h>
  typedef long long ll;
  ${Object.values(sums).join("\n")}
  void wide(int n) { char room[1 << 20]; room[n % 9] = 0; if (n) wide(n - 1); room[0] += room[n % 9]; }
  int main() {
    int which, n;
    scanf("%d%d", &which, &n);
    ${names.map((name, which) => `if (which == ${which}) printf("%lld", (ll)${name}(n));`).join("\n")}
    if (which < 0) wide(n);
  }`,
);
if (!run) throw new Error(message);

/** Calls `then` with only about a fifth of Node's stack left, which is less than any browser gives a worker. */
function onSmallStack(then) {
  let deepest = 0;
  const descend = (depth, goal) => {
    deepest = depth;
    return depth < goal ? descend(depth + 1, goal) : then();
  };
  expect(() => descend(0, Infinity)).toThrow(RangeError);
  return descend(0, 0.8 * deepest);
}

test.each(names)("a recursion is right at any depth, however small the host's stack: %s", (name) => {
  for (const depth of [0, 5, 300, 6000, 12_000]) {
    const { printed, cause } = onSmallStack(() => run(`${names.indexOf(name)} ${depth}`));
    expect([printed, cause]).toEqual([`${(depth * (depth + 1)) / 2}`, undefined]);
  }
});

test("the limit on depth is the sandbox's own, and the next run starts afresh", () => {
  expect(run(`0 ${deepestRecursion}`).cause).toBeUndefined();
  expect(run(`0 ${deepestRecursion + 1000}`).cause).toBe("deep-recursion");
  expect(run("0 1000").printed).toBe("500500");
});

test("large locals fill the stack long before that", () => {
  expect(run("-1 30").cause).toBeUndefined();
  expect(run("-1 200").cause).toBe("stack-full");
});
