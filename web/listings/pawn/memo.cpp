#include <iostream>
using namespace std;

// 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
int n, m, hx, hy;
bool blocked[30][30];  // 不能走的点 | no entry
bool known[30][30];    // 算过没有 | worked out yet?
long long f[30][30];

// 从 (x, y) 走到 B 的路径条数 | The paths from (x, y) to B
long long dfs(int x, int y) {
  if (x == n && y == m) return 1;  // @arrive
  if (known[x][y]) return f[x][y];  // @repeat
  long long total = 0;  // @first @dead-end
  if (x < n && !blocked[x + 1][y])
    total += dfs(x + 1, y);
  if (y < m && !blocked[x][y + 1])
    total += dfs(x, y + 1);
  known[x][y] = true;  // 记下来，0 也要记 | even if it is 0 @dead-end @remember
  f[x][y] = total;  // @dead-end @remember
  return total;  // @dead-end @remember
}

int main() {
  cin >> n >> m >> hx >> hy;
  for (int i = 0; i < 9; i++) {  // 标记控制点 | mark them
    int x = hx + dx[i], y = hy + dy[i];
    if (x >= 0 && y >= 0) blocked[x][y] = true;
  }
  if (blocked[0][0]) cout << 0 << endl;  // @start-blocked
  else cout << dfs(0, 0) << endl;
  return 0;
}
