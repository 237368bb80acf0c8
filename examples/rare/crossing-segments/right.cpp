// expect: verdict=AC
#include <bits/stdc++.h>
using namespace std;

struct Point {
    long long x, y;
};

int side(Point a, Point b, Point c) {
    long long v = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    return (v > 0) - (v < 0);
}

bool overlap(long long a, long long b, long long c, long long d) {
    return max(min(a, b), min(c, d)) <= min(max(a, b), max(c, d));
}

int main() {
    Point a, b, c, d;
    cin >> a.x >> a.y >> b.x >> b.y >> c.x >> c.y >> d.x >> d.y;
    bool meet = side(a, b, c) != side(a, b, d) && side(c, d, a) != side(c, d, b);
    if (!side(a, b, c) && !side(a, b, d)) meet = overlap(a.x, b.x, c.x, d.x) && overlap(a.y, b.y, c.y, d.y);
    puts(meet ? "YES" : "NO");
}
