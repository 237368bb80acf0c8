// expect: verdict=WA
// Miller-Rabin uses only the bases 2, 3, 5 and 7.
#include <bits/stdc++.h>
using namespace std;

using ll = long long;

ll power(ll a, ll e, ll m) {
    ll r = 1;
    for (; e; e /= 2, a = (__int128)a * a % m)
        if (e & 1) r = (__int128)r * a % m;
    return r;
}

bool prime(ll n) {
    if (n < 2) return false;
    ll d = n - 1;
    int s = 0;
    while (d % 2 == 0) d /= 2, s++;
    for (ll a : {2, 3, 5, 7}) {
        if (n % a == 0) return n == a;
        ll x = power(a, d, n);
        bool ok = x == 1;
        for (int i = 0; i < s && !ok; i++, x = (__int128)x * x % n) ok = x == n - 1;
        if (!ok) return false;
    }
    return true;
}

int main() {
    int q;
    cin >> q;
    for (ll x; q-- && cin >> x;) puts(prime(x) ? "YES" : "NO");
}
