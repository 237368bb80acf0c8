// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    map<int, int> seen;
    long long pairs = 0;
    for (int a; n-- && cin >> a;) pairs += seen[a]++;
    cout << pairs << "\n";
}
