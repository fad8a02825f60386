#include <iostream>
using namespace std;

int dx[9] = {0, -2, -2, -1, -1, 1, 1, 2, 2};
int dy[9] = {0, -1, 1, -2, 2, -2, 2, -1, 1};
long long f[26][26];

int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  for (int k = 0; k < 9; k++) f[x + dx[k] + 2][y + dy[k] + 2] *= 0;
  f[2][1] = 1;
  for (int i = 2; i < n + 3; i++)
    for (int j = 2; j < m + 3; j++) f[i][j] = f[i - 1][j] + f[i][j - 1];
  cout << f[n + 2][m + 2] << endl;
}
