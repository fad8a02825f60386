#include <iostream>
using namespace std;

int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
long long f[26][26];
int horse[26][26];

int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  n += 2, m += 2, x += 2, y += 2;
  for (int k = 0; k < 9; k++) horse[x + dx[k]][y + dy[k]] = 1;
  f[1][2] = 1;
  for (int i = 2; i <= m; i++)
    for (int j = 2; j <= n; j++) f[i][j] = horse[i][j] ? 0 : f[i - 1][j] + f[i][j - 1];
  cout << f[n][m] << endl;
}
