#include <iostream>
using namespace std;

long long a[23][23] = {{1}};

int main() {
  int n, m, u, v;
  cin >> n >> m >> u >> v;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      int far = (i - u) * (i - u) + (j - v) * (j - v);
      if (far == 0 || far == 5) continue;
      a[i + 1][j] += a[i][j];
      a[i][j + 1] += a[i][j];
    }
  cout << a[n][m] << endl;
}
