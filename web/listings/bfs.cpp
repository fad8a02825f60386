#include <cstdlib>
#include <iostream>
#include <queue>
using namespace std;

int n, m, hx, hy;
long long ans;
queue<pair<int, int> > q;

bool blocked(int x, int y) {
  int dx = abs(x - hx), dy = abs(y - hy);
  return dx + dy == 0 || dx * dy == 2;
}

int main() {
  cin >> n >> m >> hx >> hy;
  if (!blocked(0, 0)) q.push(make_pair(0, 0));
  while (!q.empty()) {
    int x = q.front().first, y = q.front().second;
    q.pop();
    if (x == n && y == m) ans++;
    if (x < n && !blocked(x + 1, y))
      q.push(make_pair(x + 1, y));
    if (y < m && !blocked(x, y + 1))
      q.push(make_pair(x, y + 1));
  }
  cout << ans << endl;
  return 0;
}
