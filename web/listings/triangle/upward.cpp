#include <algorithm>
#include <iostream>
using namespace std;

int r, a[1005][1005];
// 从 (x, y) 走到最后一行，最大的和 | The greatest sum from (x, y) down
// 第 r + 1 行一直是 0 | Row r + 1 stays 0
int f[1005][1005];

int main() {
  cin >> r;
  for (int x = 1; x <= r; x++)
    for (int y = 1; y <= x; y++) cin >> a[x][y];
  for (int x = r; x >= 1; x--)  // 往上 | upward
    for (int y = x; y >= 1; y--) {
      int lf = f[x + 1][y];  // @move0
      int rt = f[x + 1][y + 1];  // @move1
      f[x][y] = max(lf, rt) + a[x][y];  // @start @sum
    }
  cout << f[1][1] << endl;  // 在顶上 | on top @answer
  return 0;
}
