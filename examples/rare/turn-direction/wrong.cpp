// expect: verdict=WA
// The cross product is computed in doubles.
#include <bits/stdc++.h>
using namespace std;

int main() {
    double ax, ay, bx, by, cx, cy;
    cin >> ax >> ay >> bx >> by >> cx >> cy;
    auto p = (bx - ax) * (cy - ay), q = (by - ay) * (cx - ax);
    puts(p > q ? "LEFT" : p < q ? "RIGHT" : "LINE");
}
