// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int skip[1300002];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int p; n-- && cin >> p;) {
        while (skip[p]) {
            if (skip[skip[p]]) skip[p] = skip[skip[p]];
            p = skip[p];
        }
        skip[p] = p + 1;
        cout << p << "\n";
    }
}
