// expect: verdict=TLE
// The multiples of a value are walked again for every copy of it.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int &x : a) cin >> x;
    int top = *max_element(a.begin(), a.end());
    vector<int> copies(top + 1);
    for (int x : a) copies[x]++;
    long long pairs = -n;
    for (int x : a)
        for (int y = x; y <= top; y += x) pairs += copies[y];
    cout << pairs << "\n";
}
