#include <iostream>
using namespace std;

// 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
int n, m, hx, hy;
bool blocked[30][30];  // 不能走的点 | no entry
long long f[30];       // 只存一行 | one row only

int main() {
  cin >> n >> m >> hx >> hy;
  for (int i = 0; i < 9; i++) {  // 标记控制点 | mark them
    int x = hx + dx[i], y = hy + dy[i];
    if (x >= 0 && y >= 0) blocked[x][y] = true;
  }
  f[0] = 1;  // @start
  for (int x = 0; x <= n; x++)
    for (int y = 0; y <= m; y++) {
      if (blocked[x][y])  // @start-blocked @blocked
        f[y] = 0;  // 别忘了清零 | or the old one stays @start-blocked @blocked
      else if (y > 0)  // @edge @sum
        f[y] += f[y - 1];  // @move1
    }
  cout << f[m] << endl;
  return 0;
}
