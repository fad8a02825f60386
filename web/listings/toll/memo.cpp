#include <algorithm>
#include <iostream>
using namespace std;

const int INF = 1000000000;  // 很大 | huge
int n, a[105][105];
bool known[105][105];  // 算过没有 | worked out yet?
int f[105][105];

// 从 (x, y) 走到终点最少交多少 | The least from (x, y) to the end
int dfs(int x, int y) {
  if (x == n && y == n) return a[x][y];  // @arrive
  if (known[x][y]) return f[x][y];  // @repeat
  int best = INF;  // 不能是 0 | not 0 @first
  if (x < n) best = min(best, dfs(x + 1, y));
  if (y < n) best = min(best, dfs(x, y + 1));
  known[x][y] = true;  // 记下来 | remember it @remember
  f[x][y] = best + a[x][y];  // @remember
  return f[x][y];  // @remember
}

int main() {
  cin >> n;
  for (int x = 1; x <= n; x++)
    for (int y = 1; y <= n; y++) cin >> a[x][y];
  cout << dfs(1, 1) << endl;
  return 0;
}
