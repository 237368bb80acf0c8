// expect: verdict=AC
#include <stdio.h>

int main(void) {
    freopen("shell.in", "r", stdin);
    freopen("shell.out", "w", stdout);
    int n, a, b, g, best = 0, start[4] = {0, 1, 2, 3}, score[4] = {0};
    scanf("%d", &n);
    while (scanf("%d %d %d", &a, &b, &g) == 3) {
        int held = start[a];
        start[a] = start[b];
        start[b] = held;
        if (++score[start[g]] > best) best++;
    }
    printf("%d\n", best);
}
