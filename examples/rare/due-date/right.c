// expect: verdict=AC
#include <stdio.h>

static int days(int y, int m) {
    static const int length[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int leap = (y % 4 == 0 && y % 100 != 0) || y % 400 == 0;
    return length[m - 1] + (m == 2 && leap);
}

int main(void) {
    int y, m, d, k;
    if (scanf("%d %d %d %d", &y, &m, &d, &k) != 4) return 1;
    while (k--) {
        if (++d > days(y, m)) d = 1, m++;
        if (m > 12) m = 1, y++;
    }
    printf("%d %d %d\n", y, m, d);
    return 0;
}
