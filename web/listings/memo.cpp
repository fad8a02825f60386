#include <cstdlib>
#include <iostream>
using namespace std;

int n, m, hx, hy;
long long f[21][21];
bool known[21][21];

bool blocked(int x, int y) {
  int dx = abs(x - hx), dy = abs(y - hy);
  return dx + dy == 0 || dx * dy == 2;
}

// The paths from (x, y) to B.
long long dfs(int x, int y) {
  if (x == n && y == m) return 1;
  if (known[x][y]) return f[x][y];
  long long total = 0;
  if (x < n && !blocked(x + 1, y))
    total += dfs(x + 1, y);
  if (y < m && !blocked(x, y + 1))
    total += dfs(x, y + 1);
  known[x][y] = true;
  f[x][y] = total;
  return total;
}

int main() {
  cin >> n >> m >> hx >> hy;
  if (blocked(0, 0)) cout << 0 << endl;
  else cout << dfs(0, 0) << endl;
  return 0;
}
