// expect: verdict=AC
#include <stdio.h>

int main(void) {
    int n, q, type, l, r, a[2001];
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    for (scanf("%d", &q); q-- && scanf("%d %d %d", &type, &l, &r);) {
        long long sum = 0;
        if (type == 1) a[l] = r;
        for (int i = l; type == 2 && i <= r; i++) sum += a[i];
        if (type == 2) printf("%lld\n", sum);
    }
}
