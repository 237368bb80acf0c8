/* Linked into a program, it forks a run for each byte that arrives on the channel.
 * Without a channel it does nothing, so one executable serves for fresh runs too.
 *
 * Contest code defines its own `read`, `write` and the like, so only `syscall` and
 * reserved names are called. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { CHANNEL = 198 };

extern pid_t __fork(void);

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
    while (syscall(SYS_read, CHANNEL, &request, 1) == 1) {
        int status = 0;
        struct rusage usage = {0};
        const pid_t child = __fork();
        if (child == 0) {
            syscall(SYS_close, CHANNEL);
            return;
        }
        if (child < 0 || syscall(SYS_wait4, child, &status, 0, &usage) != child) break;
        const uint64_t cpu = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
        const uint64_t reply[] = {(uint64_t)status, cpu, (uint64_t)usage.ru_maxrss};
        syscall(SYS_write, CHANNEL, reply, sizeof reply);
    }
    syscall(SYS_exit_group, 0);
}

/* Priority 100 comes before every constructor that a program may declare. */
__attribute__((used, section(".init_array.00100"))) static void (*start)(void) = serve;
