// expect: verdict=RE size=1 cause=exception
#include <stdio.h>

int main(void) {
    long long n;
    scanf("%lld", &n);
    long long root = n;
    while (root > n / root) root = (root + n / root) / 2;
    printf("%lld\n", root);
}
