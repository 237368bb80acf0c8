/* Only for Wine, which runs out of stack again while it reports a full one, and then ends the program with 0.
 * It does without windows.h, which would slow every build. */
#ifdef __cplusplus
extern "C" {
#endif

#define STACK_OVERFLOW 0xC00000FDu

/* The argument leads, by first members, to the exception's code. */
typedef long __stdcall handler(const unsigned *const *exception);
void *__stdcall AddVectoredExceptionHandler(unsigned long is_first, handler *function);
void *__stdcall GetCurrentProcess(void);
int __stdcall TerminateProcess(void *process, unsigned code);

static long __stdcall end_on_full_stack(const unsigned *const *exception) {
    if (**exception == STACK_OVERFLOW) TerminateProcess(GetCurrentProcess(), STACK_OVERFLOW);
    return 0;
}

__attribute__((constructor(101))) static void watch_stack(void) { AddVectoredExceptionHandler(1, end_on_full_stack); }

#ifdef __cplusplus
}
#endif
