/* What GCC's checks for undefined behaviour call, for MinGW, which lacks that library. The reports are worded as the
 * sanitizer's are. A crash is followed by the offsets of its calls, which upsolve turns into lines.
 *
 * It is compiled with the program, as C or as C++. UPSOLVE_HALTS says whether a report ends the run. */
#define WIN32_LEAN_AND_MEAN
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0600
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <windows.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __SIZEOF_INT128__
typedef unsigned __int128 widest;
#else
typedef uint64_t widest;
#endif

/* The compiler lays out these four. */
struct site {
    const char *file;
    uint32_t line, column;
};
struct type {
    uint16_t kind;
    /* Twice the logarithm of its bits, plus 1 if it has a sign. */
    uint16_t info;
    char name[1];
};
struct one_type {
    struct site site;
    const struct type *type;
};
struct two_types {
    struct site site;
    const struct type *left, *right;
};

struct number {
    widest magnitude;
    int is_negative;
};

static unsigned bits_of(const struct type *type) { return 1u << (type->info >> 1); }

/* A value that is wider than a pointer is passed by its address. */
static struct number number_of(const struct type *type, uintptr_t value) {
    unsigned bits = bits_of(type);
    widest mask = ~(widest)0 >> (8 * sizeof(widest) - bits), raw = value;
    struct number number;
    if (bits > 8 * sizeof value) raw = bits == 64 ? *(const uint64_t *)value : *(const widest *)value;
    number.is_negative = (type->info & 1) && (raw >> (bits - 1) & 1);
    number.magnitude = (number.is_negative ? -raw : raw) & mask;
    return number;
}

static void print_digits(widest magnitude) {
    if (magnitude >= 10) print_digits(magnitude / 10);
    fputc('0' + (int)(magnitude % 10), stderr);
}

static void print_number(const char *before, struct number number) {
    fprintf(stderr, "%s%s", before, number.is_negative ? "-" : "");
    print_digits(number.magnitude);
}

static void print_frame(uintptr_t address) {
    uintptr_t offset = address - (uintptr_t)GetModuleHandleA(NULL);
    if (offset < 1u << 30) fprintf(stderr, "    #at %lx\n", (unsigned long)offset);
}

/* The calls that led to the caller's caller. A call lies just before the address that it returns to. */
__attribute__((noinline)) static void print_calls(void) {
    void *frames[48];
    int at, count = CaptureStackBackTrace(2, 48, frames, NULL);
    for (at = 0; at < count; at++) print_frame((uintptr_t)frames[at] - 1);
    fflush(stderr);
}

/* Starts a report, unless this site has had one. */
static int begin(struct site *site) {
    if (site->column == UINT32_MAX) return 0;
    fprintf(stderr, "%s:%u:%u: runtime error: ", site->file, site->line, site->column);
    site->column = UINT32_MAX;
    return 1;
}

static void end(void) {
    fputc('\n', stderr);
    fflush(stderr);
    if (UPSOLVE_HALTS) TerminateProcess(GetCurrentProcess(), 1);
}

static void overflow(struct one_type *data, uintptr_t left, const char *sign, uintptr_t right) {
    if (!begin(&data->site)) return;
    print_number("signed integer overflow: ", number_of(data->type, left));
    print_number(sign, number_of(data->type, right));
    fprintf(stderr, " cannot be represented in type %s", data->type->name);
    end();
}

void __ubsan_handle_add_overflow(struct one_type *data, uintptr_t a, uintptr_t b) { overflow(data, a, " + ", b); }
void __ubsan_handle_sub_overflow(struct one_type *data, uintptr_t a, uintptr_t b) { overflow(data, a, " - ", b); }
void __ubsan_handle_mul_overflow(struct one_type *data, uintptr_t a, uintptr_t b) { overflow(data, a, " * ", b); }

void __ubsan_handle_negate_overflow(struct one_type *data, uintptr_t value) {
    if (!begin(&data->site)) return;
    print_number("negation of ", number_of(data->type, value));
    fprintf(stderr, " cannot be represented in type %s", data->type->name);
    end();
}

void __ubsan_handle_divrem_overflow(struct one_type *data, uintptr_t left, uintptr_t right) {
    if (number_of(data->type, right).magnitude != 0) {
        overflow(data, left, " / ", right);
    } else if (begin(&data->site)) {
        fputs("division by zero", stderr);
        end();
    }
}

/* Old compilers also ask about `1 << 31` and `-1 << 2`, which give what everyone expects. */
void __ubsan_handle_shift_out_of_bounds(struct two_types *data, uintptr_t left, uintptr_t right) {
    struct number amount = number_of(data->right, right);
    (void)left;
    if ((!amount.is_negative && amount.magnitude < bits_of(data->left)) || !begin(&data->site)) return;
    print_number("shift exponent ", amount);
    if (amount.is_negative) {
        fputs(" is negative", stderr);
    } else {
        fprintf(stderr, " is too large for %u-bit type %s", bits_of(data->left), data->left->name);
    }
    end();
}

void __ubsan_handle_out_of_bounds(struct two_types *data, uintptr_t index) {
    if (!begin(&data->site)) return;
    print_number("index ", number_of(data->right, index));
    fprintf(stderr, " out of bounds for type %s", data->left->name);
    end();
}

/* There is no code to go on with. */
void __ubsan_handle_missing_return(struct site *site) {
    begin(site);
    fputs("execution reached the end of a value-returning function without returning a value\n", stderr);
    print_calls();
    TerminateProcess(GetCurrentProcess(), 1);
}

static void on_abort(int signal) {
    (void)signal;
    fputs("\nupsolve's checks saw ABRT\n", stderr);
    print_calls();
}

static LONG CALLBACK on_exception(EXCEPTION_POINTERS *exception) {
    static int has_reported;
    if (exception->ExceptionRecord->ExceptionCode == EXCEPTION_ACCESS_VIOLATION && !has_reported) {
        has_reported = 1;
        fputs("\nupsolve's checks saw SEGV\n", stderr);
        print_frame((uintptr_t)exception->ExceptionRecord->ExceptionAddress);
        print_calls();
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

__attribute__((constructor(101))) static void watch_for_crashes(void) {
    signal(SIGABRT, on_abort);
    AddVectoredExceptionHandler(0, on_exception);
}

#ifdef __cplusplus
}
#endif
