#include <algorithm>
#include <iostream>
using namespace std;

int r, c, a[105][105];
// 状态：走到 (x, y) 最多摘到几颗 | State: the most picked up to (x, y)
// 边界：第 0 行和第 0 列一直是 0 | Boundary: row 0 and column 0 stay 0
int f[105][105];  // @state @boundary

int main() {
  int t;
  cin >> t;
  while (t--) {
    cin >> r >> c;
    for (int x = 1; x <= r; x++)
      for (int y = 1; y <= c; y++)
        cin >> a[x][y];
    for (int x = 1; x <= r; x++)  // 顺序 | order @order
      for (int y = 1; y <= c; y++) {  // @order
        // 转移：挑大的，再加上这一格 | Transition: the larger, plus own
        int up = f[x - 1][y];  // @move0 @transition
        int lf = f[x][y - 1];  // @move1 @transition
        f[x][y] = max(up, lf) + a[x][y];  // @start @edge @sum @transition
      }
    cout << f[r][c] << endl;  // @answer @state
  }
  return 0;
}
