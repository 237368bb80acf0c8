// expect: verdict=WA size=18 cause=none
#include <stdio.h>

int main(void) {
    char cell[18];
    int count[2][26] = {0}, green = 0, coloured = 0;
    for (int i = 0; i < 18; i++) {
        scanf(" %c", &cell[i]);
        count[i / 9][cell[i] - 'A']++;
    }
    for (int i = 0; i < 9; i++) green += cell[i] == cell[i + 9];
    for (int k = 0; k < 'Z' - 'A'; k++) coloured += count[0][k] < count[1][k] ? count[0][k] : count[1][k];
    printf("%d\n%d\n", green, coloured - green);
}
