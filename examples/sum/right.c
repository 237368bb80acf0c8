// expect: verdict=AC
#include <stdio.h>

int main(void) {
    long long n, a, sum = 0;
    for (scanf("%lld", &n); n > 0; n--) scanf("%lld", &a), sum += a;
    printf("%lld\n", sum);
}
