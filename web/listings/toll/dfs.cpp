#include <algorithm>
#include <iostream>
using namespace std;

int n, a[105][105];
int best = 1000000000;  // 先放个很大的 | huge at first

// sum：走到 (x, y) 交了多少 | sum: the toll paid up to (x, y)
void dfs(int x, int y, int sum) {
  if (x == n && y == n)
    best = min(best, sum);  // @arrive
  if (x < n)  // 先向下 | down first
    dfs(x + 1, y, sum + a[x + 1][y]);  // @move0
  if (y < n)  // 再向右 | then right
    dfs(x, y + 1, sum + a[x][y + 1]);  // @move1 @back
}

int main() {
  cin >> n;
  for (int x = 1; x <= n; x++)
    for (int y = 1; y <= n; y++) cin >> a[x][y];
  dfs(1, 1, a[1][1]);  // @start
  cout << best << endl;
  return 0;
}
