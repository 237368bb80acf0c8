// expect: verdict=WA size=18 cause=herdle/green-counted-again
#include <stdio.h>

int main(void) {
    char cell[18];
    int stock[128] = {0}, green = 0, yellow = 0;
    for (int i = 0; i < 18; i++) scanf(" %c", &cell[i]);
    for (int i = 0; i < 9; i++) stock[(int)cell[i]]++;
    for (int i = 0; i < 9; i++) {
        if (cell[i] == cell[i + 9]) green++;
        else if (stock[(int)cell[i + 9]]-- > 0) yellow++;
    }
    printf("%d\n%d\n", green, yellow);
}
