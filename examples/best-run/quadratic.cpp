// expect: verdict=TLE cause=too-slow
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto &x : a) cin >> x;
    long long best = a[0];
    for (int i = 0; i < n; i++) {
        long long run = 0;
        for (int j = i; j < n; j++) best = max(best, run += a[j]);
    }
    cout << best << "\n";
}
