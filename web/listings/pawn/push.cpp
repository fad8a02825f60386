#include <iostream>
using namespace std;

// 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
int n, m, hx, hy;
bool blocked[30][30];  // 不能走的点 | no entry
long long f[30][30];   // 路径条数 | paths to here

int main() {
  cin >> n >> m >> hx >> hy;
  for (int i = 0; i < 9; i++) {  // 标记控制点 | mark them
    int x = hx + dx[i], y = hy + dy[i];
    if (x >= 0 && y >= 0) blocked[x][y] = true;
  }
  if (!blocked[0][0]) f[0][0] = 1;
  for (int x = 0; x <= n; x++)
    for (int y = 0; y <= m; y++) {
      if (blocked[x][y]) continue;  // @start-blocked @blocked
      // 加到下面和右边 | Add it below and to the right
      if (x < n && !blocked[x + 1][y])  // @move0 @dead-end @unreached
        f[x + 1][y] += f[x][y];  // @move0
      if (y < m && !blocked[x][y + 1])  // @move1 @dead-end @unreached
        f[x][y + 1] += f[x][y];  // @move1
    }
  cout << f[n][m] << endl;  // @arrive
  return 0;
}
