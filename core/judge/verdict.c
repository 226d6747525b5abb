#include "judge/verdict.h"

#include <string.h>

Difference first_difference(Slice expected, Slice actual) {
    for (int index = 0;; index++) {
        Difference difference = {index, next_token(&expected), next_token(&actual)};
        size_t length = difference.expected.length;
        if (length != difference.actual.length ||
            memcmp(difference.expected.data, difference.actual.data, length) != 0) {
            return difference;
        }
        if (length == 0) {
            return (Difference){.index = -1};
        }
    }
}

// FNV-1a.
uint64_t fingerprint(Slice text) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (Slice token; (token = next_token(&text)).length > 0;) {
        for (size_t at = 0; at <= token.length; at++) {
            hash ^= at < token.length ? (unsigned char)token.data[at] : ' ';
            hash *= UINT64_C(0x100000001B3);
        }
    }
    return hash;
}

static bool mentions(Slice text, const char *const *words) {
    while (*words && !slice_contains(text, *words)) {
        words++;
    }
    return *words != NULL;
}

// Each runtime's own words.
static const char *const OUT_OF_MEMORY[] = {"MemoryError",        "bad_alloc",
                                            "out of memory",      "Invalid array length",
                                            "invalid size error", NULL};
static const char *const TOO_DEEP[] = {"RecursionError",  "StackOverflowError",
                                       "call stack size", "too much recursion",
                                       "stack overflow",  NULL};
static const char *const NOT_THERE[] = {
    "IndexError", "OutOfBounds", "NoSuchElement",  "NullPointer",        "out_of_range",
    "undefined",  "KeyError",    "stack smashing", "index out of range", "container is empty",
    NULL};
static const char *const ANY_ERROR[] = {"Error", "Exception", NULL};

static Cause cause_in(Slice errors) {
    if (mentions(errors, TOO_DEEP)) {
        return CAUSE_DEPTH;
    }
    if (mentions(errors, NOT_THERE)) {
        return CAUSE_INDEX;
    }
    return mentions(errors, ANY_ERROR) ? CAUSE_OTHER : CAUSE_UNTOLD;
}

Behaviour behaviour_of(const Execution *execution, Slice expected) {
    Behaviour behaviour = {.verdict = execution->ending};
    if (execution->ending == VERDICT_ACCEPTED) {
        behaviour.output = fingerprint(execution->output);
        bool differs = first_difference(expected, execution->output).index >= 0;
        behaviour.verdict = differs ? VERDICT_WRONG_ANSWER : VERDICT_ACCEPTED;
    } else if (execution->ending == VERDICT_RUNTIME_ERROR) {
        if (mentions(execution->errors, OUT_OF_MEMORY)) {
            behaviour.verdict = VERDICT_MEMORY_LIMIT;
        } else {
            behaviour.cause = cause_in(execution->errors);
        }
    }
    return behaviour;
}

bool fails_alike(Behaviour first, Behaviour second) {
    if (is_exhaustion(first.verdict)) {
        return is_exhaustion(second.verdict);
    }
    return first.verdict == second.verdict && first.cause == second.cause;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"accepted",     "wrong_answer", "runtime_error",
                                        "time_limit",   "memory_limit", "output_limit",
                                        "compile_error"};
    return names[verdict];
}

bool verdict_named(Slice name, Verdict *verdict) {
    for (int index = 0; index < VERDICT_COUNT; index++) {
        if (slice_equals(name, verdict_name((Verdict)index))) {
            *verdict = (Verdict)index;
            return true;
        }
    }
    return false;
}
