// expect: verdict=WA
// The polynomial hash is taken modulo 2^64.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    string s;
    cin >> n >> k >> s;
    const unsigned long long BASE = 1000003;
    vector<unsigned long long> h(n + 1), p(n + 1, 1);
    for (int i = 0; i < n; i++) {
        h[i + 1] = h[i] * BASE + s[i];
        p[i + 1] = p[i] * BASE;
    }
    set<unsigned long long> seen;
    for (int i = 0; i + k <= n; i++) seen.insert(h[i + k] - h[i] * p[k]);
    cout << seen.size() << "\n";
}
