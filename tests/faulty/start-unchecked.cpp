#include <iostream>
using namespace std;

int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
long long f[30][30];
bool s[30][30];

int main() {
  int n, m, a, b;
  cin >> n >> m >> a >> b;
  for (int i = 0; i < 9; i++) s[a + 2 + dx[i]][b + 2 + dy[i]] = true;
  f[2][2] = 1;
  for (int i = 2; i <= n + 2; i++)
    for (int j = 2; j <= m + 2; j++)
      if (!s[i][j]) f[i][j] += f[i - 1][j] + f[i][j - 1];
  cout << f[n + 2][m + 2];
}
