// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    int count[128] = {};
    for (char c; cin >> c;) count[c]++;
    cout << char(max_element(count, count + 128) - count) << endl;
}
