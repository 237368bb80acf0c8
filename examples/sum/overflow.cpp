// expect: verdict=WA size=4 cause=overflow
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, sum = 0;
    cin >> n;
    for (int i = 0, a; i < n; i++) {
        cin >> a;
        sum += a;
    }
    cout << sum << "\n";
}
