#include <cstdlib>
#include <iostream>
using namespace std;

int n, m, x, y;
long long memo[21][21];
bool seen[21][21];

long long go(int i, int j) {
  if (i > n || j > m || abs(i - x) * abs(j - y) == 2) return 0;
  if (i == n && j == m) return 1;
  if (!seen[i][j]) memo[i][j] = go(i + 1, j) + go(i, j + 1);
  seen[i][j] = true;
  return memo[i][j];
}

int main() {
  cin >> n >> m >> x >> y;
  cout << go(0, 0) << endl;
}
