#include <iostream>
using namespace std;

const int MOD = 1000000007;
int h, w;
char a[1005][1005];
bool known[1005][1005];  // 算过没有 | worked out yet?
int f[1005][1005];

// 从 (x, y) 走到终点的路径条数 | The paths from (x, y) to the end
int dfs(int x, int y) {
  if (x == h && y == w) return 1;  // @arrive
  if (known[x][y]) return f[x][y];  // @repeat
  int total = 0;  // @first @dead-end
  if (x < h && a[x + 1][y] != '#')
    total += dfs(x + 1, y);
  if (y < w && a[x][y + 1] != '#')
    total += dfs(x, y + 1);
  known[x][y] = true;  // 记下来，0 也要记 | even if it is 0 @dead-end @remember
  f[x][y] = total % MOD;  // @dead-end @remember
  return f[x][y];  // @dead-end @remember
}

int main() {
  cin >> h >> w;
  for (int x = 1; x <= h; x++)
    for (int y = 1; y <= w; y++) cin >> a[x][y];
  cout << dfs(1, 1) << endl;
  return 0;
}
