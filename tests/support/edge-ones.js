// The program that the page's tests paste. It is served to browsers too, so it imports nothing.

/** Row 0 is all ones, even past a controlled cell. */
export const edgeOnes = `#include <iostream>
using namespace std;
long long f[25][25];
bool horse[25][25];
int dx[9] = {0, 2, 1, -1, -2, -2, -1, 1, 2};
int dy[9] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  for (int k = 0; k < 9; k++)
    if (x + dx[k] >= 0 && y + dy[k] >= 0)
      horse[x + dx[k]][y + dy[k]] = true;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      if (horse[i][j]) continue;
      if (i + j == 0) f[i][j] = 1;
      else if (i == 0) f[i][j] = 1;
      else if (j == 0) f[i][j] = f[i-1][j];
      else f[i][j] = f[i-1][j] + f[i][j-1];
    }
  cout << f[n][m] << endl;
}
`;

export const faultyLine = 17;
export const mended = edgeOnes.replace("(i == 0) f[i][j] = 1;", "(i == 0) f[i][j] = f[i][j-1];");
