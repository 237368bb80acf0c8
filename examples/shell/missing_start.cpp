// expect: verdict=WA size=4 cause=shell/missing-start
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, best = 0;
    cin >> n;
    vector<array<int, 3>> rounds(n);
    for (auto &[a, b, g] : rounds) cin >> a >> b >> g;
    for (int start = 0; start < 3; start++) {
        int pebble = start, score = 0;
        for (auto [a, b, g] : rounds) {
            if (pebble == a || pebble == b) pebble = a + b - pebble;
            score += pebble == g;
        }
        best = max(best, score);
    }
    cout << best << "\n";
}
