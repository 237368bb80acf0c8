// expect: verdict=TLE
// Each guest walks past the taken seats one at a time.
#include <bits/stdc++.h>
using namespace std;

bool taken[1300002];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int p; n-- && cin >> p;) {
        while (taken[p]) p++;
        taken[p] = true;
        cout << p << "\n";
    }
}
