#include <algorithm>
#include <iostream>
using namespace std;

int r, a[1005][1005];
// 状态：从顶上走到 (x, y) 最大的和 | State: the greatest sum down to (x, y)
// 边界：三角形外面一直是 0 | Boundary: outside the triangle stays 0
int f[1005][1005];  // @state @boundary

int main() {
  cin >> r;
  for (int x = 1; x <= r; x++)
    for (int y = 1; y <= x; y++) cin >> a[x][y];
  for (int x = 1; x <= r; x++)  // 顺序 | order @order
    for (int y = 1; y <= x; y++) {  // @order
      // 转移：挑大的，再加上这一格 | Transition: the larger, plus own
      int rt = f[x - 1][y];  // @move0 @transition
      int lf = f[x - 1][y - 1];  // @move1 @transition
      f[x][y] = max(rt, lf) + a[x][y];  // @start @edge @sum @transition
    }
  int best = 0;  // 最后一行里最大的 | in the last row
  for (int y = 1; y <= r; y++)
    best = max(best, f[r][y]);  // @answer @state
  cout << best << endl;  // @answer @state
  return 0;
}
