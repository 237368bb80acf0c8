// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s, p;
    cin >> s >> p;
    int m = p.size(), found = 0;
    vector<int> border(m);
    for (int i = 1, k = 0; i < m; i++) {
        while (k && p[i] != p[k]) k = border[k - 1];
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
