#include <iostream>
using namespace std;

const int MOD = 1000000007;
int h, w;
char a[1005][1005];
int ans;

void dfs(int x, int y) {
  if (x == h && y == w)  // 找到一条 | one more
    ans = (ans + 1) % MOD;  // @arrive
  if (x < h && a[x + 1][y] != '#')
    dfs(x + 1, y);  // 先向下 | down first @move0
  if (y < w && a[x][y + 1] != '#')
    dfs(x, y + 1);  // 再向右 | then right @move1 @back
}

int main() {
  cin >> h >> w;
  for (int x = 1; x <= h; x++)
    for (int y = 1; y <= w; y++) cin >> a[x][y];
  dfs(1, 1);  // @start
  cout << ans << endl;
  return 0;
}
