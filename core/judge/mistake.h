// A model of one mistake that students make. It replaces a phase of the rules and reuses the
// rest, so the reference solution has no bug flags.
#ifndef SNAKEDICE_MISTAKE_H
#define SNAKEDICE_MISTAKE_H

#include "engine/problem.h"

// What a program with the mistake does next. All but the first end the model's run.
typedef enum {
    ENDING_ANSWERS,
    ENDING_CRASHES,   // it reads what is not there
    ENDING_FAILS,     // it fails, in a way that depends on its language and its arrays
    ENDING_EXHAUSTS,  // it runs out of time or memory
    ENDING_OVERFLOWS, // it recurses too deep
    ENDING_UNKNOWN    // programs with this mistake disagree here
} Ending;

enum { MISTAKE_MEMORY_CELLS = 8, MISTAKE_MAX_VARIANTS = 32 };

// What a model keeps beside the problem's own state.
typedef struct {
    int variant;
    int option;
    Ending ending;
    bool may_crash; // it went out of bounds, which some languages survive
    int memory[MISTAKE_MEMORY_CELLS];
} MistakeState;

// A mistake of resources gives right answers, until something that it accumulates passes a limit.
typedef struct {
    // How much has accumulated by the step that `state` is, with the mistake or without.
    int64_t (*count)(const Input *input, const State *state, bool mistaken);
    int64_t safe;  // up to here every language copes
    int64_t fatal; // and from here none does
    Ending ending;
} ResourceModel;

// A phase that is NULL is the problem's own.
typedef struct {
    const char *id;
    const char *witness; // an input that shows it, with a slash for each line break
    int variants;        // how many ways of making it are modelled, if more than one
    void (*misread)(Input *input, MistakeState *mistake);
    void (*start)(const Input *input, State *state, MistakeState *mistake);
    bool (*step)(const Input *input, State *state, MistakeState *mistake);
    void (*answer)(const Input *input, const State *state, Text *out);
    ResourceModel resource;
    int option; // for mistakes that share a phase, and differ only in this number
} Mistake;

// For a step to return: the run ends here, with that ending.
static inline bool mistake_ends(MistakeState *mistake, Ending ending) {
    mistake->ending = ending;
    return true;
}

enum { DIRECTION_ORDERS = 4 * 3 * 2 };

// Shuffles four directions. Each variant below DIRECTION_ORDERS gives another order.
static inline void order_directions(Direction *order, int variant) {
    for (int count = DIRECTION_COUNT; count > 1; variant /= count--) {
        Direction picked = order[variant % count];
        order[variant % count] = order[count - 1];
        order[count - 1] = picked;
    }
}

#endif
