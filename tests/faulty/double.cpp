#include <iostream>
using namespace std;

int n, m, p, q;
double way[25];

bool danger(int i, int j) {
  int d = (i - p) * (i - p) + (j - q) * (j - q);
  return d == 0 || d == 5;
}

int main() {
  cin >> n >> m >> p >> q;
  way[1] = 1;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) way[j + 1] = danger(i, j) ? 0 : way[j + 1] + way[j];
  cout << way[m + 1] << endl;
}
