#include <cstdlib>
#include <iostream>
using namespace std;

int n, m, hx, hy;
long long ans;

bool blocked(int x, int y) {
  int dx = abs(x - hx), dy = abs(y - hy);
  return dx + dy == 0 || dx * dy == 2;
}

void dfs(int x, int y) {
  if (x == n && y == m) ans++;
  if (x < n && !blocked(x + 1, y)) dfs(x + 1, y);
  if (y < m && !blocked(x, y + 1)) dfs(x, y + 1);
}

int main() {
  cin >> n >> m >> hx >> hy;
  if (!blocked(0, 0)) dfs(0, 0);
  cout << ans << endl;
  return 0;
}
