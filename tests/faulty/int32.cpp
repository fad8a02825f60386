#include <cstdio>
#include <cstdlib>

long long f[25] = {1};

int main() {
  int n, m, x, y;
  if (scanf("%d%d%d%d", &n, &m, &x, &y) != 4) return 1;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      if (abs(i - x) * abs(j - y) == 2 || (i == x && j == y)) f[j] = 0;
      else if (j > 0) f[j] += f[j - 1];
    }
  int ans = (int)f[m];
  printf("%d\n", ans);
}
