// expect: verdict=AC
#include <stdio.h>

int main(void) {
    char answer[9], guess[9];
    int stock[26] = {0}, green = 0, yellow = 0;
    for (int i = 0; i < 9; i++) scanf(" %c", &answer[i]);
    for (int i = 0; i < 9; i++) scanf(" %c", &guess[i]);
    for (int i = 0; i < 9; i++) {
        if (answer[i] == guess[i]) green++;
        else stock[answer[i] - 'A']++;
    }
    for (int i = 0; i < 9; i++)
        if (answer[i] != guess[i] && stock[guess[i] - 'A']-- > 0) yellow++;
    printf("%d\n%d\n", green, yellow);
}
