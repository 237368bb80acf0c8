/* Linked into a static program beside the fork server, it lets one forked child make many runs. At `_exit` the child
 * replies, puts every page and descriptor back as it was before `main`, and takes the next request.
 *
 * That is as faithful as a fork only while a run changes nothing else. So a filter kills a child that makes any other
 * system call, and the server then forks that run again, and all later ones. After a run that has left a mapping, or
 * has been long or large, the child really exits. It is for x86-64. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>

enum { CHANNEL = 198, SAVED_STREAMS = CHANNEL + 1, SIZES = SAVED_STREAMS + 3 };
enum { PAGE = 4096, MOST_REGIONS = 8, MOST_PAGES = 1 << 18, MOST_USED_PAGES = 512, LONGEST_MICROSECONDS = 3000 };

struct region {
    char *start, *copy;
    long pages;
    int is_file;
};

/* It lies in a mapping of its own, which is not put back. */
static struct state {
    _Alignas(16) char registers[512];
    void *resume[5];
    struct region regions[MOST_REGIONS];
    int count;
    long heap_end, size, code;
    /* The time of the runs that it has replied for. The server reads it. */
    uint64_t *replied_cpu;
    char text[PAGE];
    unsigned char is_used[MOST_PAGES];
    _Alignas(16) char stack[4 * PAGE];
} *state;

/* Every system call of this file is made at one address, which the filter lets through. */
long __upsolve_call(long number, long a, long b, long c, long d, long e);
extern const char __upsolve_called[];
__asm__(".text\n__upsolve_call: mov %rdi, %rax; mov %rsi, %rdi; mov %rdx, %rsi; mov %rcx, %rdx; mov %r8, %r10;"
        "mov %r9, %r8; xor %r9d, %r9d; syscall\n__upsolve_called: ret");

static long call(long number, long a, long b, long c) {
    return __upsolve_call(number, a, b, c, 0, 0);
}

static void *map(long bytes) {
    const long address =
        __upsolve_call(SYS_mmap, 0, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1);
    return address < 0 ? NULL : (void *)address;
}

static void copy_page(char *to, const char *from) {
    long bytes = PAGE;
    __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(bytes) : : "memory");
}

static long number_at(const char **text, int base) {
    long number = 0;
    for (; (**text >= '0' && **text <= '9') || (**text >= 'a' && **text <= 'f'); ++*text) {
        number = number * base + (**text <= '9' ? **text - '0' : **text - 'a' + 10);
    }
    ++*text;
    return number;
}

/* The pages of all its mappings, or 0. */
static long total_size(void) {
    const char *text = state->text;
    return call(SYS_pread64, SIZES, (long)text, PAGE) > 0 ? number_at(&text, 10) : 0;
}

/* Copies the pages that are in use to or from the snapshot. Returns whether they were few enough. */
static int copy_pages(int is_saving) {
    long used = 0;
    for (const struct region *region = state->regions; region < state->regions + state->count; region++) {
        if (call(SYS_mincore, (long)region->start, region->pages * PAGE, (long)state->is_used) < 0) return 0;
        for (long page = 0; page < region->pages; page++) {
            if (!region->is_file && !(state->is_used[page] & 1)) continue;
            if (++used > MOST_USED_PAGES) return 0;
            char *own = region->start + page * PAGE, *copy = region->copy + page * PAGE;
            copy_page(is_saving ? copy : own, is_saving ? own : copy);
        }
    }
    return 1;
}

/* Lists the writable private mappings, from lines such as `4c8000-4cb000 rw-p 000c7000 fe:00 1234 main`. */
static int find_regions(const char *line) {
    while (*line) {
        const long start = number_at(&line, 16), bytes = number_at(&line, 16) - start;
        const int is_wanted = line[1] == 'w' && line[3] == 'p';
        for (int spaces = 0; *line && spaces < 3; line++) spaces += *line == ' ';
        if (is_wanted) {
            char *copy = map(bytes);
            if (!copy || state->count == MOST_REGIONS || bytes / PAGE > MOST_PAGES) return 0;
            state->regions[state->count++] = (struct region){(char *)start, copy, bytes / PAGE, *line != '0'};
        }
        while (*line && *line++ != '\n') {}
    }
    return 1;
}

static int forbid_other_calls(void) {
#define LOAD(offset) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset)
#define ALLOW(value) BPF_JUMP(BPF_JMP | BPF_JEQ, value, 0, 1), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)
    struct sock_filter rules[] = {
        LOAD(offsetof(struct seccomp_data, nr)),
        ALLOW(SYS_read), ALLOW(SYS_write), ALLOW(SYS_writev), ALLOW(SYS_lseek), ALLOW(SYS_fstat),
        ALLOW(SYS_newfstatat), ALLOW(SYS_openat), ALLOW(SYS_close), ALLOW(SYS_dup2), ALLOW(SYS_dup3),
        ALLOW(SYS_brk), ALLOW(SYS_mmap), ALLOW(SYS_mremap), ALLOW(SYS_munmap),
        ALLOW(SYS_futex), ALLOW(SYS_getrandom), ALLOW(SYS_sysinfo),
        LOAD(offsetof(struct seccomp_data, instruction_pointer)),
        ALLOW((uint32_t)(uintptr_t)__upsolve_called),
        BPF_STMT(BPF_RET, SECCOMP_RET_KILL),
    };
    const struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    return call(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, (long)&filter) == 0;
}

/* The program's stack is saved and put back too, so that is done on another. */
static _Noreturn void on_own_stack(void (*work)(void)) {
    __asm__ volatile("mov %0, %%rsp; call *%1" : : "r"(state->stack + sizeof state->stack), "r"(work) : "memory");
    __builtin_unreachable();
}

static void save(void) {
    __builtin_ia32_fxsave64(state->registers);
    state->heap_end = call(SYS_brk, 0, 0, 0);
    if (copy_pages(1) && forbid_other_calls()) state->size = total_size();
    __builtin_longjmp(state->resume, 1);
}

static void restore(void) {
    struct state *const own = state;
    struct rusage usage = {0};
    call(SYS_getrusage, RUSAGE_SELF, (long)&usage, 0);
    const uint64_t cpu = (uint64_t)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000 +
                         (uint64_t)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    const uint64_t reply[] = {(uint64_t)(own->code & 0xff) << 8, cpu - *own->replied_cpu, (uint64_t)usage.ru_maxrss};
    call(SYS_brk, own->heap_end, 0, 0);
    if (reply[1] > LONGEST_MICROSECONDS || total_size() != own->size || !copy_pages(0) ||
        call(SYS_close_range, 0, CHANNEL - 1, 0) < 0) {
        call(SYS_exit_group, own->code, 0, 0);
    }
    for (int stream = 0; stream < 3; stream++) call(SYS_dup2, SAVED_STREAMS + stream, stream, 0);
    __builtin_ia32_fxrstor64(own->registers);
    *own->replied_cpu = cpu;
    call(SYS_write, CHANNEL, (long)reply, sizeof reply);
    if (call(SYS_read, CHANNEL, (long)own->text, 1) != 1) call(SYS_exit_group, 0, 0, 0);
    __builtin_longjmp(own->resume, 1);
}

/* For a new child. It returns at the start of each run. */
void __upsolve_run_in_place(uint64_t *replied_cpu) {
    static char maps[PAGE];
    const long file = call(SYS_open, (long)"/proc/self/maps", O_RDONLY, 0);
    const long length = call(SYS_read, file, (long)maps, PAGE - 1);
    call(SYS_close, file, 0, 0);
    if (length <= 0 || length > PAGE / 2 || !(state = map(sizeof *state))) return;
    state->replied_cpu = replied_cpu;
    for (int stream = 0; stream < 3; stream++) call(SYS_dup2, stream, SAVED_STREAMS + stream, 0);
    const long sizes = call(SYS_open, (long)"/proc/self/statm", O_RDONLY, 0);
    call(SYS_dup2, sizes, SIZES, 0);
    call(SYS_close, sizes, 0, 0);
    if (find_regions(maps) && __builtin_setjmp(state->resume) == 0) on_own_stack(save);
}

/* The C library's `exit` ends in this, once it has run the destructors and flushed the streams. */
_Noreturn void _exit(int code) {
    if (state && state->size) {
        state->code = code;
        on_own_stack(restore);
    }
    for (;;) call(SYS_exit_group, code, 0, 0);
}

_Noreturn void _Exit(int code) {
    _exit(code);
}
