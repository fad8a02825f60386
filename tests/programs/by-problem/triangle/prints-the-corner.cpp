#include <iostream>
using namespace std;
int r, a[1005][1005], f[1005][1005];
int main() {
    cin >> r;
    for (int x = 1; x <= r; x++)
        for (int y = 1; y <= x; y++) {
            cin >> a[x][y];
            f[x][y] = max(f[x - 1][y - 1], f[x - 1][y]) + a[x][y];
        }
    cout << f[r][r] << endl;
}
