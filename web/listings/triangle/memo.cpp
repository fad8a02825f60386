#include <algorithm>
#include <iostream>
using namespace std;

int r, a[1005][1005];
bool known[1005][1005];  // 算过没有 | worked out yet?
int f[1005][1005];

// 从 (x, y) 走到最后一行，最大的和 | The greatest sum from (x, y) down
int dfs(int x, int y) {
  if (x == r) return a[x][y];  // @arrive
  if (known[x][y]) return f[x][y];  // @repeat
  int lf = dfs(x + 1, y);  // @first
  int rt = dfs(x + 1, y + 1);
  known[x][y] = true;  // 记下来 | remember it @remember
  f[x][y] = max(lf, rt) + a[x][y];  // @remember
  return f[x][y];  // @remember
}

int main() {
  cin >> r;
  for (int x = 1; x <= r; x++)
    for (int y = 1; y <= x; y++) cin >> a[x][y];
  cout << dfs(1, 1) << endl;
  return 0;
}
