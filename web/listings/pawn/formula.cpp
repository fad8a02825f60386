#include <iostream>
using namespace std;

// 马自己，和它一步能跳到的 8 个点 | The horse's own cell, and its 8 jumps
int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
int n, m, hx, hy;
bool blocked[30][30];  // 不能走的点 | no entry
int k, px[30], py[30];
long long hits[30];  // 第一次碰到它的走法 | paths that hit it first
long long c[60][60];  // 组合数 | binomials

// 哪里都能走时的走法 | The paths across a free board
long long ways(int x, int y) {
  return x < 0 || y < 0 ? 0 : c[x + y][x];
}

// 减掉半路碰到控制点的 | Less those that hit a blocked cell before
long long safe(int x, int y) {
  long long s = ways(x, y);
  for (int i = 0; i < k; i++)
    s -= hits[i] * ways(x - px[i], y - py[i]);
  return s;
}

int main() {
  cin >> n >> m >> hx >> hy;
  // 用杨辉三角算组合数 | Pascal's triangle
  for (int i = 0; i <= n + m; i++) {
    c[i][0] = 1;
    for (int j = 1; j <= i; j++)
      c[i][j] = c[i - 1][j - 1] + c[i - 1][j];
  }
  for (int i = 0; i < 9; i++) {  // 标记控制点 | mark them
    int x = hx + dx[i], y = hy + dy[i];
    if (x >= 0 && y >= 0) blocked[x][y] = true;
  }
  for (int x = 0; x <= n; x++)
    for (int y = 0; y <= m; y++) {
      if (!blocked[x][y]) continue;
      hits[k] = safe(x, y);  // @first-hit @hit
      px[k] = x;
      py[k] = y;
      k++;
    }
  cout << safe(n, m) << endl;  // @target @target-twice
  return 0;
}
