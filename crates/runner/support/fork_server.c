/* Linked into a program, it forks a run for each byte that arrives on the channel.
 * Without a channel it does nothing, so one executable serves for fresh runs too.
 *
 * Contest code defines its own `read`, `write` and the like, so only `syscall` and
 * reserved names are called. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHANNEL = 198 };

/* Preparing a child for many runs is a waste if it makes only one, so this many plain ones follow. */
enum { PLAIN_RUNS = 8 };

extern pid_t __fork(void);
/* From `in_place.c`, if the program has it. */
extern void __upsolve_run_in_place(uint64_t *replied_cpu) __attribute__((weak));

/* The constructor and the destructor of `std::ios_base::Init`, if the program has C++ streams. */
extern void _ZNSt8ios_base4InitC1Ev(void *) __attribute__((weak));
extern void _ZNSt8ios_base4InitD1Ev(void *) __attribute__((weak));

static uint64_t microseconds(struct timeval time) {
    return (uint64_t)time.tv_sec * 1000000 + (uint64_t)time.tv_usec;
}

/* Returns only in a forked child, which then starts up as any program does. */
static void serve(void) {
    char request = 0;
    if (syscall(SYS_fcntl, CHANNEL, F_GETFD) < 0) return;
    /* Setting up the streams reads nothing, and is most of a C++ program's start. They stay set up
     * after the destructor, without which the program's own would not flush them at its exit. */
    if (_ZNSt8ios_base4InitC1Ev && _ZNSt8ios_base4InitD1Ev) {
        _ZNSt8ios_base4InitC1Ev(&request);
        _ZNSt8ios_base4InitD1Ev(&request);
    }
    uint64_t *replied_cpu = NULL;
    if (__upsolve_run_in_place) {
        const long shared = syscall(SYS_mmap, 0L, sizeof *replied_cpu, PROT_READ | PROT_WRITE,
                                    MAP_SHARED | MAP_ANONYMOUS, -1, 0L);
        if (shared != -1) replied_cpu = (uint64_t *)shared;
    }
    int plain_runs = 0, is_again = 0;
    while (is_again || syscall(SYS_read, CHANNEL, &request, 1) == 1) {
        uint64_t *const in_place = plain_runs == 0 ? replied_cpu : NULL;
        if (in_place) *in_place = 0;
        int status = 0;
        struct rusage usage = {0};
        const pid_t child = __fork();
        if (child == 0) {
            if (in_place) __upsolve_run_in_place(in_place);
            else syscall(SYS_close, CHANNEL);
            return;
        }
        if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) != child) break;
        is_again = in_place && WIFSIGNALED(status) && WTERMSIG(status) == SIGSYS;
        if (is_again) {
            replied_cpu = NULL;
            syscall(SYS_lseek, 0, 0L, SEEK_SET);
            syscall(SYS_lseek, 1, 0L, SEEK_SET);
            syscall(SYS_ftruncate, 1, 0L);
            continue;
        }
        if (in_place && *in_place == 0) plain_runs = PLAIN_RUNS;
        else if (plain_runs > 0) plain_runs--;
        const uint64_t cpu = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
        const uint64_t earlier = in_place ? *in_place : 0;
        const uint64_t reply[] = {(uint64_t)status, cpu > earlier ? cpu - earlier : 0, (uint64_t)usage.ru_maxrss};
        syscall(SYS_write, CHANNEL, reply, sizeof reply);
    }
    syscall(SYS_exit_group, 0);
}

/* Priority 100 comes before every constructor that a program may declare. */
__attribute__((used, section(".init_array.00100"))) static void (*start)(void) = serve;
