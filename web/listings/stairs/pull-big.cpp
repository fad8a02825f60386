#include <iostream>
using namespace std;

const int LEN = 1050;  // 最多几位 | digits
int n;
// 状态：走到第 i 级有几种走法 | State: the ways to reach stair i
// 高精度：f[i][0] 是个位，f[i][1] 是十位 | f[i][0] is its units, f[i][1] its tens
int f[5005][LEN];  // @state

int main() {
  cin >> n;
  f[0][0] = 1;  // 边界 | boundary @start @boundary
  f[1][0] = 1;  // @edge @boundary
  for (int i = 2; i <= n; i++) {  // 顺序 | order @order
    // 转移：列竖式，一位一位地加 | Transition: add in columns
    int carry = 0;  // 进位 | as on paper
    for (int d = 0; d < LEN; d++) {
      int sum = f[i - 1][d] + f[i - 2][d];  // @sum @transition
      sum += carry;  // @sum @transition
      f[i][d] = sum % 10;  // @sum @transition
      carry = sum / 10;  // @sum @transition
    }
  }
  int top = LEN - 1;  // 去掉开头的 0 | skip leading zeros
  while (f[n][top] == 0) top--;
  for (int d = top; d >= 0; d--)
    cout << f[n][d];  // @answer @state
  cout << endl;
  return 0;
}
