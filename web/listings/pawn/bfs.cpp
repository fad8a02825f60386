#include <iostream>
#include <queue>
using namespace std;

// 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
int n, m, hx, hy;
bool blocked[30][30];  // 不能走的点 | no entry
long long ans;
queue<pair<int, int> > q;

int main() {
  cin >> n >> m >> hx >> hy;
  for (int i = 0; i < 9; i++) {  // 标记控制点 | mark them
    int x = hx + dx[i], y = hy + dy[i];
    if (x >= 0 && y >= 0) blocked[x][y] = true;
  }
  if (!blocked[0][0])  // A 也可能不能走 | A may be blocked @start-blocked
    q.push(make_pair(0, 0));
  // 每条路径都要排队，不能去重 | Every path queues: none is marked as seen
  while (!q.empty()) {
    int x = q.front().first;  // @remove @dead-end @arrive
    int y = q.front().second;  // @remove @dead-end @arrive
    q.pop();  // @remove @dead-end @arrive
    if (x == n && y == m) ans++;  // 找到一条 | one more @arrive
    if (x < n && !blocked[x + 1][y])
      q.push(make_pair(x + 1, y));  // @move0
    if (y < m && !blocked[x][y + 1])
      q.push(make_pair(x, y + 1));  // @move1
  }
  cout << ans << endl;
  return 0;
}
