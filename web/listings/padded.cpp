#include <iostream>
using namespace std;

int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
int n, m, hx, hy;
long long f[25][25];
bool blocked[25][25];

int main() {
  cin >> n >> m >> hx >> hy;
  for (int i = 0; i < 9; i++)
    blocked[hx + 2 + dx[i]][hy + 2 + dy[i]] = true;
  for (int x = 2; x <= n + 2; x++)
    for (int y = 2; y <= m + 2; y++) {
      if (blocked[x][y]) continue;
      if (x == 2 && y == 2) f[x][y] = 1;
      else f[x][y] = f[x - 1][y] + f[x][y - 1];
    }
  cout << f[n + 2][m + 2] << endl;
  return 0;
}
