#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int &length : a) cin >> length;
    sort(a.rbegin(), a.rend());
    long long area = a[0] * a[1];
    cout << area << "\n";
}
