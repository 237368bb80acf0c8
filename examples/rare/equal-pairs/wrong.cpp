// expect: verdict=TLE
// An unordered_map with the default hash puts multiples of its size in one bucket.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    unordered_map<int, int> seen;
    long long pairs = 0;
    for (int a; n-- && cin >> a;) pairs += seen[a]++;
    cout << pairs << "\n";
}
