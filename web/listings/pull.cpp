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
  for (int x = 0; x <= n; x++)
    for (int y = 0; y <= m; y++) {
      long long above = x > 0 ? f[x - 1][y] : 0;
      long long left = y > 0 ? f[x][y - 1] : 0;
      if (blocked(x, y)) f[x][y] = 0;
      else if (x == 0 && y == 0) f[x][y] = 1;
      else f[x][y] = above + left;
    }
  cout << f[n][m] << endl;
  return 0;
}
