// expect: verdict=WA
// The square root is taken in a double and not corrected.
#include <bits/stdc++.h>
using namespace std;

long long root(long long x) {
    return (long long)sqrt(x);
}

int main() {
    long long l, r;
    cin >> l >> r;
    cout << root(r) - root(l - 1) << "\n";
}
