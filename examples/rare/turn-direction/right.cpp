// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long ax, ay, bx, by, cx, cy;
    cin >> ax >> ay >> bx >> by >> cx >> cy;
    auto p = (bx - ax) * (cy - ay), q = (by - ay) * (cx - ax);
    puts(p > q ? "LEFT" : p < q ? "RIGHT" : "LINE");
}
