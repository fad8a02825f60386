#include <iostream>
using namespace std;
int r, a[1005][1005];
int main() {
    cin >> r;
    for (int x = 1; x <= r; x++)
        for (int y = 1; y <= r; y++) cin >> a[x][y];
    for (int x = r - 1; x >= 1; x--)
        for (int y = 1; y <= x; y++) a[x][y] += max(a[x + 1][y], a[x + 1][y + 1]);
    cout << a[1][1] << endl;
}
