// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, queries;
    cin >> n >> queries;
    vector<int> a(n + 1), balance(1000001);
    for (int i = 1; i <= n; i++) cin >> a[i];
    for (int k, p, q; queries-- && cin >> k >> p >> q;) {
        for (int i = 0; i < k; i++) balance[a[p + i]]++, balance[a[q + i]]--;
        bool same = true;
        for (int i = 0; i < k; i++) same &= balance[a[p + i]] == 0;
        for (int i = 0; i < k; i++) balance[a[p + i]] = balance[a[q + i]] = 0;
        puts(same ? "YES" : "NO");
    }
}
