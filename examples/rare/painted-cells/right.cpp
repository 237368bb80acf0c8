// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    set<pair<int, int>> seen;
    for (int r, c; n-- && cin >> r >> c;) seen.insert({r, c});
    cout << seen.size() << "\n";
}
