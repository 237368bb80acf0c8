// expect: verdict=CE
#include <stdio.h>

int main(void) {
    puts("1")
}
