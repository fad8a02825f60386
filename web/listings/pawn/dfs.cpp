#include <iostream>
using namespace std;

// 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
int n, m, hx, hy;
bool blocked[30][30];  // 不能走的点 | no entry
long long ans;

void dfs(int x, int y) {
  if (x == n && y == m) ans++;  // 找到一条 | one more @arrive
  if (x < n && !blocked[x + 1][y])
    dfs(x + 1, y);  // 先向下 | down first @move0
  if (y < m && !blocked[x][y + 1])
    dfs(x, y + 1);  // 再向右 | then right @move1 @back
}

int main() {
  cin >> n >> m >> hx >> hy;
  for (int i = 0; i < 9; i++) {  // 标记控制点 | mark them
    int x = hx + dx[i], y = hy + dy[i];
    if (x >= 0 && y >= 0) blocked[x][y] = true;
  }
  if (!blocked[0][0])  // A 也可能不能走 | A may be blocked @start-blocked @start
    dfs(0, 0);  // @start
  cout << ans << endl;
  return 0;
}
