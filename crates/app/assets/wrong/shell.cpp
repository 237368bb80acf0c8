#include <bits/stdc++.h>
using namespace std;

int a[105], b[105], g[105];

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i] >> b[i] >> g[i];
    int best = 0;
    for (int start = 1; start < 3; start++) {
        int pebble = start, score = 0;
        for (int i = 0; i < n; i++) {
            if (pebble == a[i]) pebble = b[i];
            else if (pebble == b[i]) pebble = a[i];
            if (pebble == g[i]) score++;
        }
        best = max(best, score);
    }
    cout << best << endl;
}
