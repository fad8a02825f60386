#include <algorithm>
#include <iostream>
using namespace std;

int r, a[1005][1005];
int best;  // 到现在最大的和 | the greatest so far

// sum：从顶上到 (x, y) 的和 | sum: the total from the top to (x, y)
void dfs(int x, int y, int sum) {
  if (x == r) {  // 到最后一行了 | the last row
    best = max(best, sum);  // @arrive
    return;
  }
  // 先向左下，再向右下 | Down to the left, then to the right
  dfs(x + 1, y, sum + a[x + 1][y]);  // @move0
  dfs(x + 1, y + 1, sum + a[x + 1][y + 1]);  // @back
}

int main() {
  cin >> r;
  for (int x = 1; x <= r; x++)
    for (int y = 1; y <= x; y++) cin >> a[x][y];
  dfs(1, 1, a[1][1]);  // @start
  cout << best << endl;
  return 0;
}
