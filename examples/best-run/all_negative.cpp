// expect: verdict=WA size=2 cause=none
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, a, run = 0, best = 0;
    for (cin >> n; n-- && cin >> a;) {
        run = max(run + a, a);
        best = max(best, run);
    }
    cout << best << "\n";
}
