// expect: verdict=RE size=200001 cause=out-of-bounds
#include <stdio.h>

int a[200000];

int main(void) {
    int n;
    long long sum = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    for (int i = 1; i <= n; i++) sum += a[i];
    printf("%lld\n", sum);
}
