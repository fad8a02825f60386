#include <iostream>
using namespace std;

// 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
int n, m, hx, hy;
bool blocked[30][30];  // 不能走的点 | no entry

// 从 (x, y) 往回走，一条一条数 | Walks back from (x, y) along every path
long long paths(int x, int y) {
  if (x < 0 || y < 0 || blocked[x][y]) return 0;  // @start-blocked @no-path
  if (x == 0 && y == 0) return 1;  // @stay
  long long above = paths(x - 1, y);  // @from-above
  long long left = paths(x, y - 1);  // @from-left
  return above + left;
}

int main() {
  cin >> n >> m >> hx >> hy;
  for (int i = 0; i < 9; i++) {  // 标记控制点 | mark them
    int x = hx + dx[i], y = hy + dy[i];
    if (x >= 0 && y >= 0) blocked[x][y] = true;
  }
  cout << paths(n, m) << endl;
  return 0;
}
