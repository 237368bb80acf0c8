/* The ceiling for a search: linked into a program, it forks and reruns it RUNS times on the
 * same input, with nothing generated, confined or checked. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor(101))) static void rerun(void) {
    const char *runs = getenv("RUNS");
    for (long left = runs ? atol(runs) : 0; left > 0; left--) {
        lseek(0, 0, SEEK_SET);
        if (fork() == 0) return;
        wait(NULL);
    }
    _exit(0);
}
