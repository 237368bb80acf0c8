// expect: verdict=WA
// The ratio is compared with 1 before it is reduced by the modulus.
#include <bits/stdc++.h>
using namespace std;

using ll = long long;
const ll MOD = 998244353;

ll power(ll a, ll e) {
    ll r = 1;
    for (a %= MOD; e; e /= 2, a = a * a % MOD)
        if (e & 1) r = r * a % MOD;
    return r;
}

int main() {
    ll a, n;
    cin >> a >> n;
    if (a == 1) cout << n % MOD << "\n";
    else cout << (power(a, n) + MOD - 1) % MOD * power(a - 1, MOD - 2) % MOD << "\n";
}
