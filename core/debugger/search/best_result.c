#include "debugger/search/best_so_far.h"

enum { NO_FUNCTION = -1 };

static int function_of(const Recording *recording, const CallResult *result) {
    return recording->objects[result->frame].name;
}

static int last_to_return_again(const Recording *recording) {
    Memory memory = {0};
    bool *has_returned = memory_zeroed(&memory, (size_t)recording->text_count);
    int last = NO_FUNCTION;
    for (int index = 0; index < recording->result_count; index++) {
        int function = function_of(recording, &recording->results[index]);
        last = has_returned[function] ? function : last;
        has_returned[function] = true;
    }
    memory_release(&memory);
    return last;
}

// What a recursive function returns to itself may be only a part of a score.
static bool is_outermost(const Recording *recording, const CallResult *result) {
    int caller = recording->objects[result->frame].caller;
    return caller != NO_OBJECT && recording->objects[caller].name != function_of(recording, result);
}

static int first_to_return(const Recording *recording, int function, int value) {
    const CallResult *result = recording->results;
    while (function_of(recording, result) != function || result->value != value) {
        result++;
    }
    return result->moment;
}

bool find_best_result(const Recording *recording, Goal goal, int last, BestSoFar *best) {
    int function = last_to_return_again(recording);
    const CallResult *top = NULL;
    bool is_yes_or_no = true;
    for (int index = 0; index < recording->result_count; index++) {
        const CallResult *result = &recording->results[index];
        if (function_of(recording, result) != function) {
            continue;
        }
        is_yes_or_no &= within(result->value, RANGE(-1, 1));
        if (is_outermost(recording, result) && (!top || beats(result->value, top->value, goal))) {
            top = result;
        }
    }
    if (!top || top->value != last || is_yes_or_no) {
        return false;
    }
    *best = (BestSoFar){function, true, first_to_return(recording, function, last), NOT_REACHED, 0};
    return true;
}
