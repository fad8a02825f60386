#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  vector<long long> f(m);
  f[0] = 1;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) {
      int d = (i - x) * (i - x) + (j - y) * (j - y);
      if (j > 0) f[j] += f[j - 1];
      if (d == 0 || d == 5) f[j] = 0;
    }
  cout << f[m - 1] << endl;
}
