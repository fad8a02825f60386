#include <iostream>
using namespace std;

int n, m, x, y;
long long dp[21][21];

int ok(int i, int j) {
  int d = (i - x) * (i - x) + (j - y) * (j - y);
  return d != 0 && d != 5;
}

int main() {
  cin >> n >> m >> x >> y;
  for (int i = 0; i <= n; i++) dp[i][0] = ok(i, 0);
  for (int j = 0; j <= m; j++) dp[0][j] = ok(0, j);
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      if (ok(i, j)) dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
  cout << dp[n][m] << endl;
}
