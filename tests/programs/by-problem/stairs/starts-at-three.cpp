#include <iostream>
using namespace std;
int main() {
    int n;
    cin >> n;
    long long before = 1, last = 2, sum = 0;
    for (int i = 3; i <= n; i++) {
        sum = before + last;
        before = last;
        last = sum;
    }
    cout << sum << endl;
}
