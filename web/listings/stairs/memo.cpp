#include <iostream>
using namespace std;

int n;
bool known[5005];  // 算过没有 | worked out yet?
long long f[5005];

// 从第 i 级走到顶有几种走法 | The ways from stair i to the top
long long dfs(int i) {
  if (i == n) return 1;  // @arrive
  if (known[i]) return f[i];  // @repeat
  long long total = dfs(i + 1);  // @first
  if (i + 2 <= n) total += dfs(i + 2);
  known[i] = true;  // 记下来 | remember it @remember
  f[i] = total;  // @remember
  return total;  // @remember
}

int main() {
  cin >> n;
  cout << dfs(0) << endl;
  return 0;
}
