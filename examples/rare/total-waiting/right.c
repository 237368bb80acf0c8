// expect: verdict=AC
#include <stdio.h>

static int copies[1000001];

int main(void) {
    int n;
    long long now = 0, total = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int x; n-- && scanf("%d", &x) == 1;) copies[x]++;
    for (int x = 1; x <= 1000000; x++)
        while (copies[x]--) total += now += x;
    printf("%lld\n", total);
    return 0;
}
