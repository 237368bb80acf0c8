// expect: verdict=WA
// The prefix function falls back to zero instead of to the next border.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s, p;
    cin >> s >> p;
    int m = p.size(), found = 0;
    vector<int> border(m);
    for (int i = 1, k = 0; i < m; i++) {
        if (p[i] != p[k]) k = 0;
        if (p[i] == p[k]) k++;
        border[i] = k;
    }
    int k = 0;
    for (char c : s) {
        while (k && (k == m || c != p[k])) k = border[k - 1];
        if (c == p[k]) k++;
        found += k == m;
    }
    cout << found << "\n";
}
