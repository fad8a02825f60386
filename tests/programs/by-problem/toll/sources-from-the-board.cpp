#include <iostream>
using namespace std;
int n, fee[105][105], best[105][105];
int main() {
    cin >> n;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++) cin >> fee[x][y];
    for (int k = 1; k <= n; k++) {
        best[1][k] = fee[1][k];
        best[k][1] = fee[k][1];
    }
    for (int x = 2; x <= n; x++)
        for (int y = 2; y <= n; y++) best[x][y] = min(fee[x - 1][y], fee[x][y - 1]) + fee[x][y];
    cout << best[n][n] << endl;
}
