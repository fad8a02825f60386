// Where clang in WebAssembly would part from a judge's g++. `npm test` holds each to its verdict, and
// `npm run test:extra` to what real g++ does. A case is accepted and has no note, unless it says otherwise.
import { program } from "./judging.js";

const bits = "#include <bits/stdc++.h>";
const table = "long long f[30][30];";
const std = `using namespace std; ${table}`;
const unsynced = { head: bits, globals: std, main: "int main() { ios::sync_with_stdio(0); cin.tie(0);" };
const byCin = "int n, m, x, y; cin >> n >> m >> x >> y;";
/** The run fails unless the expression is true. */
const holds = (expression) => `if (!(${expression})) return 1;`;

const cases = {
  "a function that ends without its return": {
    globals: `${table} int b[30][30]; int mark(int p, int q) { b[p][q] = 1; }`,
    before: "for (int i = 0; i <= n; i++) mark(i, y); if (!b[n][y]) return 1;",
    verdict: "crash",
    finding: ["missing-return", 2],
    notes: [["unoptimised", 2]],
    isUndefined: true,
  },
  "the same in C, where it is allowed": {
    dialect: "c",
    head: "#include <stdio.h>",
    globals: `${table} int b[30][30]; int mark(int p, int q) { b[p][q] = 1; }`,
    before: "mark(x, y);",
  },
  "a function whose end is never reached": {
    globals: `${table} int sign(int a) { if (a >= 0) return 1; }`,
    before: holds("sign(n)"),
  },
  "unsynced streams by themselves": { ...unsynced, read: byCin, print: "cout << f[n][m];" },
  "unsynced streams, then freopen": {
    ...unsynced,
    read: `freopen("a.in", "r", stdin); freopen("a.out", "w", stdout); ${byCin}`,
    print: "cout << f[n][m];",
    notes: [["files", 4]],
  },
  "unsynced cin with printf": { ...unsynced, read: byCin },
  "unsynced cout, flushed before fclose": { ...unsynced, print: "cout << f[n][m] << endl; fclose(stdout);" },
  "unsynced cout, and fclose": {
    ...unsynced,
    print: "cout << f[n][m] << '\\n'; fclose(stdout);",
    verdict: "no-output",
    finding: ["unsynced-streams", 3],
  },
  "unsynced cin, then scanf": {
    ...unsynced,
    read: 'int n, m, x = 0, y = 0; cin >> n >> m; scanf("%d%d", &x, &y);',
    verdict: "wrong-answer",
    finding: ["unsynced-streams", 3],
  },
  "unsynced cout after printf": {
    ...unsynced,
    print: 'if (f[n][m] > 9) printf("%lld", f[n][m] / 10); cout << f[n][m] % 10;',
    verdict: "wrong-answer",
    finding: ["unsynced-streams", 3],
  },
  "a comment that takes the next line with it": {
    before: "f[0][0] = 9; // \ufffd\\\nf[0][0] = 0;",
    verdict: "wrong-answer",
    finding: ["swallowed-line", 5],
  },
  "1e9 in braces": { before: "int a[2] = {1e9, 0};", error: ["narrowing", 5] },
  "a macro for 1e9 in braces": {
    head: `${bits}\n#define INF 1e9`,
    before: "int a[] = {0, INF};",
    error: ["narrowing", 6],
  },
  "too large a number in braces": { before: "int a[] = {3000000000};", error: ["narrowing", 5] },
  "variables in braces": { before: "double d = n; long long w = m; int a[] = {d, w, d * 1e3};" },
  "scanf with only cstring": { head: "#include <cstring>", error: ["missing-header", 4] },
  "scanf with only iostream": { head: "#include <iostream>" },
  "abs with only cstdio": { before: "n = abs(n);", error: ["missing-header", 5] },
  "max with only cstdio": { before: "n = std::max(n, 0);", error: ["missing-header", 5] },
  "INT_MAX with only iostream": {
    head: "#include <iostream>",
    before: holds("n < INT_MAX"),
    error: ["missing-header", 5],
  },
  "a table of long": {
    globals: "long f[30][30];",
    print: 'printf("%ld", f[n][m]);',
    notes: [["windows-long", 2]],
  },
  "a table of size_t": { globals: "size_t f[30][30];", print: 'printf("%zu", f[n][m]);' },
  "%ld for a long long": { print: 'printf("%ld", f[n][m]);', notes: [["windows-long", 7]] },
  "a long that holds little": { read: 'long int n, m, x, y; scanf("%ld%ld%ld%ld", &n, &m, &x, &y);' },
  "all that goes with long": {
    head: bits,
    before: holds("long(n) << 40 == (1L << 40) * n && labs(-LONG_MAX) > 1e18 && sizeof(long unsigned) == 8"),
    notes: [["windows-long", 5]],
  },
  "a macro named long": { head: `${bits}\n#define long long long`, globals: "long f[30][30];" },
  "max of int64_t and 0L": { head: bits, before: "int64_t k = n; n = std::max(k, 0L);" },
  "max of a size and a size_t": {
    head: bits,
    before: "size_t k = n; n = std::max(k, std::string().size());",
    notes: [["narrow-long", 5]],
  },
  "%Ld": { print: 'printf("%Ld", f[n][m]);' },
  "formats of the wrong width": {
    head: bits,
    before: `char s[40]; sprintf(s, "%d%% %lld %lu", 7LL, 8, strlen("a")); ${holds('!strcmp(s, "7% 8 1")')}`,
    notes: [["format-width", 5]],
  },
  "sizes worked out by cmath": {
    head: bits,
    globals: "const int N = sqrt(900), K = std::pow(2, 5) + log2(8); long long f[N][(int)ceil(29.5)], g[K];",
    before: holds("N == 30 && sizeof f == 7200 && K == 35 && sqrt(n * n) == n"),
  },
  "g++'s extensions, included": {
    head: "#include <bits/extc++.h>\n#include <ext/pb_ds/assoc_container.hpp>",
    globals: `${std} using namespace __gnu_pbds; using namespace __gnu_cxx;`,
    read: byCin,
  },
  "every standard header": {
    head: `algorithm bitset cassert ccomplex cctype cerrno cfenv cfloat cinttypes ciso646 climits clocale cmath
      complex csetjmp csignal cstdalign cstdarg cstdbool cstddef cstdint cstdio cstdlib cstring ctgmath ctime cwchar
      cwctype exception fstream ios iosfwd istream list locale new ostream stdexcept streambuf typeinfo valarray
      atomic condition_variable forward_list future mutex ratio thread type_traits malloc.h memory.h unistd.h`
      .split(/\s+/)
      .map((name) => `#include <${name}>`)
      .join("\n"),
  },
  "long long main in C": {
    dialect: "c",
    head: "#include <stdio.h>",
    main: "long long main() {",
    end: "return 0; }",
  },
  "long long main in C++": { main: "long long main() {", error: ["main-type", 3] },
};

export const judgeCases = Object.entries(cases).map(
  ([
    name,
    { dialect = "c++", verdict = "accepted", error, finding, notes = [], isUndefined, ...changes },
  ]) => ({
    ...{ name, dialect, verdict, error, finding, notes, isUndefined },
    text: program(changes),
  }),
);
