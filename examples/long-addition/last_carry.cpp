// expect: verdict=WA size=2 cause=none
#include <bits/stdc++.h>
using namespace std;

int main() {
    string a, b, sum;
    cin >> a >> b;
    for (int carry = 0; !a.empty() || !b.empty(); carry /= 10) {
        for (string *digits : {&a, &b})
            if (!digits->empty()) carry += digits->back() - '0', digits->pop_back();
        sum.insert(0, to_string(carry % 10));
    }
    cout << sum << "\n";
}
