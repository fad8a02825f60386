#include <iostream>
using namespace std;

int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
// A real vis[21][21] has whatever the linker chose on each side. Here that is spare room,
// so the marks that leave the array do the same harm in every build: none.
struct {
  bool before[64], vis[21][21], after[64];
} g;
long long f[22][22];

int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  for (int k = 0; k < 9; k++) g.vis[x + dx[k]][y + dy[k]] = true;
  f[1][0] = 1;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++)
      if (!g.vis[i][j]) f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
  cout << f[n + 1][m + 1] << endl;
}
