#include <iostream>
using namespace std;
int n, a[105][105], f[105][105];
int go(int x, int y) {
    if (x < 1 || y < 1) return 0;
    if (f[x][y]) return f[x][y];
    return f[x][y] = min(go(x - 1, y), go(x, y - 1)) + a[x][y];
}
int main() {
    cin >> n;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++) cin >> a[x][y];
    cout << go(n, n) << endl;
}
