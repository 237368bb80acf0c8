// expect: verdict=WA size=5 cause=state-not-reset
#include <bits/stdc++.h>
using namespace std;

set<int> seen;

int main() {
    int t, n, a;
    for (cin >> t; t-- && cin >> n;) {
        bool twice = false;
        while (n-- && cin >> a) twice |= !seen.insert(a).second;
        puts(twice ? "YES" : "NO");
    }
}
