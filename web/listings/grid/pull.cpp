#include <iostream>
using namespace std;

const int MOD = 1000000007;
int h, w;
char a[1005][1005];
// 状态：走到 (x, y) 的路径条数 | State: the paths to (x, y)
int f[1005][1005];  // @state

int main() {
  cin >> h >> w;
  for (int x = 1; x <= h; x++)
    for (int y = 1; y <= w; y++) cin >> a[x][y];
  f[1][1] = 1;  // 边界 | boundary @start @boundary
  for (int x = 1; x <= h; x++)  // 顺序 | order @order
    for (int y = 1; y <= w; y++) {  // @order
      if (a[x][y] == '#') continue;  // @blocked @boundary
      // 转移：上面加左边，再取模 | Transition: add, then reduce
      f[x][y] += f[x - 1][y];  // @move0 @transition
      f[x][y] += f[x][y - 1];  // @move1 @transition
      f[x][y] %= MOD;  // @edge @sum @transition
    }
  cout << f[h][w] << endl;  // @answer @state
  return 0;
}
