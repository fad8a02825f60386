#include <cstdlib>
#include <iostream>
using namespace std;

int n, m, hx, hy;
long long f[21];

bool blocked(int x, int y) {
  int dx = abs(x - hx), dy = abs(y - hy);
  return dx + dy == 0 || dx * dy == 2;
}

int main() {
  cin >> n >> m >> hx >> hy;
  f[0] = 1;
  for (int x = 0; x <= n; x++)
    for (int y = 0; y <= m; y++) {
      if (blocked(x, y)) f[y] = 0;
      else if (y > 0) f[y] += f[y - 1];
    }
  cout << f[m] << endl;
  return 0;
}
