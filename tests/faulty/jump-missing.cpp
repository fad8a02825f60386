#include <iostream>
using namespace std;

bool no[30][30];
long long f[30][30];

int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  x += 3, y += 3;
  no[x][y] = true;
  no[x - 2][y - 1] = no[x - 2][y + 1] = no[x - 1][y - 2] = no[x - 1][y + 2] = true;
  no[x + 2][y - 1] = no[x + 2][y + 1] = no[x + 1][y + 2] = no[x - 1][y + 2] = true;
  f[3][2] = 1;
  for (int i = 3; i <= n + 3; i++)
    for (int j = 3; j <= m + 3; j++)
      if (!no[i][j]) f[i][j] = f[i - 1][j] + f[i][j - 1];
  cout << f[n + 3][m + 3] << endl;
}
