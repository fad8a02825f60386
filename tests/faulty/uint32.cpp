#include <iostream>
using namespace std;

unsigned f[22][22];

int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  f[0][1] = 1;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      int d = (i - x) * (i - x) + (j - y) * (j - y);
      if (d != 0 && d != 5) f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
    }
  cout << f[n + 1][m + 1] << endl;
}
