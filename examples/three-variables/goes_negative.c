// expect: verdict=WA size=5 cause=three-variables/goes-negative
#include <stdio.h>
#include <string.h>

char step[100001][3];

int main(void) {
    int n, value[3];
    scanf("%d %d %d %d", &n, &value[0], &value[1], &value[2]);
    for (int i = 0; i < n; i++) scanf("%s", step[i]);
    puts("Yes");
    for (int i = 0; i < n; i++) {
        int x = step[i][0] - 'A', y = step[i][1] - 'A';
        int y_gains = value[y] < value[x] || (value[y] == value[x] && strchr(step[i + 1], step[i][1]));
        value[x] += y_gains ? -1 : 1;
        value[y] += y_gains ? 1 : -1;
        printf("%c\n", step[i][y_gains]);
    }
}
