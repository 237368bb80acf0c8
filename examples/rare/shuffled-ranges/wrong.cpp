// expect: verdict=WA
// Two ranges are compared by their sums and sums of squares alone.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, queries;
    cin >> n >> queries;
    vector<long long> s(n + 1), t(n + 1);
    for (int i = 1; i <= n; i++) {
        long long a;
        cin >> a;
        s[i] = s[i - 1] + a;
        t[i] = t[i - 1] + a * a;
    }
    for (int k, p, q; queries-- && cin >> k >> p >> q;) {
        p--, q--;
        bool same = s[p + k] - s[p] == s[q + k] - s[q] && t[p + k] - t[p] == t[q + k] - t[q];
        puts(same ? "YES" : "NO");
    }
}
