#include <iostream>
using namespace std;

// 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
int n, m, hx, hy;
bool blocked[30][30];  // 不能走的点 | no entry
// 状态：走到 (x, y) 的路径条数 | State: the paths from A to (x, y)
long long f[30][30];  // @state

int main() {
  cin >> n >> m >> hx >> hy;
  for (int i = 0; i < 9; i++) {  // 标记控制点 | mark them
    int x = hx + dx[i], y = hy + dy[i];
    if (x >= 0 && y >= 0) blocked[x][y] = true;
  }
  if (!blocked[0][0]) f[0][0] = 1;  // 边界 | boundary @start @boundary
  for (int x = 0; x <= n; x++)      // 顺序 | order @order
    for (int y = 0; y <= m; y++) {  // @order
      if (blocked[x][y]) continue;  // @start-blocked @blocked @boundary
      // 转移：上面加左边 | Transition: above plus left
      if (x > 0) f[x][y] += f[x - 1][y];  // @move0 @transition
      if (y > 0) f[x][y] += f[x][y - 1];  // @move1 @transition
    }
  cout << f[n][m] << endl;  // @state
  return 0;
}
