// expect: verdict=WA size=4 cause=shell/missing-start
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, best = 0;
    cin >> n;
    vector<array<int, 3>> rounds(n);
    for (auto &round : rounds) cin >> round[0] >> round[1] >> round[2];
    for (int start = 0; start < 3; start++) {
        int pebble = start, score = 0;
        for (auto round : rounds) {
            int a = round[0], b = round[1], g = round[2];
            if (pebble == a || pebble == b) pebble = a + b - pebble;
            score += pebble == g;
        }
        best = max(best, score);
    }
    cout << best << "\n";
}
