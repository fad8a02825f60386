#include <algorithm>
#include <iostream>
using namespace std;

int r, c, a[105][105];
int best;  // 到现在最多的 | the most so far

// sum：走到 (x, y) 摘了几颗 | sum: the peanuts picked up to (x, y)
void dfs(int x, int y, int sum) {
  if (x == r && y == c)
    best = max(best, sum);  // @arrive
  if (x < r)  // 先向下 | down first
    dfs(x + 1, y, sum + a[x + 1][y]);  // @move0
  if (y < c)  // 再向右 | then right
    dfs(x, y + 1, sum + a[x][y + 1]);  // @move1 @back
}

int main() {
  int t;
  cin >> t;
  while (t--) {
    cin >> r >> c;
    for (int x = 1; x <= r; x++)
      for (int y = 1; y <= c; y++)
        cin >> a[x][y];
    best = 0;  // 每组都要清零 | for each case
    dfs(1, 1, a[1][1]);  // @start
    cout << best << endl;
  }
  return 0;
}
