#include <cstdlib>
#include <iostream>
using namespace std;

int n, m, hx, hy;

bool blocked(int x, int y) {
  int dx = abs(x - hx), dy = abs(y - hy);
  return dx + dy == 0 || dx * dy == 2;
}

// Walks back from (x, y) along every path.
long long paths(int x, int y) {
  if (x < 0 || y < 0 || blocked(x, y)) return 0;
  if (x == 0 && y == 0) return 1;
  long long above = paths(x - 1, y);
  long long left = paths(x, y - 1);
  return above + left;
}

int main() {
  cin >> n >> m >> hx >> hy;
  cout << paths(n, m) << endl;
  return 0;
}
