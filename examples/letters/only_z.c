// expect: verdict=WA size=1 cause=out-of-bounds
#include <stdio.h>

int count[25];

int main(void) {
    int best = 0;
    for (int c; (c = getchar()) >= 'a';) count[c - 'a']++;
    for (int k = 0; k < 25; k++)
        if (count[k] > count[best]) best = k;
    printf("%c\n", 'a' + best);
}
