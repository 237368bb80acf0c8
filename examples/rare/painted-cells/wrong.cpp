// expect: verdict=WA
// The key of a cell joins its row and column with no separator.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    unordered_set<string> seen;
    for (string r, c; n-- && cin >> r >> c;) seen.insert(r + c);
    cout << seen.size() << "\n";
}
