#include <algorithm>
#include <iostream>
using namespace std;

int r, c, a[105][105];
bool known[105][105];  // 算过没有 | worked out yet?
int f[105][105];

// 从 (x, y) 走到终点最多摘几颗 | The most from (x, y) to the end
int dfs(int x, int y) {
  if (x == r && y == c) return a[x][y];  // @arrive
  if (known[x][y]) return f[x][y];  // @repeat
  int best = 0;  // @first
  if (x < r) best = max(best, dfs(x + 1, y));
  if (y < c) best = max(best, dfs(x, y + 1));
  known[x][y] = true;  // 记下来 | remember it @remember
  f[x][y] = best + a[x][y];  // @remember
  return f[x][y];  // @remember
}

int main() {
  int t;
  cin >> t;
  while (t--) {
    cin >> r >> c;
    for (int x = 1; x <= r; x++)
      for (int y = 1; y <= c; y++) {
        cin >> a[x][y];
        known[x][y] = false;  // 每组重来 | anew
      }
    cout << dfs(1, 1) << endl;
  }
  return 0;
}
