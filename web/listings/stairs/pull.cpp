#include <iostream>
using namespace std;

int n;
// 状态：走到第 i 级有几种走法 | State: the ways to reach stair i
long long f[5005];  // @state

int main() {
  cin >> n;
  f[0] = 1;  // 边界 | boundary @start @boundary
  f[1] = f[0];  // @edge @boundary
  for (int i = 2; i <= n; i++)  // 顺序 | order @order
    // 转移：低一级的走法，加上低两级的 | Transition: add the two before it
    f[i] = f[i - 1] + f[i - 2];  // @sum @transition
  cout << f[n] << endl;  // @answer @state
  return 0;
}
