#include <cstdlib>
#include <iostream>
using namespace std;

int n, m, hx, hy;
int k, px[9], py[9];
long long hits[9];

bool blocked(int x, int y) {
  int dx = abs(x - hx), dy = abs(y - hy);
  return dx + dy == 0 || dx * dy == 2;
}

// C(x + y, x): the paths across a free board.
long long ways(int x, int y) {
  if (x < 0 || y < 0) return 0;
  long long c = 1;
  for (int i = 1; i <= x; i++) c = c * (y + i) / i;
  return c;
}

// The paths to (x, y) that miss the k cells.
long long safe(int x, int y) {
  long long c = ways(x, y);
  for (int i = 0; i < k; i++)
    c -= hits[i] * ways(x - px[i], y - py[i]);
  return c;
}

int main() {
  cin >> n >> m >> hx >> hy;
  for (int x = 0; x <= n; x++)
    for (int y = 0; y <= m; y++)
      if (blocked(x, y)) {
        hits[k] = safe(x, y);
        px[k] = x;
        py[k] = y;
        k++;
      }
  cout << safe(n, m) << endl;
  return 0;
}
