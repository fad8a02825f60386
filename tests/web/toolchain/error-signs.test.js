import { expect, test } from "vitest";
import { compiler } from "../../support/judging.js";

const errorOf = (outside, inside) =>
  compiler.translate(`#include <bits/stdc++.h>
    using namespace std;
    long long f[30][30]; string s; void go(int a, int b) {}
    ${outside}
    int main() { int n, m;
      ${inside}
    }`).error;

test.each([
  ["stray-else", "if (n) m = 1; m = 2; else m = 3;"],
  ["split-condition", "if (n >= 0) && (m >= 0) m = 1;"],
  ["too-many-values", "int dx[8] = {1, 2, 3, 4, 5, 6, 7, 8, 9};"],
  ["bare-condition", "while n > 0 { n--; }"],
  ["for-parts", "for (int i = 0; i < n) m++;"],
  ["else-condition", "if (n) m = 1; else (n < 0) { m = 2; }"],
  ["odd-operator", "if (n => 0) m = 1;"],
  ["half-comparison", "if (n > 0 && < 5) m = 1;"],
  ["missing-value", "m = n + ;"],
  ["reading-endl", "cin >> n >> endl;"],
  ["square-call", "go[1][2];"],
  ["hidden-function", "int max = 0; m = max(n, m);"],
  ["open-quote", 'cout << "abc;'],
  ["open-comment", "/* never closed"],
  ["quotes", 'if (s[0] == "#") m = 1;'],
  ["missing-index", "f[n] = 1;"],
  ["extra-index", "n[0] = 1;"],
  ["round-index", "f(n, m) = 1;"],
  ["fractional-index", "f[pow(n, 2)][0] = 1;"],
  ["fractional-remainder", "m %= 1; m = m % (1e9 + 7);"],
  ["missing-times", "m = 2n;"],
  ["missing-comma", "int a b;"],
  ["repeated-type", "int a, int b;"],
  ["bad-type", "int int a;"],
  ["bad-name", "int do = 1;"],
  ["bad-size", "int a[1e3];"],
  ["bad-list", "int a[5]; a = {1, 2, 3};"],
  ["comma-in-size", "int a[3, 4];"],
  ["outside-loop", "break;"],
  ["empty-return", "return;"],
  ["wrong-arguments", "go(1);"],
  ["void-value", "m = go(1, 2);"],
  ["type-in-call", "go(int n, int m);"],
  ["three-arguments", "m = max(1, 2, 3);"],
  ["uncalled", "m = s.size;"],
  ["constant", "const int k = 1; k++;"],
  ["no-member", "m = s.lenght();"],
  ["wrong-type", "m = s;"],
  ["bad-format", "scanf(%d, &n);"],
  ["bare-template", "vector a;"],
  ["bad-number", "m = 09;"],
])("%s is told in a function: %s", (kind, code) => {
  expect(errorOf("", code)).toMatchObject({ kind, line: 6 });
});

test.each([
  ["untyped", "int h(int a, b) { return a; }"],
  ["needless-return", "void h() { return 1; }"],
  ["function-body", "int h(int a); { return a; }"],
  ["outside-function", "f[0][0] = 1;"],
  ["bad-include", "#include iostream"],
  ["bad-using", "using namespace sdt;"],
  ["other-signature", "long long go(int, int);"],
  ["bad-define", "#define N 30;\nint z[N];"],
])("%s is told outside a function: %s", (kind, code) => {
  expect(errorOf(code, "").kind).toBe(kind);
});
