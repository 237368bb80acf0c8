// expect: verdict=WA size=1 cause=none
#include <math.h>
#include <stdio.h>

int main(void) {
    long long n;
    scanf("%lld", &n);
    printf("%lld\n", (long long)sqrt(n));
}
