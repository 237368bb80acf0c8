// expect: verdict=WA
// The table of primes stops at 31600, just short of the square root of the limit.
#include <stdio.h>

#define LIMIT 31600

static char composite[LIMIT];
static int primes[LIMIT], total;

int main(void) {
    for (int i = 2; i < LIMIT; i++) {
        if (composite[i]) continue;
        primes[total++] = i;
        for (int j = i * i; j < LIMIT; j += i) composite[j] = 1;
    }
    int q, x;
    if (scanf("%d", &q) != 1) return 1;
    while (q-- && scanf("%d", &x) == 1) {
        int divisors = 1;
        for (int i = 0; i < total && primes[i] * primes[i] <= x; i++) {
            int e = 0;
            while (x % primes[i] == 0) x /= primes[i], e++;
            divisors *= e + 1;
        }
        printf("%d\n", x > 1 ? 2 * divisors : divisors);
    }
    return 0;
}
