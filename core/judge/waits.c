#include "judge/waits.h"

#include "base/range.h"

#include <stdint.h>

enum {
    LEAST_FIRST_WAIT = 2000,
    MOST_FIRST_WAIT = 5000,
    MOST_MARGIN = 2000,
    BRIEF_WAIT = 200,
    BRIEF_WAIT_UNINFORMED = 500, // a runtime's start has not been timed yet
    USUAL_TIMES_IN_BRIEF_WAIT = 4
};

static int length_class(size_t length) {
    int bits = 0;
    while (bits < WAITS_LENGTH_CLASSES - 1 && length >> bits > 0) {
        bits++;
    }
    return bits;
}

static int slowest_up_to(const Waits *waits, size_t length) {
    int slowest = 0;
    for (int bits = 0; bits <= length_class(length); bits++) {
        slowest = larger(slowest, waits->slowest[bits]);
    }
    return slowest;
}

void waits_observe(Waits *waits, size_t input_length, int milliseconds) {
    int *slowest = &waits->slowest[length_class(input_length)];
    *slowest = larger(*slowest, smaller(milliseconds, waits->limit));
    waits->has_ended_run = true;
}

int wait_first(const Waits *waits) {
    int slowest = slowest_up_to(waits, SIZE_MAX);
    return smaller(clamped(2 * slowest, RANGE(LEAST_FIRST_WAIT, MOST_FIRST_WAIT)), waits->limit);
}

int wait_brief(const Waits *waits, size_t input_length) {
    int usual = slowest_up_to(waits, input_length);
    int least = waits->has_ended_run ? smaller(waits->limit / 16, BRIEF_WAIT)
                                     : smaller(waits->limit / 4, BRIEF_WAIT_UNINFORMED);
    return smaller(larger(USUAL_TIMES_IN_BRIEF_WAIT * usual, least), waits->limit);
}

int wait_with_margin(const Waits *waits) {
    return waits->limit + smaller(waits->limit / 2, MOST_MARGIN);
}

bool waits_suggest_a_loop(const Waits *waits, size_t input_length) {
    return 2 * wait_brief(waits, input_length) <= wait_first(waits);
}
