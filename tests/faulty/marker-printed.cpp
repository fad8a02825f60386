#include <iostream>
using namespace std;

int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
long long g[25][25];

int main() {
  int bx, by, mx, my;
  cin >> bx >> by >> mx >> my;
  g[0][0] = 1;
  for (int k = 0; k < 9; k++)
    if (mx + dx[k] >= 0 && my + dy[k] >= 0) g[mx + dx[k]][my + dy[k]] = -1;
  for (int i = 0; i <= bx; i++)
    for (int j = 0; j <= by; j++) {
      if (g[i][j] == -1) continue;
      if (i > 0 && g[i - 1][j] != -1) g[i][j] += g[i - 1][j];
      if (j > 0 && g[i][j - 1] != -1) g[i][j] += g[i][j - 1];
    }
  cout << g[bx][by] << endl;
}
