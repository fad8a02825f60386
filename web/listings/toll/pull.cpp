#include <algorithm>
#include <iostream>
using namespace std;

const int INF = 1000000000;  // 很大 | huge
int n, a[105][105];
// 状态：走到 (x, y) 最少要交多少 | State: the least paid up to (x, y)
int f[105][105];  // @state

int main() {
  cin >> n;
  for (int x = 1; x <= n; x++)
    for (int y = 1; y <= n; y++) cin >> a[x][y];
  for (int x = 1; x <= n; x++)  // 顺序 | order @order
    for (int y = 1; y <= n; y++) {  // @order
      // 边界：棋盘外面当作很大，不是 0 | Boundary: off the board is huge, not 0
      int up = INF, lf = INF;  // @boundary
      if (x == 1 && y == 1) up = 0;  // @start @boundary
      if (x > 1) up = f[x - 1][y];  // @move0 @boundary
      if (y > 1) lf = f[x][y - 1];  // @move1 @boundary
      // 转移：挑小的，再加上这一格 | Transition: the smaller, plus own
      f[x][y] = min(up, lf) + a[x][y];  // @start @edge @sum @transition
    }
  cout << f[n][n] << endl;  // @answer @state
  return 0;
}
