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
  // 坐标整体 +2，下标就不会是负数 | Shifted by 2, no index is negative
  hx += 2;
  hy += 2;
  for (int i = 0; i < 9; i++)
    blocked[hx + dx[i]][hy + dy[i]] = true;
  for (int x = 2; x <= n + 2; x++)
    for (int y = 2; y <= m + 2; y++) {
      if (blocked[x][y]) continue;  // @start-blocked @blocked
      if (x == 2 && y == 2) f[x][y] = 1;  // @start
      else f[x][y] = f[x - 1][y] + f[x][y - 1];  // @edge @sum
    }
  cout << f[n + 2][m + 2] << endl;
  return 0;
}
