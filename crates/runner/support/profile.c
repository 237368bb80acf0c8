/* What `-fsanitize-coverage=trace-pc,trace-cmp` calls. At the program's end it writes the file that `profile.rs`
 * reads. Places whose addresses share their low bits count as one. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { PLACES = 1 << 13, MOST_STEPS = 3000000 };
enum { LESS = 1, EQUAL = 2, GREATER = 4 };

static struct place {
    unsigned id, count, outcomes;
    /* The closest two that differed. */
    int64_t left, right;
} places[PLACES];
/* Positions in `places`, from 1. Keeping those dense keeps the pages that a run touches few. */
static uint16_t positions[PLACES];
static unsigned reached, steps;

__attribute__((destructor)) static void write_profile(void) {
    FILE *file = fopen("upsolve-profile", "w");
    if (!file) return;
    for (const struct place *place = places; place < places + reached; place++) {
        fprintf(file, "%u %u %u %lld %lld\n", place->id, place->count, place->outcomes, (long long)place->left,
                (long long)place->right);
    }
    fclose(file);
}

static struct place *reach(const void *address) {
    /* From a function of the same file, since the program may be loaded anywhere. */
    const unsigned id = (unsigned)((uintptr_t)address - (uintptr_t)write_profile) / 4 % PLACES;
    if (++steps > MOST_STEPS) {
        write_profile();
        _Exit(0);
    }
    if (!positions[id]) {
        positions[id] = (uint16_t)++reached;
        places[reached - 1].id = id;
    }
    struct place *place = &places[positions[id] - 1];
    place->count++;
    return place;
}

static uint64_t distance(int64_t left, int64_t right) {
    return left < right ? (uint64_t)right - (uint64_t)left : (uint64_t)left - (uint64_t)right;
}

static void compare(const void *address, int64_t left, int64_t right) {
    struct place *place = reach(address);
    place->outcomes |= left < right ? LESS : left == right ? EQUAL : GREATER;
    if (left != right && (place->left == place->right || distance(left, right) < distance(place->left, place->right))) {
        place->left = left;
        place->right = right;
    }
}

static int64_t whole(double value) {
    return value > -9e18 && value < 9e18 ? (int64_t)value : 0;
}

#define CALLER __builtin_return_address(0)
#define COMPARE(name, type) \
    void __sanitizer_cov_trace_##name(type left, type right) { compare(CALLER, left, right); }

COMPARE(cmp1, int8_t)
COMPARE(cmp2, int16_t)
COMPARE(cmp4, int32_t)
COMPARE(cmp8, int64_t)
COMPARE(const_cmp1, int8_t)
COMPARE(const_cmp2, int16_t)
COMPARE(const_cmp4, int32_t)
COMPARE(const_cmp8, int64_t)

void __sanitizer_cov_trace_cmpf(float left, float right) {
    compare(CALLER, whole(left), whole(right));
}

void __sanitizer_cov_trace_cmpd(double left, double right) {
    compare(CALLER, whole(left), whole(right));
}

/* The cases come after their number and their width. */
void __sanitizer_cov_trace_switch(int64_t value, const int64_t *cases) {
    for (int64_t at = 0; at < cases[0]; at++) compare(CALLER, value, cases[2 + at]);
}

void __sanitizer_cov_trace_pc(void) {
    reach(CALLER);
}
