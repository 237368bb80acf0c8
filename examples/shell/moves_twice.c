// expect: verdict=WA size=4 cause=shell/moves-twice
#include <stdio.h>

int main(void) {
    int n, a[100], b[100], g[100], best = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d %d", &a[i], &b[i], &g[i]);
    for (int start = 1; start <= 3; start++) {
        int pebble = start, score = 0;
        for (int i = 0; i < n; i++) {
            if (pebble == a[i]) pebble = b[i];
            if (pebble == b[i]) pebble = a[i];
            score += pebble == g[i];
        }
        if (score > best) best = score;
    }
    printf("%d\n", best);
}
