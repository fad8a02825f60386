#include <iostream>
using namespace std;

long long line[22];

int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  line[1] = 1;
  for (int row = 0; row <= n; row++)
    for (int col = 0; col <= m; col++) {
      int d = (col - x) * (col - x) + (row - y) * (row - y);
      line[col + 1] = d == 5 || d == 0 ? 0 : line[col] + line[col + 1];
    }
  cout << line[m + 1] << endl;
}
