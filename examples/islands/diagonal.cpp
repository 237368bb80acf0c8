// expect: verdict=WA size=6 cause=none
#include <bits/stdc++.h>
using namespace std;

char grid[203][203];

int sink(int y, int x) {
    if (grid[y][x] != '#') return 0;
    grid[y][x] = '.';
    for (int dy : {-1, 0, 1})
        for (int dx : {-1, 0, 1}) sink(y + dy, x + dx);
    return 1;
}

int main() {
    int h, w, count = 0;
    scanf("%d %d", &h, &w);
    for (int y = 1; y <= h; y++) scanf("%s", grid[y] + 1);
    for (int y = 1; y <= h; y++)
        for (int x = 1; x <= w; x++) count += sink(y, x);
    printf("%d\n", count);
}
