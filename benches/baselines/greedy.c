/* Three Variables Game, as fast as plain C gets: one fread and one fwrite. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

int main(void) {
    struct stat input;
    if (fstat(0, &input) != 0) return 1;
    char *text = calloc((size_t)input.st_size + 8, 1), *at = text;
    if (text == NULL || fread(text, 1, (size_t)input.st_size, stdin) == 0) exit(1);
    const long steps = strtol(at, &at, 10);
    long long value[3];
    for (int k = 0; k < 3; k++) value[k] = strtoll(at, &at, 10);
    char *plan = malloc(2 * (size_t)steps + 4), *end = plan;
    if (plan == NULL) exit(1);
    for (const char *yes = "Yes\n"; *yes;) *end++ = *yes++;
    at++;
    for (long i = 0; i < steps; i++, at += 3) {
        const int x = at[0] - 'A', y = at[1] - 'A';
        const int y_is_next = at[3] == at[1] || at[4] == at[1];
        const int gainer = value[y] < value[x] || (value[y] == value[x] && y_is_next) ? y : x;
        if (value[x + y - gainer]-- == 0) exit(puts("No") < 0);
        value[gainer]++;
        *end++ = (char)('A' + gainer);
        *end++ = '\n';
    }
    exit(fwrite(plan, 1, (size_t)(end - plan), stdout) == 0);
}
