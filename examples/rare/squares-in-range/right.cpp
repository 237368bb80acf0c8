// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

long long root(long long x) {
    long long r = sqrtl(x);
    while (r * r > x) r--;
    while ((r + 1) * (r + 1) <= x) r++;
    return r;
}

int main() {
    long long l, r;
    cin >> l >> r;
    cout << root(r) - root(l - 1) << "\n";
}
