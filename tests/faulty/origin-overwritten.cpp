#include <iostream>
using namespace std;

long long f[23][23];

int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  f[1][1] = 1;
  for (int i = 1; i <= n + 1; i++)
    for (int j = 1; j <= m + 1; j++) {
      int a = i - 1 - x, b = j - 1 - y;
      bool bad = a * a + b * b == 5 || (a == 0 && b == 0);
      f[i][j] = bad ? 0 : f[i - 1][j] + f[i][j - 1];
    }
  cout << f[n + 1][m + 1] << endl;
}
