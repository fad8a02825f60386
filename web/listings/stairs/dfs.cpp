#include <iostream>
using namespace std;

int n;
long long ans;

// 现在站在第 i 级 | Standing on stair i
void dfs(int i) {
  if (i == n) ans++;  // 找到一种 | one more @arrive
  if (i + 1 <= n)
    dfs(i + 1);  // 先上一级 | one stair first @move0
  if (i + 2 <= n)
    dfs(i + 2);  // 再试上两级 | then two @back
}

int main() {
  cin >> n;
  dfs(0);  // 从地面出发 | from the ground @start
  cout << ans << endl;
  return 0;
}
