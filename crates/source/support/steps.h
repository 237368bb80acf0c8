/* Writes the log that `trace/log.rs` reads. It is C and C++, and stands before the program's own code. */

#include <time.h>

enum { UPSOLVE_LINES = 1 << 17, UPSOLVE_STEPS_OF_A_DOT = 128 };

static struct {
    FILE *log;
    double first_steps, last_steps_from, looks, is_timed, patience;
    double steps, started, clock_read;
    long printed;
    int line, printing_line, is_recording, is_over, until_dot;
    char is_reached[UPSOLVE_LINES];
} upsolve;

/* It is defined after the program. */
void upsolve_flush_streams(void);

static double upsolve_milliseconds(void) {
#ifdef _WIN32
    return (double)clock();
#else
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)(now.tv_sec * 1000LL + now.tv_nsec / 1000000);
#endif
}

static void upsolve_record(char tag, int line, long number) {
    fprintf(upsolve.log, "%c\t%d\t%ld\n", tag, line, number);
    fflush(upsolve.log);
}

static void upsolve_start(void) {
    FILE *file = fopen("upsolve-watching", "r");
    upsolve.log = fopen("upsolve-log", "wb");
    upsolve.is_over = !file || !upsolve.log ||
                      fscanf(file, "%lf %lf %lf %lf %lf", &upsolve.first_steps, &upsolve.last_steps_from, &upsolve.looks,
                             &upsolve.is_timed, &upsolve.patience) != 5;
    if (file) fclose(file);
    upsolve.started = upsolve.clock_read = upsolve_milliseconds();
    upsolve.until_dot = UPSOLVE_STEPS_OF_A_DOT;
}

/* Whatever has been printed since the last look is that line's. */
static void upsolve_look_at_output(int line) {
    long size;
    upsolve.printing_line = 0;
    if (upsolve.is_over || upsolve.looks-- <= 0) return;
    upsolve_flush_streams();
    fflush(stdout);
    size = ftell(stdout);
    if (size > upsolve.printed) upsolve_record('o', line, upsolve.printed = size);
}

/* For `return puts("-1"), 0;` in `main`. */
__attribute__((destructor)) static void upsolve_finish(void) {
    upsolve_look_at_output(upsolve.printing_line);
}

static void upsolve_move_to(int line) {
    if (upsolve.is_timed > 0) {
        const double now = upsolve_milliseconds();
        if (now > upsolve.clock_read) upsolve_record('t', upsolve.line, (long)(now - upsolve.clock_read));
        upsolve.clock_read = now;
    }
    upsolve.line = line;
}

static int upsolve_step(int line, long site, int may_print) {
    if (!upsolve.log && !upsolve.is_over) upsolve_start();
    if (upsolve.is_over) return 1;
    upsolve_move_to(line);
    if (may_print || upsolve.printing_line) upsolve_look_at_output(upsolve.printing_line);
    if (may_print) upsolve.printing_line = line;
    if (!upsolve.is_reached[line]) upsolve_record('r', line, upsolve.is_reached[line] = 1);
    if (upsolve.steps == upsolve.last_steps_from) upsolve_record('g', 0, 0);
    upsolve.is_recording = upsolve.steps < upsolve.first_steps || upsolve.steps >= upsolve.last_steps_from;
    if (upsolve.is_recording) upsolve_record('s', line, site);
    upsolve.steps++;
    if (--upsolve.until_dot == 0) {
        upsolve.until_dot = UPSOLVE_STEPS_OF_A_DOT;
        upsolve.is_over = upsolve_milliseconds() - upsolve.started > upsolve.patience;
        upsolve.is_recording &= !upsolve.is_over;
        fputs(upsolve.is_over ? "x\n" : ".\n", upsolve.log);
        fflush(upsolve.log);
    }
    return 1;
}

static int upsolve_end(int line, long site, int may_print) {
    if (upsolve.is_over) return 1;
    upsolve_move_to(line);
    if (may_print) upsolve_look_at_output(line);
    if (upsolve.is_recording) upsolve_record('e', line, site);
    return 1;
}

static void upsolve_done(int probe) {
    (void)probe;
}
