// Programs of unlike kinds, to set the judge's clock by. The work of each grows in step with its input's first number.

/** `round` is one turn of the work. It adds to `sum`, so that none of it can be left out. */
const repeated = (globals, round, once = "", start = 'scanf("%d", &rounds);') => ({
  input: (rounds) => `${rounds}`,
  text: `#include <bits/stdc++.h>
using namespace std;
unsigned long long sum = 1; unsigned seed = 1;
unsigned draw() { return (seed = seed * 1103515245 + 12345) >> 8; }
${globals}
int main() { int rounds; ${start} ${once}
  for (int r = 0; r < rounds; r++) { ${round} }
  printf("%llu", sum); }`,
});

/** A round reads a thousand items. */
const reading = (item, read, start) => ({
  text: repeated("", `for (int i = 0; i < 1000; i++) { ${read} sum += v; }`, "", start).text,
  input: (rounds) => `${rounds}\n${item.repeat(1000 * rounds)}`,
});

const table = (type, side, cell) =>
  repeated(
    `${type} a[${side + 2}][${side + 2}], f[${side + 2}][${side + 2}]; int n;`,
    `f[0][1] = r + 1; for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) ${cell}; sum += f[n][n];`,
    `n = ${side} - (rounds < 0); for (auto& row : a) for (auto& v : row) v = draw() % 100;`,
  );

export const workloads = {
  "search with a counter": repeated(
    `int n; bool b[20][20];
     void dfs(int i, int j) { if (i > n || j > n || b[i][j]) return; if (i == n && j == n) { sum++; return; } dfs(i + 1, j); dfs(i, j + 1); }`,
    "dfs(0, 0);",
    "n = 10 - (rounds < 0); b[4][rounds % 2] = 1;",
  ),
  "search that returns counts": repeated(
    "bool b[20][20]; long long go(int i, int j) { return i < 0 || j < 0 || b[i][j] ? 0 : i + j == 0 ? 1 : go(i - 1, j) + go(i, j - 1); }",
    "b[15][0] = r & 1; sum += go(10, 9 + r % 2);",
  ),
  "Fibonacci by recursion": repeated(
    "long long fib(int n) { return n < 3 ? n : fib(n - 1) + fib(n - 2); }",
    "sum += fib(24 + r % 2);",
  ),
  "best path by recursion": repeated(
    "int a[30][30], n; int go(int x, int y) { return x == n ? a[x][y] : a[x][y] + max(go(x + 1, y), go(x + 1, y + 1)); }",
    "a[1][1] = r; sum += go(1, 1);",
    "n = 17 - (rounds < 0); for (auto& row : a) for (int& v : row) v = draw() % 100;",
  ),
  "eight queens": repeated(
    `bool c[20], d[40], e[40];
     void put(int x) { if (x == 9) { sum++; return; } for (int y = 0; y < 9; y++) if (!c[y] && !d[x + y] && !e[x - y + 9]) {
       c[y] = d[x + y] = e[x - y + 9] = 1; put(x + 1); c[y] = d[x + y] = e[x - y + 9] = 0; } }`,
    "put(0);",
  ),
  "search by a queue": repeated(
    "",
    `queue<pair<int, int>> q; q.push({0, 0});
     while (!q.empty()) { auto p = q.front(); q.pop(); sum++;
       if (p.first < 9) q.push({p.first + 1, p.second}); if (p.second < 9) q.push({p.first, p.second + 1}); }`,
  ),
  "table of sums": table("long long", 300, "f[i][j] = f[i - 1][j] + f[i][j - 1]"),
  "table of maxima": table("int", 1000, "f[i][j] = max(f[i - 1][j], f[i - 1][j - 1]) + a[i][j]"),
  "table modulo a prime": table("long long", 1000, "f[i][j] = (f[i - 1][j] + f[i][j - 1]) % 1000000007"),
  "table by columns": table("int", 1000, "f[j][i] = min(f[j - 1][i], f[j][i - 1]) + a[j][i]"),
  "table of doubles": table("double", 300, "f[i][j] = (f[i - 1][j] + f[i][j - 1]) * 0.5 + a[i][j]"),
  "table of vectors": repeated(
    "",
    `vector<vector<long long>> f(300, vector<long long>(300, r));
     for (int i = 1; i < 300; i++) for (int j = 1; j < 300; j++) f[i][j] = f[i - 1][j] + f[i][j - 1];
     sum += f[299][299];`,
  ),
  "memo in an array": repeated(
    "long long f[300][300]; long long go(int i, int j) { return !i || !j ? 1 : f[i][j] ? f[i][j] : f[i][j] = (go(i - 1, j) + go(i, j - 1)) | 1; }",
    "memset(f, 0, sizeof f); sum += go(299, 299);",
  ),
  "memo in a map": repeated(
    "map<pair<int, int>, int> m; int go(int x, int y) { if (x == 600) return y; if (m.count({x, y})) return m[{x, y}]; return m[{x, y}] = 1 + max(go(x + 1, y), go(x + 1, y + 1)); }",
    "m.clear(); sum += go(1, 1);",
  ),
  "hash table": repeated(
    "",
    "unordered_map<int, int> m; for (int i = 0; i < 100000; i++) sum += m[draw() % 50000]++;",
  ),
  "ordered set": repeated(
    "",
    "set<int> s; for (int i = 0; i < 30000; i++) s.insert(draw()); sum += *s.begin();",
  ),
  heap: repeated(
    "",
    "priority_queue<int> q; for (int i = 0; i < 50000; i++) q.push(draw()); for (; !q.empty(); q.pop()) sum += q.top();",
  ),
  sort: repeated("int a[100000];", "for (int& v : a) v = draw(); sort(a, a + 100000); sum += a[9];"),
  "bubble sort": repeated(
    "int a[1000];",
    "for (int& v : a) v = draw(); for (int i = 999; i; i--) for (int j = 0; j < i; j++) if (a[j] > a[j + 1]) swap(a[j], a[j + 1]); sum += a[9];",
  ),
  "digits with a carry": repeated(
    "int a[20000] = {1}, b[20000] = {1}, c[20000];",
    `int k = 0; for (int j = 0; j < 20000; j++) { c[j] = a[j] + b[j] + k; k = c[j] >= 10; if (k) c[j] -= 10; }
     for (int j = 0; j < 20000; j++) { a[j] = b[j]; b[j] = c[j]; } sum += c[0];`,
  ),
  "digits by division": repeated(
    "int a[5001] = {1}, b[5001] = {1};",
    "int k = 0; for (int j = 0; j < 5000; j++) { k += a[j] + b[j]; a[j] = b[j]; b[j] = k % 10; k /= 10; } sum += b[0];",
  ),
  "digits in a string": repeated(
    "string a(1000, '1'), b(1000, '2');",
    `string c; int k = 0; for (int j = 999; j >= 0; j--) { k += a[j] + b[j] - 96; c = char(k % 10 + 48) + c; k /= 10; }
     a = b; b = c; sum += c[0];`,
  ),
  "structs by value": repeated(
    "struct Big { int d[2000]; } a, b; Big add(Big x, Big y) { for (int i = 0; i < 50; i++) x.d[i] += y.d[i] + 1; return x; }",
    "Big c = add(a, b); a = b; b = c; sum += c.d[r % 2000];",
  ),
  "clearing a table": repeated("int f[1000][1000];", "memset(f, r, sizeof f); sum += f[draw() % 1000][7];"),
  knapsack: repeated(
    "int f[20001];",
    "int w = draw() % 100 + 1, v = draw() % 100; for (int j = 20000; j >= w; j--) f[j] = max(f[j], f[j - w] + v); sum += f[20000];",
  ),
  "shortest paths": repeated(
    "int d[100][100], n;",
    `for (auto& row : d) for (int& v : row) v = draw() % 1000;
     for (int k = 0; k < n; k++) for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
     sum += d[1][2];`,
    "n = 100 - (rounds < 0);",
  ),
  sieve: repeated(
    "bool no[3000001];",
    "memset(no, 0, sizeof no); for (int i = 2; i <= 3000000; i++) if (!no[i]) { sum++; for (int j = 2 * i; j <= 3000000; j += i) no[j] = 1; }",
  ),
  "trial division": repeated("", "int n = draw(); for (int i = 2; i < 4000; i++) sum += n % i == 0;"),
  "greatest common divisors": repeated(
    "",
    "for (int i = 0; i < 1000; i++) sum += __gcd(1LL * draw(), 1000003LL + r);",
  ),
  "square roots": repeated("", "double s = 0; for (int i = 1; i < 10000; i++) s += sqrt(i + r); sum += s;"),
  "squares by pow": repeated(
    "",
    "for (int i = 0; i < 1000; i++) sum += pow(i - r % 20, 2) + pow(r % 7, 2) == 5;",
  ),
  "subsets as bits": repeated(
    "",
    "for (int s = 0; s < 1 << 14; s++) { int x = 0; for (int i = 0; i < 14; i++) if (s >> i & 1) x += i ^ r; sum += x; }",
  ),
  permutations: repeated(
    "",
    "int p[8] = {0, 1, 2, 3, 4, 5, 6, 7}; do sum += p[r % 8]; while (next_permutation(p, p + 8));",
  ),
  "reading by cin": reading("57 ", "int v; cin >> v;"),
  "reading by unsynced cin": reading(
    "57 ",
    "int v; cin >> v;",
    "ios::sync_with_stdio(false); cin >> rounds;",
  ),
  "reading letters by cin": reading(".", "char v; cin >> v;"),
  "reading by scanf": reading("57 ", 'int v; scanf("%d", &v);'),
};
