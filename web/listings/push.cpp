#include <cstdlib>
#include <iostream>
using namespace std;

int n, m, hx, hy;
long long f[21][21];

bool blocked(int x, int y) {
  int dx = abs(x - hx), dy = abs(y - hy);
  return dx + dy == 0 || dx * dy == 2;
}

int main() {
  cin >> n >> m >> hx >> hy;
  if (!blocked(0, 0)) f[0][0] = 1;
  for (int x = 0; x <= n; x++)
    for (int y = 0; y <= m; y++) {
      if (blocked(x, y)) continue;
      if (x < n && !blocked(x + 1, y))
        f[x + 1][y] += f[x][y];
      if (y < m && !blocked(x, y + 1))
        f[x][y + 1] += f[x][y];
    }
  cout << f[n][m] << endl;
  return 0;
}
