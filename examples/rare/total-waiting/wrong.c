// expect: verdict=TLE
// Quicksort always takes the middle item as its pivot.
#include <stdio.h>

static int a[300000];

static void sort(int l, int r) {
    int i = l, j = r, pivot = a[(l + r) / 2];
    while (i <= j) {
        while (a[i] < pivot) i++;
        while (a[j] > pivot) j--;
        if (i <= j) {
            int t = a[i];
            a[i++] = a[j];
            a[j--] = t;
        }
    }
    if (l < j) sort(l, j);
    if (i < r) sort(i, r);
}

int main(void) {
    int n;
    long long now = 0, total = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &a[i]) != 1) return 1;
    sort(0, n - 1);
    for (int i = 0; i < n; i++) total += now += a[i];
    printf("%lld\n", total);
    return 0;
}
